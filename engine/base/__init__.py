"""What every other package builds on: immutable values, and units."""
