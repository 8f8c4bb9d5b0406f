"""What the bee adds to the work that all games share."""
