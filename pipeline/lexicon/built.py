"""A tagger on the evidence of a finished build, for words that it may not hold yet."""

from collections.abc import Iterable
from typing import get_type_hints

import pyarrow as pa

from pipeline.languages import Language
from pipeline.languages.overrides import latest_tags
from pipeline.lexicon.config import Audience, TagRules
from pipeline.lexicon.tagger import Tagger
from pipeline.store.query import Tables


def tagger_of(tables: Tables, edits: Iterable[tuple[str, str, str]] = ()) -> Tagger:
    """Each edit is a word, a tag and its value. They apply after the build's own."""
    linguist = tables.rules(Language).part("linguist").LINGUIST
    inputs = {
        name: tables.arrow(f"FROM _{name}") if kind is pa.Table else tables.rules(kind)
        for name, kind in get_type_hints(linguist).items()
    }
    tags = latest_tags([*tables.column("SELECT (word, tag, value) FROM _overrides"), *edits])
    rows = [{"word": word, "tag": tag, "value": value} for (word, tag), value in tags.items()]
    return Tagger(
        linguist(**inputs), tables.rules(TagRules), tables.rules(Audience), pa.Table.from_pylist(rows)
    )
