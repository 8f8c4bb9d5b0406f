"""The words that a player may enter: the allowed guesses, and the wide list's."""

from pipeline.store.query import Tables


def accepted_guesses(tables: Tables) -> set[str]:
    names = filter(tables.has, ("wordle_words", "wordle_secrets"))
    return {word for name in names for word in tables.column(f"SELECT word FROM {name}")}
