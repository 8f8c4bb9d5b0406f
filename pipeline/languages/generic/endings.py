"""The endings that make plurals."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pipeline.base.letters import A_TO_Z
from pipeline.languages import Language

BY_ENDING = "it has a plural ending, and its singular is a word"
SHORTEST_PART = 3  # of a compound, or before a suffix

_plain = lru_cache(1024)(A_TO_Z.fold)  # the forms of one family are compared with each other


class Ending(NamedTuple):
    singular: str
    plural: str
    is_doubtful: bool

    @classmethod
    def parse(cls, text: str) -> "Ending":
        """
        >>> Ending.parse("al>aux"), Ending.parse("s?")
        (Ending(singular='al', plural='aux', is_doubtful=False), Ending(singular='', plural='s', is_doubtful=True))
        """
        singular, _, plural = text.removesuffix("?").lower().rpartition(">")
        return cls(singular, plural, text.endswith("?"))


class Endings:
    def __init__(self, language: Language) -> None:
        self.all = [Ending.parse(text) for text in language.plural_endings]
        self.plurals = tuple(ending.plural for ending in self.all)
        self._plain = [
            Ending(_plain(singular), _plain(plural), doubt) for singular, plural, doubt in self.all
        ]
        self._plain_plurals = tuple(ending.plural for ending in self._plain)

    def between(self, singular: str, form: str) -> Ending | None:
        """The ending that makes the form a plural. It may gain or lose an accent, as naciones and Häuser do."""
        singular, form = _plain(singular), _plain(form)
        for ending in self._plain if form.endswith(self._plain_plurals) else ():
            if (
                singular.endswith(ending.singular)
                and singular.removesuffix(ending.singular) + ending.plural == form
            ):
                return ending
        return None

    def cut(self, form: str) -> Iterator[str]:
        """What it would be the plural of."""
        for singular, plural, _ in self.all:
            if plural and form.endswith(plural) and len(form) + len(singular) > len(plural) + 1:
                yield form.removesuffix(plural) + singular

    def added(self, form: str) -> Iterator[str]:
        """What its plural may be."""
        for singular, plural, _ in self.all:
            if plural and form.endswith(singular):
                yield form.removesuffix(singular) + plural
