"""Whether Wordle takes a word as a guess."""

from pipeline.games.wordle.guesses import accepted_guesses
from pipeline.store.query import Tables


def accepts(word: str, tables: Tables) -> bool:
    return word in accepted_guesses(tables)
