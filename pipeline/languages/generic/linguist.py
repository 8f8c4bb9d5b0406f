"""A described language, as the shared stages and the games see it. Its tags come from the readings and the marks."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import ChunkedArray, Table

from pipeline.languages.generic.endings import BY_ENDING, SHORTEST_PART, Endings
from pipeline.languages.generic.familiarity import own_standings
from pipeline.languages.generic.marks import marked
from pipeline.languages.overrides import Overrides
from pipeline.languages.tagging import NO_LEMMA, Inflection, Marks, Tagging, Tags
from pipeline.lexicon.linguist import Linguist
from pipeline.sources.tag_values import NO_TOPIC
from pipeline.stage import Columns
from pipeline.store.columns import among, by_word

_LISTED, _UNLISTED = "the language's list has it", "no list has it or its lemma"
_BY_FREQUENCY = "its frequency, with that of its forms"
_MAY_BE_NAME = "its frequency, which leaves room to think it a name or a foreign word"


class Reading(NamedTuple):
    lemma: str
    form: str
    lemma_evidence: str
    parts: Sequence[str]
    is_name: bool
    standing: float
    trusted_zipf: float


@dataclass(frozen=True)
class GenericLinguist(Linguist):
    readings: Table
    marks: Table

    def tag(self, words: Sequence[str], beside: Iterable[str], edits: Overrides) -> Columns:
        named = (word for tags in edits.values() for word in tags.get("lemma", "").split())
        tagging = _Tagging(self, {*words, *edits, *named}, edits)
        readings = list(map(tagging.readings.__getitem__, words))
        # Only an edit moves a standing, and a name that one makes familiar is a word.
        is_local = [
            not reading.is_name or tagging[word].standing > reading.standing
            for word, reading in zip(words, readings, strict=True)
        ]
        return tagging.columns(words) | {
            "zipf": self.zipfs(words),
            "trusted_zipf": [reading.trusted_zipf for reading in readings],
            "is_local": is_local,
        }

    def padded_roots(self, suffixes: Sequence[str], zipf: Mapping[str, float]) -> Callable[[str], str | None]:
        def root_of(word: str) -> str | None:
            roots = (word.removesuffix(suffix) for suffix in suffixes if word.endswith(suffix))
            found = [root for root in roots if len(root) >= SHORTEST_PART and root in zipf]
            return max(found, key=zipf.__getitem__, default=None)

        return root_of

    def stems(self, lemmas: ChunkedArray) -> ChunkedArray:
        """So little, since a regular form may change much of its lemma."""
        return pc.utf8_slice_codeunits(lemmas, 0, 2)

    def zipfs(self, words: Sequence[str]) -> list[float]:
        known = by_word(among(self.frequencies, words), "zipf")
        return [known.get(word, 0.0) for word in words]

    def stored(self, words: Collection[str]) -> dict[str, Reading]:
        """The readings of these words, as far as there are any, and of all that they build on."""
        found: dict[str, Reading] = {}
        while words:
            rows = among(self.readings, words)
            columns: list[Any] = [rows[name].to_pylist() for name in Reading._fields]
            found.update(zip(rows["word"].to_pylist(), map(Reading, *columns), strict=True))
            words = {*columns[0], *pc.list_flatten(rows["parts"]).to_pylist()} - found.keys()
        return found


class _Tagging(Tagging):
    def __init__(self, linguist: GenericLinguist, words: set[str], edits: Overrides) -> None:
        self.endings = Endings(linguist.language)
        self.readings = linguist.stored(words)
        unread = sorted(words - self.readings.keys())
        self.readings |= linguist.stored(
            {each for word in {*unread, *edits} for each in self.endings.cut(word)}
        )
        self._known = set(self.readings) if unread or edits else set()
        zipfs = np.array(linguist.zipfs(unread) if unread else [])
        standings = own_standings(zipfs, np.array(list(map(len, unread))), np.zeros(len(unread), np.bool_))
        for word, zipf, standing in zip(unread, zipfs.tolist(), standings.tolist(), strict=True):
            singular = self._singular(word)
            found = (singular, "plural", BY_ENDING) if singular else (word, "base", NO_LEMMA)
            self.readings[word] = Reading(*found, (), False, standing, zipf)
        spelled = pa.array(list(self.readings), pa.string())
        self.levels, self.topics = (marked(spelled, linguist.marks, tag) for tag in ("level", "topic"))
        super().__init__(edits, self.levels.keys() | self.topics.keys())

    def by_rules(self, word: str) -> Inflection:
        return Inflection(*self.readings[word][:3])

    def lemma_if_form(self, word: str) -> str | None:
        return lemma if (lemma := self.readings[word].lemma) != word else self._singular(word)

    def form_of(self, word: str, lemma: str) -> str:
        return "plural" if lemma in self.endings.cut(word) else "inflected"

    def best_cut(self, word: str) -> tuple[str, ...]:
        return tuple(self.readings[word].parts)

    def form_standing(self, word: str, lemma: str, lemma_standing: float) -> float:
        """It moves as far as an edit has moved its lemma's."""
        return self.readings[word].standing + (lemma_standing - self.readings[lemma].standing)

    def form_marks(self, word: str, lemma: str) -> Marks:
        """A form that a pattern marks as it does its lemma follows that, so that an edit to the lemma reaches it."""
        (level, topic), (lemma_level, lemma_topic) = self._listed(word), self._listed(lemma)
        return level if level != lemma_level else None, topic if topic != lemma_topic else None

    def of_base(self, word: str, why_base: str) -> Tags:
        reading = self.readings[word]
        parts = tuple(reading.parts)
        made_from = tuple(part for part in parts if self.may_build_on(word, part))
        level, topic = self._listed(word) if word in self.marked else (None, None)
        for part in sorted(made_from, key=lambda part: -self[part].sensitivity):
            tags, why = self[part], f"one of its parts is {part}"
            level = level or ((tags.sensitivity, why) if tags.sensitivity else None)
            topic = topic or ((tags.topic, why) if tags.topic else None)
        level, topic = level or (0, _UNLISTED), topic or (None, _UNLISTED)
        why_parts = "both parts are words in use" if parts else "no cut gives two words that fit"
        why_known = _MAY_BE_NAME if reading.is_name else _BY_FREQUENCY
        whys = why_base, why_parts, why_known, level[1], topic[1]
        return Tags(word, "base", parts or None, reading.standing, level[0], topic[0], made_from, *whys)

    def _listed(self, word: str) -> Marks:
        level, topic = self.levels.get(word), self.topics.get(word)
        return (
            (int(level), _LISTED) if level else None,
            (None if topic == NO_TOPIC else topic, _LISTED) if topic else None,
        )

    def _singular(self, word: str) -> str | None:
        return next((each for each in self.endings.cut(word) if each in self._known), None)


LINGUIST = GenericLinguist
