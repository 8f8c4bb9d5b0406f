"""A described language, as the rest of Lexmill sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path

from pyarrow import Table

from pipeline.base.workspace import Workspace
from pipeline.console import note
from pipeline.languages.files import DataFile, bundled_folder, labelled_lists
from pipeline.languages.generic import marks
from pipeline.languages.generic.compounds import SHORTEST_PART, Compounds
from pipeline.languages.generic.families import common_words, read_families
from pipeline.languages.generic.inflections import Inflections
from pipeline.languages.generic.readings import read_words
from pipeline.languages.generic.tagging import tag_words
from pipeline.languages.generic.vocabulary import Vocabulary
from pipeline.languages.linguist import Evidence, Linguist, Listed
from pipeline.languages.overrides import Overrides
from pipeline.stage import Columns

# The lists that overrule the guess at names, and whether each one's words are names.
NAME_LISTS = {"names.tsv": True, "common-nouns.tsv": False}


class DescribedLinguist(Linguist):
    def default_lists(self) -> dict[Path, str]:
        folder = bundled_folder(self.language)
        paths = folder.glob("words.txt.xz")
        return {path: (folder / "NOTICE").read_text("utf-8").partition("\n")[0] for path in paths}

    def read_default(self, path: Path) -> Collection[str]:
        return common_words(read_families(path), self.language.alphabet)

    def compounds_in_use(self, listed: Listed, families: Iterable[str]) -> dict[str, str]:
        vocabulary = Vocabulary(self.language, families, listed)
        return Compounds(vocabulary, Inflections(vocabulary)).in_use()

    def references(self, workspace: Workspace) -> list[DataFile]:
        lists = [DataFile(path, workspace.label(path), terms) for path, terms in self.default_lists().items()]
        names = (marks.FILE, *NAME_LISTS)
        return lists + [file for name in names for file in labelled_lists(name, self.language, workspace)]

    def readings(
        self, listed: Listed, families: Iterable[str], references: Iterable[DataFile]
    ) -> tuple[Columns, Columns]:
        files = list(references)
        mark_files = [file for file in files if file.path.name == marks.FILE]
        if not mark_files:
            note(
                f"No list marks the sensitive words of {self.language.name}, so games may hint any word. "
                f"List them in data/raw/languages/{self.language.wordfreq}/{marks.FILE}."
            )
        marked = marks.read_marks(mark_files, self.language.alphabet)
        shipped = [line for path in self.default_lists() for line in read_families(path)]
        is_name = {
            self.language.alphabet.fold(word): NAME_LISTS[file.path.name]
            for file in files
            if file.path.name in NAME_LISTS
            for _, [word] in file.rows("word")
        }
        return read_words(Vocabulary(self.language, [*shipped, *families], listed), is_name), marked

    def tag(
        self, words: Sequence[str], beside: Iterable[str], evidence: Evidence, edits: Overrides
    ) -> Columns:
        return tag_words(words, evidence, edits, self.language)

    def padded_roots(
        self, suffixes: Sequence[str], zipf: Mapping[str, float], wordnet: Table
    ) -> Callable[[str], str | None]:
        def root_of(word: str) -> str | None:
            roots = (word.removesuffix(suffix) for suffix in suffixes if word.endswith(suffix))
            found = [root for root in roots if len(root) >= SHORTEST_PART and root in zipf]
            return max(found, key=zipf.__getitem__, default=None)

        return root_of
