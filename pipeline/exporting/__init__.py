"""What the games' exports share."""
