"""Dreadfleet, from set-up to victory. docs/dreadfleet.md says how each rule is applied."""
