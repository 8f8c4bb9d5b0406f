"""Choosing moves and judging them."""
