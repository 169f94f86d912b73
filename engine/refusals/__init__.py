"""The ways in which the box says no, and the limits past which it does."""
