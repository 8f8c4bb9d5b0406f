"""Wordle: find a word from the colours that each guess earns."""

ANSWER_LIST, GUESS_LIST = "wordle-answers", "wordle-guesses"
WORD_LISTS = (ANSWER_LIST, GUESS_LIST)
FIRST_COMMANDS = ("lexmill wordle suggest",)
