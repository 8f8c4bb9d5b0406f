"""What is known of the words besides their letters: who knows them, and which are not shown unasked."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pipeline.games.scrabble.config import LARGEST_BOARD
from pipeline.games.scrabble.search.hands import Array
from pipeline.store.query import Tables

SPELLING = f"S{LARGEST_BOARD}"


class Vocabulary(NamedTuple):
    words: Array  # sorted, as bytes in lower case
    familiarity: Array
    sensitive: frozenset[str]

    @classmethod
    def load(cls, tables: Tables) -> Vocabulary:
        rows = tables.arrays("SELECT word, familiarity, is_clean FROM scrabble_words ORDER BY word")
        return cls(
            rows["word"].astype(SPELLING), rows["familiarity"], frozenset(rows["word"][~rows["is_clean"]])
        )

    def familiarity_of(self, words: Array) -> Array:
        """For words of the lexicon."""
        return np.asarray(self.familiarity[np.searchsorted(self.words, words)])

    def lacks(self, word: str) -> bool:
        spelling = word.lower().encode()
        place = np.searchsorted(self.words, np.array(spelling, SPELLING))
        return spelling not in self.words[place : place + 1].tolist()

    def are_clean(self, words: Iterable[str]) -> bool:
        return self.sensitive.isdisjoint(word.lower() for word in words)
