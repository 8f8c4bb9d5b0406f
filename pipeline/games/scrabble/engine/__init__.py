"""What a build knows, loaded for play: its words and its leave values."""
