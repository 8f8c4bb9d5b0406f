"""Words as players see them, with their accents."""

from pipeline.lexicon.lookup import spellings
from pipeline.store.query import Row, Tables


def spelled(rows: list[Row], tables: Tables, *columns: str) -> list[Row]:
    """The rows, with the words in these columns as they are written."""
    written = spellings(tables, [row[name] for row in rows for name in columns])
    return [row | {name: written.get(row[name], row[name]) for name in columns} for row in rows]
