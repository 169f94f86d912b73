"""The steps of a game that is played from a rule set."""
