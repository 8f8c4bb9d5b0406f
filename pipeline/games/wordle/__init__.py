"""Wordle: find a word from the colours that each guess earns."""

WORD_LISTS = ("wordle-answers", "wordle-guesses")
FIRST_COMMANDS = ("lexmill wordle suggest",)
