"""Compounds, for a language that writes them as one word."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from pipeline.languages.generic.endings import SHORTEST_PART
from pipeline.languages.generic.inflections import Inflections
from pipeline.languages.generic.vocabulary import Vocabulary
from pipeline.languages.usage import shares

# Short words turn up inside others by chance, so one counts only with this share of running text.
SHORT_PART_SHARE = 3e-6
# A word is a suffix, as Schaft is, if it ends other words this many times as often as it stands alone.
SUFFIX_RATIO = 40
# A first part that is no noun and has more of running text than this is a prefix, as auf and über are.
PARTICLE_SHARE = 7e-4

Parts = tuple[str, str]


class Compounds:
    def __init__(self, vocabulary: Vocabulary, inflections: Inflections) -> None:
        self.vocabulary, self.inflections = vocabulary, inflections
        self._firsts: dict[str, str | None] = {}

    def parts(self, word: str, spelling: str) -> Parts | None:
        """The two commonest words that make up a base form. A verb with a particle is no compound."""
        known = self.vocabulary
        if not known.language.compound_links or known.is_verb(spelling):
            return None
        found = [
            (first, last)
            for first, last in self._cuts(word)
            if any(
                each.istitle() == spelling.istitle() and self.inflections.of(each).form == "base"
                for each in known.spellings(last)
            )
        ]
        return max(found, key=lambda parts: known.share(parts[0]) * known.share(parts[1]), default=None)

    def _unlinked(self, start: str) -> list[str]:
        """The words that a compound may start with: arbeit for arbeits-, schule for schul-, fahren for fahr-."""
        language = self.vocabulary.language
        words = [start.removesuffix(link) for link in language.compound_links]
        return [word for word in words if len(word) >= SHORTEST_PART] + [
            start + ending for ending in ("e", *language.verb_endings)
        ]

    def _cuts(self, word: str) -> Iterator[Parts]:
        for place in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            last = word[place:]
            if self._is_part(last) and not self._is_suffix(last) and (first := self._first(word[:place])):
                yield first, last

    def _first(self, start: str) -> str | None:
        if start not in self._firsts:
            known = self.vocabulary
            found = [word for word in self._unlinked(start) if self._is_part(word) and self._is_base(word)]
            is_particle = (
                known.share(start) > PARTICLE_SHARE and not self.inflections.spelling(start).istitle()
            )
            self._firsts[start] = None if is_particle else max(found, key=known.share, default=None)
        return self._firsts[start]

    def _is_part(self, word: str) -> bool:
        known = self.vocabulary
        if len(word) < SHORTEST_PART or not known.has(word):
            return False
        return len(word) > SHORTEST_PART or known.share(word) >= SHORT_PART_SHARE

    def _is_base(self, word: str) -> bool:
        spellings = self.vocabulary.spellings(word)
        return any(self.inflections.of(spelling).form == "base" for spelling in spellings)

    def _is_suffix(self, word: str) -> bool:
        return self._share_as_ending.get(word, 0) > SUFFIX_RATIO * self.vocabulary.share(word)

    @cached_property
    def _share_as_ending(self) -> dict[str, float]:
        total: dict[str, float] = defaultdict(float)
        for text, share in shares(self.vocabulary.language.wordfreq, "small").items():
            for place in range(SHORTEST_PART, len(text) - SHORTEST_PART + 1):
                total[text[place:]] += share
        return total
