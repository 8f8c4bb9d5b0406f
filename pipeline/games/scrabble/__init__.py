"""Scrabble: every move, the opponent's exact replies, and what their move says about their leave."""

WORD_LISTS = ("scrabble",)
EXTRA = "solvers"
FIRST_COMMANDS = ("lexmill scrabble moves AEINRST",)
