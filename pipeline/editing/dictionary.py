"""The main dictionary as the next build will have it: the current build, with the edits on top."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, get_type_hints

import pyarrow as pa

from pipeline.errors import LexmillError
from pipeline.languages import Language
from pipeline.languages.advice import Tags
from pipeline.languages.english.overrides import latest_tags
from pipeline.lexicon.tagger import Tagger
from pipeline.sources.edits import Edit
from pipeline.store.columns import by_word
from pipeline.store.parquet import read_table
from pipeline.store.query import Tables


class Dictionary:
    def __init__(self, tables: Tables, edits: Sequence[Edit]) -> None:
        self.tables, self.edits = tables, edits
        self.built = set(tables.column("SELECT word FROM words"))
        self.language = tables.rules(Language)
        decisions = [edit for edit in edits if edit.action != "tag" and not edit.game]
        last = {edit.word: edit.action for edit in decisions if edit.action != "remove"}
        self.declined = {word for word, action in last.items() if action == "decline"}
        latest = {edit.word: edit.action for edit in decisions if edit.action != "decline"}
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

    def forms_it_has(self, lemmas: Sequence[str]) -> list[str]:
        """In any number of steps, as paintings is from paint. Those that await the next build count too."""
        lemma_of = by_word(self._table("words"), "lemma")
        lemma_of |= {word: row["lemma"] for word, row in self.tags(sorted(self.words - self.built)).items()}
        lemma_of |= {edit.word: edit.value for edit in self.edits if edit.tag == "lemma"}
        family, newest = set(lemmas), set(lemmas)
        while newest:
            newest = {word for word, lemma in lemma_of.items() if lemma in newest} - family
            family |= newest
        return sorted(family.difference(lemmas) & self.words)

    def tags(self, words: Sequence[str]) -> dict[str, Tags]:
        """The tags that these words have, or would have if they were added."""
        if not words:
            return {}
        columns = self._tagger.tag(words, beside=self.words)
        names = ("lemma", "form", "sensitivity")
        rows = zip(columns["word"], *(columns[name] for name in names), strict=True)
        return {word: dict(zip(names, row, strict=True)) for word, *row in rows}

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
