"""English: its references, and the rules that tag its words, as pure functions."""
