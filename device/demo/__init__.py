"""A box with no hardware: a simulated table, and hands that do on it what players would."""
