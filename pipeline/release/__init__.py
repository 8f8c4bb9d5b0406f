"""Kept builds: their history, differences and exports. Each game is asked for its part."""
