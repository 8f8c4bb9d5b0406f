"""Words as players see them, with their accents."""

from pipeline.store.query import Row, Tables


def spellings(tables: Tables) -> dict[str, str]:
    return {}


def spelled(rows: list[Row], tables: Tables, *columns: str) -> list[Row]:
    """The rows, with the words in these columns as they are written."""
    written = spellings(tables)
    return [row | {name: written.get(row[name], row[name]) for name in columns} for row in rows]
