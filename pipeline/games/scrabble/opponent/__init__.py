"""What the opponent can do, and what they hold."""
