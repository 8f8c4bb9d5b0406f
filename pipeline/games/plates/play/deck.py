"""All that play needs from one build, held in memory.

So a turn waits for no query, and a game goes on even if its build is deleted.
"""

from collections.abc import Container, Iterator
from functools import reduce
from itertools import islice
from operator import and_
from random import Random

import numpy as np
from numpy.typing import NDArray

from pipeline.games.plates.answers.ladder import ladders, miles_for
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.draws import drawable_pools, random_draws
from pipeline.games.plates.play.config import Driver
from pipeline.games.plates.rules import Judgement, barred_sql, holds, judge, objection
from pipeline.languages import Language
from pipeline.languages.scoring import lemma_chain
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Tables

_BLOCK = 2048  # words sifted at a time; most hints are among the first of them


class Deck:
    def __init__(self, tables: Tables) -> None:
        self.build = tables.build.id
        self.alphabet = tables.rules(Language).alphabet
        self._rules = tables.rules(AnswerRules)
        self._pools = drawable_pools(tables)
        self._ladders = ladders(tables)
        self._spellings = spellings(tables)
        letters = self.alphabet.letters
        letter_set = " | ".join(
            f"if(contains(word, ?), {1 << bit}, 0)::UBIGINT" for bit in range(len(letters))
        )
        columns = tables.arrays(
            f"""SELECT word, score, {barred_sql(self._rules)} AS is_barred, familiarity,
                if(is_hintable, {letter_set}, 0)::UBIGINT AS hint_letters
            FROM words ORDER BY familiarity DESC, frequency DESC, word""",
            *letters,
        )
        self._words, self._scores = columns["word"], columns["score"]
        self._barred, self._familiarities = columns["is_barred"], columns["familiarity"]
        self._hints_with = {
            letter: _bit_sets(columns["hint_letters"] >> bit & 1) for bit, letter in enumerate(letters)
        }
        self._reaching: dict[float, list[int]] = {}  # by the least score, as each is first asked for
        self._places = {word: place for place, word in enumerate(self._words)}
        forms = tables.arrays("SELECT word, lemma FROM words WHERE lemma != word")
        self._lemmas: dict[str, str] = dict(zip(forms["word"], forms["lemma"], strict=True))

    def spelling(self, word: str) -> str:
        return self._spellings.get(word, word)

    def base_form(self, word: str) -> str:
        """What all of a word's forms share. A lemma may have a lemma in turn: paintings, painting, paint."""
        return lemma_chain(word, self._lemmas)[-1]

    def draws(self, random: Random) -> Iterator[tuple[str, int]]:
        """Plates and their tiers, without end. None repeats until all have been drawn."""
        while True:
            yield from random_draws(self._pools, random, unique=True)

    def miles(self, plate: str, word: str) -> int:
        """How far the word travels, which is 0 if it is no answer."""
        place = self._places.get(word)
        if place is None or objection(word, self._barred.item(place), self._rules):
            return 0
        if not holds(self.alphabet.fold(plate), word):
            return 0
        return miles_for(self._scores.item(place), self._ladders[plate])

    def judge(self, plate: str, typed: str) -> Judgement:
        def is_barred(word: str) -> bool:
            return word in self._places and self._barred.item(self._places[word])

        return judge(
            plate, typed, self._rules, lambda word: self.miles(plate, word), is_barred, self.alphabet
        )

    def further_word(self, plate: str, miles: int, used: Container[str] = ()) -> str | None:
        """The most familiar hint that travels further than this, and whose base form is not `used`."""
        needed = [0, *self._ladders[plate]][miles:]
        return next(self._hints(plate, used, needed[0]), None) if needed else None

    def driver_word(
        self, plate: str, driver: Driver, random: Random, used: Container[str] = ()
    ) -> str | None:
        """The best of the first few answers that come to a computer driver's mind."""
        ideas = (
            word
            for word in self._hints(plate, used)
            if random.random() < self._familiarities[self._places[word]] * driver.recall
        )
        return max(
            islice(ideas, driver.ideas), key=lambda word: self._scores[self._places[word]], default=None
        )

    def _hints(self, plate: str, used: Container[str], lowest_score: float = 0) -> Iterator[str]:
        """From the most familiar down. Bit sets sift out the words that lack a letter, which are most."""
        if lowest_score not in self._reaching:
            self._reaching[lowest_score] = _bit_sets(self._scores >= lowest_score)
        letters = self.alphabet.fold(plate)
        needs = [self._reaching[lowest_score], *(self._hints_with[letter] for letter in letters)]
        for block, sets in enumerate(zip(*needs, strict=True)):
            left = reduce(and_, sets)
            while left:
                lowest = left & -left
                left ^= lowest
                word = self._words[block * _BLOCK + lowest.bit_length() - 1]
                if holds(letters, word) and self.miles(plate, word) and self.base_form(word) not in used:
                    yield word


def _bit_sets(is_in: NDArray[np.bool_]) -> list[int]:
    """An integer for each block of words, whose lowest bit is its first word."""
    packed, size = np.packbits(is_in, bitorder="little").tobytes(), _BLOCK // 8
    return [int.from_bytes(packed[start : start + size], "little") for start in range(0, len(packed), size)]
