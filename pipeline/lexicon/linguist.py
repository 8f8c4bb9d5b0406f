"""What the shared stages and the games ask of a language. Its `linguist` module names its own as LINGUIST."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from pyarrow import ChunkedArray, Table

from pipeline.languages import Language
from pipeline.languages.overrides import Overrides
from pipeline.stage import Columns


@dataclass(frozen=True)
class Linguist(ABC):
    """A language's own adds the tables that its tags rest on."""

    language: Language
    frequencies: Table

    @abstractmethod
    def tag(self, words: Sequence[str], beside: Iterable[str], edits: Overrides) -> Columns:
        """The columns that `tagger` completes, for a list that also holds the words `beside` them."""

    @abstractmethod
    def padded_roots(self, suffixes: Sequence[str], zipf: Mapping[str, float]) -> Callable[[str], str | None]:
        """A function from a word to the one among `zipf` that it pads out with a suffix."""

    @abstractmethod
    def stems(self, lemmas: ChunkedArray) -> ChunkedArray:
        """The part of each lemma that a form must hold to be built on it."""

    def forms_to_retag(self, added: Iterable[str]) -> Iterable[str]:
        """The words whose tags may change when these join the dictionary."""
        return ()

    def regular_forms(self, lemmas: Sequence[str]) -> list[str]:
        """The forms that rules can make, whether or not a list has them."""
        return []
