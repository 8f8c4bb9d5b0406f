"""The rules, and how people write positions and games. Nothing here needs a build or numba."""
