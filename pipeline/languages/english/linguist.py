"""English, as the rest of Lexmill sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path

from pyarrow import Table

from pipeline.base.workspace import Workspace
from pipeline.languages.english import default_words, reference_tables, scowl, word_notes
from pipeline.languages.english.inflections import regular_spellings, with_ending
from pipeline.languages.english.padding import padded_root
from pipeline.languages.english.references import evidence_for
from pipeline.languages.english.tagging import tag_words
from pipeline.languages.files import DataFile
from pipeline.languages.linguist import Evidence, Linguist
from pipeline.languages.overrides import Overrides
from pipeline.stage import Columns
from pipeline.store.columns import by_word, stated


class EnglishLinguist(Linguist):
    def default_lists(self) -> dict[Path, str]:
        return default_words.LISTS

    def read_default(self, path: Path) -> Collection[str]:
        return default_words.read_list(path) if path == word_notes.SUPPLEMENT else scowl.read_words(path)

    def corrections(self) -> Path:
        return word_notes.CORRECTIONS

    def wide_lists(self) -> dict[Path, str]:
        return {scowl.WIDE: scowl.LICENCE}

    def references(self, workspace: Workspace) -> list[DataFile]:
        return [
            DataFile(path, workspace.label(path), terms) for path, terms in reference_tables.FILES.items()
        ]

    def reference_tables(self) -> tuple[Columns, ...]:
        return reference_tables.read_all()

    def tag(
        self, words: Sequence[str], beside: Iterable[str], evidence: Evidence, edits: Overrides
    ) -> Columns:
        tables = evidence.wordnet, evidence.sizes, evidence.frequencies, evidence.cues
        known = evidence_for(words, beside, tables)
        return tag_words(words, known, edits, self.language.code)

    def padded_roots(
        self, suffixes: Sequence[str], zipf: Mapping[str, float], wordnet: Table
    ) -> Callable[[str], str | None]:
        parts = stated(wordnet, "parts_of_speech")
        return lambda word: padded_root(word, suffixes, zipf, parts)

    def forms_to_retag(self, added: Iterable[str]) -> Iterable[str]:
        return (with_ending(word, ending) for word in added for ending in ("s", "ed", "ing"))

    def regular_forms(self, lemmas: Sequence[str], evidence: Evidence) -> list[str]:
        parts, irregular = (by_word(evidence.wordnet, name) for name in ("parts_of_speech", "irregular_of"))
        return list(regular_spellings(lemmas, parts, irregular))
