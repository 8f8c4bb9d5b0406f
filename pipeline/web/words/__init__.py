"""The word finder. It is no game, but has the shape of one, so that the server mounts it in the same way."""
