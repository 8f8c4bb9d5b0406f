"""The words, filed by their letters in any order.

Each letter has a random key, and some letters have the sum of theirs. So the key of a hand and of the tiles that it
plays through is one addition, and the words that they spell are one look-up.
"""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from pipeline.arrays.compiled import compiled
from pipeline.games.scrabble.search.hands import Array
from pipeline.games.scrabble.search.walk import LETTER, LINE

KEYS = np.zeros(LETTER + 1, np.int64)  # by letter, from 1. A blank on a rack adds nothing
# Cached machine code holds them too, so they do not come from NumPy, whose next version may draw others.
KEYS[1:27] = [Random(letter).getrandbits(58) for letter in range(26)]
# The tables take this many of a key's low bits. Keys may share a place, so only `WORD` is sure of a word.
SPELLS, COMPLETIONS, BUCKETS = (1 << 22) - 1, (1 << 20) - 1, (1 << 18) - 1

WORD = np.dtype([("key", "i8"), ("letters", "u1", LINE)])
INDEX = np.dtype(
    [
        ("spells", "u1", SPELLS // 8 + 1),  # a bit for each key that may be a word's
        ("completions", "u4", COMPLETIONS + 1),  # a bit for each letter that may make it one
        ("first", "u4", BUCKETS + 2),  # where each bucket's words start
    ],
    align=True,
)


class Anagrams(NamedTuple):
    lookup: Any  # one record of `INDEX`
    words: Array


def file_anagrams(spellings: Array) -> Anagrams:
    """For words as bytes."""
    letters = spellings.astype(f"S{LINE}").view(np.uint8).reshape(-1, LINE) & LETTER
    keys = KEYS[letters].sum(axis=1)
    order = np.argsort(keys & BUCKETS, kind="stable")
    words, index = np.empty(len(keys), WORD), np.zeros(1, INDEX)[0]
    words["key"], words["letters"] = keys[order], letters[order]
    index["first"][1:] = np.bincount(keys & BUCKETS, minlength=BUCKETS + 1).cumsum()
    _mark(keys, letters, index["spells"], index["completions"])
    return Anagrams(index, words)


@compiled
def _mark(keys: Array, letters: Array, spells: Array, completions: Array) -> None:
    for word in range(len(keys)):
        spells[(keys[word] & SPELLS) >> 3] |= 1 << (keys[word] & 7)
        for place in range(LINE):
            letter = letters[word, place]
            if letter:
                completions[(keys[word] - KEYS[letter]) & COMPLETIONS] |= 1 << letter
