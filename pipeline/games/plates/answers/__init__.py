"""Which words answer each plate, and how far they travel."""
