"""The static site's shell, which names no game."""
