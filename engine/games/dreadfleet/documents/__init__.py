"""The TOML files that hold fleets, monsters, cards and scenarios."""
