"""English, as the shared stages and the games see it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import pyarrow.compute as pc
from pyarrow import ChunkedArray, Table

from pipeline.languages.english.inflections import regular_spellings, with_ending
from pipeline.languages.english.padding import padded_root
from pipeline.languages.english.references import evidence_for
from pipeline.languages.english.tagging import tag_words
from pipeline.languages.overrides import Overrides
from pipeline.lexicon.linguist import Linguist
from pipeline.stage import Columns
from pipeline.store.columns import by_word, stated


@dataclass(frozen=True)
class EnglishLinguist(Linguist):
    wordnet: Table
    sizes: Table
    cues: Table

    def tag(self, words: Sequence[str], beside: Iterable[str], edits: Overrides) -> Columns:
        known = evidence_for(words, beside, (self.wordnet, self.sizes, self.frequencies, self.cues))
        return tag_words(words, known, edits, self.language.code)

    def padded_roots(self, suffixes: Sequence[str], zipf: Mapping[str, float]) -> Callable[[str], str | None]:
        parts = stated(self.wordnet, "parts_of_speech")
        return lambda word: padded_root(word, suffixes, zipf, parts)

    def stems(self, lemmas: ChunkedArray) -> ChunkedArray:
        """Less what an ending may change: tried, dying, knives, indices, dicier."""
        return pc.replace_substring_regex(lemmas, "(ie|ey|ex|f[ef]|.)$", "")

    def forms_to_retag(self, added: Iterable[str]) -> Iterable[str]:
        return (with_ending(word, ending) for word in added for ending in ("s", "ed", "ing"))

    def regular_forms(self, lemmas: Sequence[str]) -> list[str]:
        parts, irregular = (by_word(self.wordnet, name) for name in ("parts_of_speech", "irregular_of"))
        return list(regular_spellings(lemmas, parts, irregular))


LINGUIST = EnglishLinguist
