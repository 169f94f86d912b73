"""The rule-set file."""
