"""Mississippi Queen: paddle steamers race down a river of hex tiles."""
