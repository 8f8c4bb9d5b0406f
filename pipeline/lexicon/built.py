"""A tagger on the evidence of a finished build, for words that it may not hold yet."""

from collections.abc import Iterable
from typing import Any, get_type_hints

import pyarrow as pa

from pipeline.languages.overrides import latest_tags
from pipeline.lexicon.tagger import Tagger
from pipeline.store.query import Tables


def tagger_of(tables: Tables, edits: Iterable[tuple[str, str, str]] = ()) -> Tagger:
    """Each edit is a word, a tag and its value. They apply after the build's own."""
    inputs: dict[str, Any] = {
        name: tables.arrow(f"FROM _{name}") if kind is pa.Table else tables.rules(kind)
        for name, kind in get_type_hints(Tagger).items()
    }
    built = [(row["word"], row["tag"], row["value"]) for row in inputs["overrides"].to_pylist()]
    tags = latest_tags([*built, *edits])
    rows = [{"word": word, "tag": tag, "value": value} for (word, tag), value in tags.items()]
    return Tagger(**inputs | {"overrides": pa.Table.from_pylist(rows, inputs["overrides"].schema)})
