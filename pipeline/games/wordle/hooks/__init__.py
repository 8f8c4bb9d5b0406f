"""What this game adds to the work that all games share: see `registry.HOOKS`."""
