"""The words that plates accept, read without the table of answers."""

from typing import Any

from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.rules import barred_sql, objection
from pipeline.store.query import Tables


def answer_words(tables: Tables, *columns: str) -> dict[str, list[Any]]:
    """In order, with their sensitivity and any further columns of `words`."""
    rules = tables.rules(AnswerRules)
    names = ", ".join(("word", "sensitivity", *columns))
    found = tables.arrays(f"SELECT {names} FROM words WHERE NOT {barred_sql(rules)} ORDER BY word")
    places = [place for place, word in enumerate(found["word"]) if not objection(word, False, rules)]
    return {name: values[places].tolist() for name, values in found.items()}


def barred_words(tables: Tables) -> list[str]:
    return tables.column(f"SELECT word FROM words WHERE {barred_sql(tables.rules(AnswerRules))}")
