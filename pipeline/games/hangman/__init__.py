"""Hanging with Friends, and plain hangman: guess a word, or set one that is hard to guess."""

WORD_LISTS = ("hangman",)
FIRST_COMMANDS = ("lexmill hangman solve '???a?'",)
PAGES = {"hangman": ("/hangman", "Hanging")}
