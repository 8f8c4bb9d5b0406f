"""What array code shares: words as numbers, ranks, and compiling."""
