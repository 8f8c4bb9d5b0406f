"""The words that plates accept, read without the table of answers."""

from typing import Any

from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.rules import objection
from pipeline.store.query import Tables


def answer_words(tables: Tables, *columns: str) -> dict[str, list[Any]]:
    """In order, with their sensitivity and any further columns of `words`."""
    rules = tables.rules(AnswerRules)
    found = tables.arrays(f"SELECT {', '.join(('word', 'sensitivity', *columns))} FROM words ORDER BY word")
    pairs = zip(found["word"], found["sensitivity"].tolist(), strict=True)
    places = [place for place, (word, level) in enumerate(pairs) if not objection(word, level, rules)]
    return {name: values[places].tolist() for name, values in found.items()}


def barred_words(tables: Tables) -> list[str]:
    """Those that the dictionary has, but that are too sensitive for this game."""
    return tables.column("SELECT word FROM words WHERE sensitivity > ?", tables.rules(AnswerRules).max_sensitivity)
