"""A tagger on the evidence of a finished build, for words that it may not hold yet."""

from collections.abc import Iterable
from typing import Any, get_type_hints

import pyarrow as pa

from pipeline.errors import LexmillError
from pipeline.languages.overrides import latest_tags
from pipeline.lexicon.tables import MARKS, READINGS
from pipeline.lexicon.tagger import Tagger
from pipeline.store.parquet import conform, read_table
from pipeline.store.query import Tables

# A build from an earlier release lacks these. It is English, which leaves them empty.
_LATER = {schema.name: schema for schema in (READINGS, MARKS)}


def tagger_of(tables: Tables, edits: Iterable[tuple[str, str, str]] = ()) -> Tagger:
    """Each edit is a word, a tag and its value. They apply after the build's own."""
    inputs: dict[str, Any] = {
        name: _table(tables, f"_{name}") if kind is pa.Table else tables.rules(kind)
        for name, kind in get_type_hints(Tagger).items()
    }
    built = [(row["word"], row["tag"], row["value"]) for row in inputs["overrides"].to_pylist()]
    tags = latest_tags([*built, *edits])
    rows = [{"word": word, "tag": tag, "value": value} for (word, tag), value in tags.items()]
    return Tagger(**inputs | {"overrides": pa.Table.from_pylist(rows, inputs["overrides"].schema)})


def _table(tables: Tables, name: str) -> pa.Table:
    if name in _LATER and not tables.has(name):
        return conform(_LATER[name].from_rows([]), _LATER[name])
    try:
        return read_table(tables.build.path(name))
    except (OSError, pa.ArrowException):
        raise LexmillError(f"build {tables.build.id} cannot be read. Run `lexmill build`.") from None
