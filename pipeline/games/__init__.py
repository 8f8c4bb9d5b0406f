"""The built-in games. Each folder here is one, and `pipeline.registry` finds it."""
