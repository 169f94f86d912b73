"""Reading what an earlier release wrote."""
