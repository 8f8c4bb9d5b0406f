"""The main dictionary as the next build will have it: the current build, with the edits on top."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, get_type_hints

import pyarrow as pa

from pipeline.errors import LexmillError
from pipeline.languages.english.overrides import latest_tags
from pipeline.lexicon.tagger import Tagger
from pipeline.sources.edits import Edit
from pipeline.store.columns import by_word
from pipeline.store.parquet import read_table
from pipeline.store.query import Row, Tables


class Dictionary:
    def __init__(self, tables: Tables, edits: Sequence[Edit]) -> None:
        self.tables, self.edits = tables, edits
        self.built = set(tables.column("SELECT word FROM words"))
        latest = {edit.word: edit.action for edit in edits if edit.action != "tag" and not edit.game}
        self.removed = {word for word, action in latest.items() if action == "remove"}
        self.words = (self.built | latest.keys()) - self.removed

    @cached_property
    def zipf(self) -> dict[str, float]:
        return by_word(self._table("_frequencies"), "zipf")

    @cached_property
    def sizes(self) -> dict[str, int]:
        return by_word(self._table("_sizes"), "size")

    @cached_property
    def parts_of_speech(self) -> dict[str, str]:
        return by_word(self._table("_wordnet"), "parts_of_speech")

    @cached_property
    def names(self) -> set[str]:
        """What WordNet or SCOWL spells with a capital, whether or not it is a common word too."""
        query = "SELECT word FROM _wordnet WHERE name_senses > 0 UNION SELECT word FROM _cues WHERE is_name"
        return set(self.tables.column(query))

    @cached_property
    def irregular_of(self) -> dict[str, list[str]]:
        query = "SELECT word, irregular_of FROM _wordnet WHERE irregular_of != []"
        return {row["word"]: row["irregular_of"] for row in self.tables.rows(query)}

    @cached_property
    def irregular_forms(self) -> Mapping[str, Mapping[str, list[str]]]:
        """For a lemma, the rows of `irregular_of` that name it."""
        forms: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for word, entries in self.irregular_of.items():
            for lemma in {entry.partition(":")[2] for entry in entries}:
                forms[lemma][word] = entries
        return dict(forms)

    def built_forms(self, lemmas: Sequence[str]) -> list[str]:
        query = "SELECT word FROM words WHERE lemma IN ? AND word != lemma ORDER BY word"
        return [word for word in self.tables.column(query, lemmas) if word in self.words]

    def tags(self, words: Sequence[str]) -> dict[str, Row]:
        """The tags that these words have, or would have if they were added."""
        columns = self._tagger.tag(words, beside=self.words)
        rows = pa.table({name: columns[name] for name in ("word", "lemma", "form", "sensitivity")})
        return {row["word"]: row for row in rows.to_pylist()}

    @cached_property
    def _tagger(self) -> Tagger:
        inputs: dict[str, Any] = {
            name: self._table(name) if kind is pa.Table else self.tables.rules(kind)
            for name, kind in get_type_hints(Tagger).items()
        }
        built = [(row["word"], row["tag"], row["value"]) for row in inputs["overrides"].to_pylist()]
        tags = latest_tags([*built, *((edit.word, edit.tag, edit.value) for edit in self.edits if edit.tag)])
        rows = [{"word": word, "tag": tag, "value": value} for (word, tag), value in tags.items()]
        return Tagger(**inputs | {"overrides": pa.Table.from_pylist(rows, inputs["overrides"].schema)})

    def _table(self, name: str) -> pa.Table:
        build = self.tables.build
        try:
            return read_table(build.path(name if name in build.manifest.tables else f"_{name}"))
        except (OSError, pa.ArrowException):
            raise LexmillError(f"build {build.id} cannot be read. Run `lexmill build`.") from None
