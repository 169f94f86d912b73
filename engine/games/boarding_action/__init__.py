"""À l’abordage! Two armies fight across the rail between two ships (S1-S15)."""
