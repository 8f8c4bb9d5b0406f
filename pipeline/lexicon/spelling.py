"""Words as players see them, with their accents."""

from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

from pipeline.store.query import Row, Tables

_spellings: WeakKeyDictionary[Tables, dict[str, str]] = WeakKeyDictionary()


def spellings(tables: Tables, words: Iterable[str | None] | None = None) -> Mapping[str, str]:
    """How players see each word that folding changed. Naming the words is far quicker than a first call for all."""
    if tables not in _spellings:
        record = tables.build.manifest.tables.get("spellings")
        if record and record.rows and words is not None:
            return _pairs(tables, "FROM spellings WHERE word IN (SELECT unnest(?::VARCHAR[]))", list(words))
        _spellings[tables] = _pairs(tables, "FROM spellings") if record and record.rows else {}
    known = _spellings[tables]
    return known if words is None else {word: known[word] for word in words if word and word in known}


def _pairs(tables: Tables, sql: str, *parameters: object) -> dict[str, str]:
    return dict(tables.column(f"SELECT (word, spelling) {sql}", *parameters))


def spelled(rows: list[Row], tables: Tables, *columns: str) -> list[Row]:
    """The rows, with the words in these columns as they are written."""
    written = spellings(tables, [row[name] for row in rows for name in columns])
    return [row | {name: written.get(row[name], row[name]) for name in columns} for row in rows]
