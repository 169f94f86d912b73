"""Geometry, the games, the referee and its journal. No pictures, pins or HTTP."""
