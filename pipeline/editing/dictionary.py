"""The main dictionary as the next build will have it: the current build, with the edits on top."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pipeline.languages import Language
from pipeline.languages.advice import Tags
from pipeline.lexicon.built import tagger_of
from pipeline.lexicon.tagger import Tagger
from pipeline.sources.edits import Edit
from pipeline.store.columns import by_word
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
        return self._by_word("_frequencies", "zipf")

    @cached_property
    def sizes(self) -> dict[str, int]:
        return self._by_word("_sizes", "size")

    @cached_property
    def parts_of_speech(self) -> dict[str, str]:
        return self._by_word("_wordnet", "parts_of_speech")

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
    def lemmas(self) -> dict[str, str]:
        """Outside English, those of the built words and of their forms in use, in the dictionary or not."""
        return self._by_word("_readings", "lemma")

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Those of the same words."""
        return self._by_word("_readings", "spelling")

    def forms_it_has(self, lemmas: Sequence[str]) -> list[str]:
        """In any number of steps, as paintings is from paint. Those that await the next build count too."""
        lemma_of = {
            row["word"]: row["lemma"]
            for row in self.tables.rows("SELECT word, lemma FROM words WHERE lemma != word")
        }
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
        names = ("lemma", "form", "sensitivity", "topic", "is_clean")
        rows = zip(columns["word"], *(columns[name] for name in names), strict=True)
        return {word: dict(zip(names, row, strict=True)) for word, *row in rows}

    def _by_word(self, table: str, column: str) -> dict[str, Any]:
        return by_word(self.tables.arrow(f"SELECT word, {column} FROM {table}"), column)

    @cached_property
    def _tagger(self) -> Tagger:
        return tagger_of(self.tables, ((edit.word, edit.tag, edit.value) for edit in self.edits if edit.tag))
