"""A few pictures of a real table with all that the box knew of it, saved to be read again elsewhere."""
