"""All that play needs from one build, held in memory.

So a turn waits for no query, and a game goes on even if its build is deleted.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.draws import random_draws
from pipeline.games.plates.ladder import ladders, miles_for
from pipeline.games.plates.play.config import Driver
from pipeline.games.plates.rules import Judgement, holds, judge, objection
from pipeline.games.plates.solver import drawable_pools
from pipeline.letters import A_TO_Z
from pipeline.store.query import Tables

_BLOCK = 8192  # words sifted at a time; most hints are among the first of them
_BY_FAMILIARITY = "FROM words ORDER BY familiarity DESC, frequency DESC, word"
_HAS_LETTER = ", ".join(
    f"sensitivity = 0 AND contains(word, '{letter}') AS {letter.upper()}" for letter in A_TO_Z.letters
)


class Entry(NamedTuple):
    score: float
    sensitivity: int
    familiarity: float


class Deck:
    def __init__(self, tables: Tables) -> None:
        self.build = tables.build.id
        self._rules = tables.rules(AnswerRules)
        self._pools = drawable_pools(tables)
        columns = tables.arrays(f"SELECT word, score, sensitivity, familiarity {_BY_FAMILIARITY}")
        self._words, self._scores = columns.pop("word"), columns["score"]
        entries = map(Entry, *(column.tolist() for column in columns.values()))
        self._entries = dict(zip(self._words, entries, strict=True))
        self._is_clean_with = tables.arrays(f"SELECT {_HAS_LETTER} {_BY_FAMILIARITY}")
        self._ladders = ladders(tables)

    def lacks(self, word: str) -> bool:
        """Whether the word could answer some plate, if only the dictionary had it."""
        return not (word in self._entries or A_TO_Z.flaw(word) or objection(word, 0, self._rules))

    def draws(self, random: Random) -> Iterator[tuple[str, int]]:
        """Plates and their tiers, without end. None repeats until all have been drawn."""
        while True:
            yield from random_draws(self._pools, random, unique=True)

    def miles(self, plate: str, word: str) -> int:
        """How far the word travels, which is 0 if it is no answer."""
        entry = self._entries.get(word)
        if entry is None or objection(word, entry.sensitivity, self._rules) or not holds(plate, word):
            return 0
        return miles_for(entry.score, self._ladders[plate])

    def judge(self, plate: str, typed: str) -> Judgement:
        def level_of(word: str) -> int:
            return self._entries[word].sensitivity if word in self._entries else 0

        return judge(plate, typed, self._rules, lambda word: self.miles(plate, word), level_of)

    def further_word(self, plate: str, miles: int) -> str | None:
        """The most familiar clean answer that travels further than this."""
        needed = [0, *self._ladders[plate]][miles:]
        return next(self._clean_answers(plate, needed[0]), None) if needed else None

    def driver_word(self, plate: str, driver: Driver, random: Random) -> str | None:
        """The best of the first few answers that come to a computer driver's mind."""
        ideas = (
            word
            for word in self._clean_answers(plate)
            if random.random() < self._entries[word].familiarity * driver.recall
        )
        return max(islice(ideas, driver.ideas), key=lambda word: self._entries[word].score, default=None)

    def _clean_answers(self, plate: str, lowest_score: float = 0) -> Iterator[str]:
        """From the most familiar down. Arrays sift out the words that lack a letter, which are most."""
        for start in range(0, len(self._words), _BLOCK):
            block = slice(start, start + _BLOCK)
            first, second, third = (self._is_clean_with[letter][block] for letter in plate)
            sifted = self._words[block][first & second & third & (self._scores[block] >= lowest_score)]
            yield from (word for word in sifted if holds(plate, word) and self.miles(plate, word))
