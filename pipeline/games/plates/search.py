"""Every (puzzle, answer) pair, found in order, with no sort and no duplicates.

A word answers a puzzle when the leftmost match exists: the first letter's first place, the second's first
place after that, and so on. That match also starts and ends earliest, so it is the cheapest.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.letter_arrays import text_codes
from pipeline.letters import Alphabet

# Rows handled at once. It bounds memory however long the word list is.
SLICE_ROWS = 250_000

Indices = NDArray[np.intp]
Places = NDArray[np.uint8]


class Matches(NamedTuple):
    """All the answers of some puzzles, by puzzle and then in the order of the word list."""

    plates: NDArray[np.str_]  # for each puzzle, its letters
    counts: Indices  # for each puzzle, its number of answers
    words: Indices  # for each answer, its place in the word list
    before: Places  # for each answer, the letters before the match
    skipped: Places  # for each answer, the letters skipped inside the match


class _Prefix(NamedTuple):
    """The start of a plate, with the words that hold it and where the match begins and ends in each."""

    letters: str
    words: Indices
    first: Places
    last: Places


def find_matches(
    words: Sequence[str], length: int, alphabet: Alphabet, slice_rows: int = SLICE_ROWS
) -> Iterator[Matches]:
    """For plates of this many letters."""
    pending: list[Matches] = []
    rows = 0
    nowhere = np.zeros(len(words), np.uint8)
    everything = _Prefix("", np.arange(len(words)), nowhere, nowhere)
    for matches in _Search(words, length, alphabet, slice_rows).under(everything):
        pending.append(matches)
        if (rows := rows + len(matches.words)) >= slice_rows:
            yield Matches(*map(np.concatenate, zip(*pending, strict=True)))
            pending, rows = [], 0
    if pending:
        yield Matches(*map(np.concatenate, zip(*pending, strict=True)))


class _Search:
    def __init__(self, words: Sequence[str], length: int, alphabet: Alphabet, slice_rows: int) -> None:
        # Tables are sorted by their plates, and capitals need not sort as their small letters do.
        ordered = Alphabet("".join(sorted(alphabet.letters, key=str.upper)))
        self._capitals, self._length, self._slice_rows = ordered.letters.upper(), length, slice_rows
        self._starts, self._next_place = _next_places(words, ordered)

    def under(self, prefix: _Prefix) -> Iterator[Matches]:
        rows = self._starts[prefix.words] + prefix.last
        places = np.ascontiguousarray(self._next_place.take(rows, axis=0).T)  # a row for each next letter
        is_match = places != 0
        if len(prefix.letters) + 1 == self._length:
            yield from self._completed(prefix, places, is_match)
            return
        for letter in np.flatnonzero(is_match.any(axis=1)):
            found = np.flatnonzero(is_match[letter])
            last = places[letter].take(found)
            first = prefix.first.take(found) if prefix.letters else last
            letters = prefix.letters + self._capitals[letter]
            yield from self.under(_Prefix(letters, prefix.words.take(found), first, last))

    def _completed(self, prefix: _Prefix, places: Places, is_match: NDArray[np.bool_]) -> Iterator[Matches]:
        """Every last letter at once, unless that is more than a slice."""
        step = len(places) if np.count_nonzero(is_match) <= self._slice_rows else 1
        for start in range(0, len(places), step):
            flat = np.flatnonzero(is_match[start : start + step])
            if not len(flat):
                continue
            edges = np.arange(step + 1) * len(prefix.words)
            ends = np.searchsorted(flat, edges)
            counts = ends[1:] - ends[:-1]
            found = flat - np.repeat(edges[:-1], counts)
            letters = np.flatnonzero(counts)
            before = prefix.first.take(found) - np.uint8(1)
            yield Matches(
                plates=np.array([prefix.letters + self._capitals[start + each] for each in letters.tolist()]),
                counts=counts[letters],
                words=prefix.words.take(found),
                before=before,
                skipped=places[start : start + step].take(flat) - before - np.uint8(self._length),
            )


def _next_places(words: Sequence[str], alphabet: Alphabet) -> tuple[Indices, Places]:
    """Row `starts[word] + n` says where each letter next stands after the word's first n letters.

    Places count from 1, and 0 means nowhere.
    """
    lengths = np.fromiter(map(len, words), np.intp, len(words))
    starts = np.cumsum(lengths + 1) - lengths - 1
    text = text_codes(" ".join(words) + " ", alphabet)
    next_place = np.zeros((len(text), len(alphabet.letters)), np.uint8)
    for place in range(lengths.max(initial=0), 0, -1):
        rows = starts[lengths >= place] + place - 1
        next_place[rows] = next_place.take(rows + 1, axis=0)
        next_place[rows, text[rows]] = place
    return starts, next_place
