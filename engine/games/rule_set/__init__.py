"""A club's own game, played from one data file."""
