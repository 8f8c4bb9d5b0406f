"""The one interface to all that a language's description does not say. `linguists.linguist` gives a language's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pyarrow import Table

from pipeline.base.workspace import Workspace
from pipeline.languages import Language
from pipeline.languages.files import DataFile
from pipeline.languages.overrides import Overrides
from pipeline.stage import Columns

Listed = Mapping[str, Sequence[str]]  # each word, with the spellings that its lists give it, if any


@dataclass(frozen=True)
class Evidence:
    """The tables that tags rest on. A language leaves empty those that it has no use for."""

    frequencies: Table
    wordnet: Table
    sizes: Table
    cues: Table
    readings: Table
    marks: Table


@dataclass(frozen=True)
class Linguist(ABC):
    language: Language

    # The default dictionary.

    @abstractmethod
    def default_lists(self) -> dict[Path, str]:
        """Each file with its licence."""

    @abstractmethod
    def read_default(self, path: Path) -> Collection[str]:
        """The words of one of those files, or of the wide list."""

    def corrections(self) -> Path | None:
        """An edits file that mends it."""
        return None

    def wide_lists(self) -> dict[Path, str]:
        """The files of rare words that a solver should know beside it, each with its licence."""
        return {}

    def compounds_in_use(self, listed: Listed, families: Iterable[str]) -> dict[str, str]:
        """The words that join two of the listed ones, where no list can hold them all. Each has its spelling."""
        return {}

    # Evidence.

    @abstractmethod
    def references(self, workspace: Workspace) -> list[DataFile]:
        """The files that tags rest on, whatever the dictionary."""

    def reference_tables(self) -> tuple[Columns, ...] | None:
        """WordNet's facts, its glosses, SCOWL's sizes and further cues."""
        return None

    def readings(
        self, listed: Listed, families: Iterable[str], references: Iterable[DataFile]
    ) -> tuple[Columns, Columns] | None:
        """What the listed words are forms of, and the marks on sensitive words."""
        return None

    # Tags and scores.

    @abstractmethod
    def tag(
        self, words: Sequence[str], beside: Iterable[str], evidence: Evidence, edits: Overrides
    ) -> Columns:
        """The columns that `lexicon.tagger` completes, for a list that also holds the words `beside` them."""

    @abstractmethod
    def padded_roots(
        self, suffixes: Sequence[str], zipf: Mapping[str, float], wordnet: Table
    ) -> Callable[[str], str | None]:
        """A function from a word to the one among `zipf` that it pads out with a suffix."""

    def forms_to_retag(self, added: Iterable[str]) -> Iterable[str]:
        """The words whose tags may change when these join the default dictionary."""
        return ()

    def regular_forms(self, lemmas: Sequence[str], evidence: Evidence) -> list[str]:
        """The forms that rules can make, whether or not a list has them."""
        return []
