"""The box's self-check: what is wrong, and how to mend it."""
