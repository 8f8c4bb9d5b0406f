"""Every (puzzle, answer) pair, found in order, with no sort and no duplicates.

A word answers a puzzle when the leftmost match exists: the first letter's first place, the second's first
place after that, and so on. That match also starts and ends earliest, so it is the cheapest.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.letters import A_TO_Z

LETTERS = len(A_TO_Z.letters)

PLATES = ["".join(letters) for letters in product(A_TO_Z.letters.upper(), repeat=3)]
# Rows handled at once. It bounds memory however long the word list is.
SLICE_ROWS = 250_000

Indices = NDArray[np.intp]


class Matches(NamedTuple):
    """All the answers of some puzzles, by puzzle and then in the order of the word list."""

    plates: Indices  # for each puzzle, its place in PLATES
    counts: Indices  # for each puzzle, its number of answers
    words: Indices  # for each answer, its place in the word list
    before: NDArray[np.uint8]  # for each answer, the letters before the match
    skipped: NDArray[np.uint8]  # for each answer, the letters skipped inside the match


def find_matches(words: Sequence[str], slice_rows: int = SLICE_ROWS) -> Iterator[Matches]:
    pending: list[Matches] = []
    for matches in _by_prefix(words):
        pending.append(matches)
        if sum(len(some.words) for some in pending) >= slice_rows:
            yield Matches(*map(np.concatenate, zip(*pending, strict=True)))
            pending = []
    if pending:
        yield Matches(*map(np.concatenate, zip(*pending, strict=True)))


def _by_prefix(words: Sequence[str]) -> Iterator[Matches]:
    starts, next_place = _next_places(words)
    for first in range(LETTERS):
        with_first = np.flatnonzero(next_place[starts, first])
        first_starts = starts[with_first]
        first_places = next_place[first_starts, first]
        seconds = np.ascontiguousarray(next_place.take(first_starts + first_places, axis=0).T)
        for second in range(LETTERS):
            with_both = np.flatnonzero(seconds[second])
            after_second = first_starts[with_both] + seconds[second][with_both]
            thirds = np.ascontiguousarray(next_place.take(after_second, axis=0).T)
            is_match = thirds != 0
            counts = np.count_nonzero(is_match, axis=1)
            if not counts.any():
                continue
            flat = np.flatnonzero(is_match)
            found = with_both[flat - np.repeat(np.arange(LETTERS) * len(with_both), counts)]
            letters = np.flatnonzero(counts)
            yield Matches(
                plates=(first * LETTERS + second) * LETTERS + letters,
                counts=counts[letters],
                words=with_first[found],
                before=first_places[found] - np.uint8(1),
                skipped=thirds.ravel()[flat] - first_places[found] - np.uint8(2),
            )


def _next_places(words: Sequence[str]) -> tuple[Indices, NDArray[np.uint8]]:
    """Row `starts[word] + n` says where each letter next stands after the word's first n letters.

    Places count from 1, and 0 means nowhere.
    """
    lengths = np.fromiter(map(len, words), np.intp, len(words))
    starts = np.cumsum(lengths + 1) - lengths - 1
    text = np.frombuffer(" ".join(words).encode("ascii") + b" ", np.uint8) - ord("a")
    next_place = np.zeros((len(text), LETTERS), np.uint8)
    for place in range(lengths.max(initial=0), 0, -1):
        rows = starts[lengths >= place] + place - 1
        next_place[rows] = next_place.take(rows + 1, axis=0)
        next_place[rows, text[rows]] = place
    return starts, next_place
