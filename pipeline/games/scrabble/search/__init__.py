"""Finding moves and solving endgames, in compiled code."""
