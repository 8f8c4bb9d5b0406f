"""What a language can say about a word that the dictionary lacks. This much holds for any language."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Set
from typing import Any, NamedTuple, Protocol

Tags = Mapping[str, Any]  # a word's lemma, form, sensitivity, topic and is_clean


class Finding(NamedTuple):
    verdict: str
    why: str
    likely: str | None = None  # the word meant by a misspelling
    lemma: str | None = None  # a word that we have, of which this is a form


class Known(Protocol):
    """The dictionary as the next build will have it, and its build's evidence."""

    words: set[str]
    removed: set[str]

    @property
    def zipf(self) -> Mapping[str, float]: ...
    @property
    def sizes(self) -> Mapping[str, int]: ...
    @property
    def parts_of_speech(self) -> Mapping[str, str]: ...
    @property
    def names(self) -> Set[str]: ...
    @property
    def lemmas(self) -> Mapping[str, str]: ...
    @property
    def irregular_of(self) -> Mapping[str, list[str]]: ...


class Adviser(ABC):
    """A language's `advice` module names its own as ADVISER."""

    def __init__(self, known: Known, add_zipf: float) -> None:
        self.known, self.add_zipf = known, add_zipf

    @staticmethod
    @abstractmethod
    def forms_of(lemmas: Collection[str], known: Known | None) -> list[str]:
        """The forms that people use. `known` is None if nothing is built."""

    @abstractmethod
    def may_suggest(self, word: str) -> bool:
        """Whether to judge a word in use that nobody has reported. Most of those are names or slips."""

    @abstractmethod
    def by_references(self, word: str, tags: Tags) -> Finding | None: ...

    def spellings_elsewhere(self) -> Collection[str]:
        """Words outside the dictionary that a misspelling may be meant for."""
        return ()

    def by_usage(self, word: str, tags: Tags, likely: str | None) -> Finding:
        """`likely` is a far commoner word that is a slip or two away."""
        if likely:
            return Finding("misspelling", f"it is close to {likely}, which is far commoner", likely)
        if (lemma := tags["lemma"]) != word and lemma in self.known.words:
            return Finding("unknown", f"it may be a form of {lemma}", lemma=lemma)
        is_used = self.known.zipf.get(word, 0) >= self.add_zipf
        return Finding("unknown", "it is in use, but may be a name" if is_used else "no reference has it")


def form_finding(tags: Tags) -> Finding:
    form, lemma = tags["form"].replace("_", " "), tags["lemma"]
    return Finding(
        "inflection", f"it is {'a' if form == 'inflected' else f'the {form}'} form of {lemma}", lemma=lemma
    )
