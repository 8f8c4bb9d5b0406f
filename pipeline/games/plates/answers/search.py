"""Every (puzzle, answer) pair, found in order, with no sort and no duplicates.

A word answers a puzzle when the leftmost match exists: the first letter's first place, the second's first
place after that, and so on. That match also starts and ends earliest, so it is the cheapest.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.letter_codes import text_codes
from pipeline.base.letters import Alphabet

# About the most rows of a slice. It bounds memory however long the word list is, and what an edit redoes.
SLICE_ROWS = 65_000
_HUGE = 4  # slices

Indices = NDArray[np.intp]
Places = NDArray[np.uint8]


class Matches(NamedTuple):
    """All the answers of some puzzles, by puzzle and then in the order of the word list."""

    plates: NDArray[np.str_]  # for each puzzle, its letters
    counts: Indices  # for each puzzle, its number of answers
    words: Indices  # for each answer, its place in the word list
    before: Places  # for each answer, the letters before the match
    skipped: Places  # for each answer, the letters skipped inside the match


class Prefix(NamedTuple):
    """The start of a plate, with the words that hold it and where the match begins and ends in each."""

    letters: str
    words: Indices
    first: Places
    last: Places


class Search:
    """For plates of `length` letters."""

    def __init__(self, words: Sequence[str], length: int, alphabet: Alphabet) -> None:
        # Tables are sorted by their plates, and capitals need not sort as their small letters do.
        ordered = alphabet._replace(letters="".join(sorted(alphabet.letters, key=alphabet.upper)))
        self._capitals, self._length = alphabet.upper(ordered.letters), length
        self._starts, self._next_place, self._letters_left = _next_places(words, ordered)

    def slices(self, most_rows: int = SLICE_ROWS) -> Iterator[list[Prefix]]:
        """Prefixes that between them cover every plate with an answer, in order, a few at a time.

        Each first letter starts a slice, so that an added word seldom moves a boundary.
        """
        nowhere = np.zeros(len(self._starts), np.uint8)
        for start in self._longer(Prefix("", np.arange(len(nowhere)), nowhere, nowhere)):
            pending: list[Prefix] = []
            rows = 0
            for prefix, more in self._sized(start, most_rows):
                if pending and rows + more > most_rows:
                    yield pending
                    pending, rows = [], 0
                pending.append(prefix)
                rows += more
            if pending:
                yield pending

    def matches(self, prefixes: Sequence[Prefix]) -> Matches:
        return Matches(*map(np.concatenate, zip(*map(self._completed, prefixes), strict=True)))

    def _sized(self, prefix: Prefix, most_rows: int) -> Iterator[tuple[Prefix, int]]:
        """Prefixes that lack one letter, each with its number of answers; or whole plates, if that is huge."""
        lacking = self._length - len(prefix.letters)
        rows = int(self._letters_left.take(self._rows(prefix)).sum()) if lacking else len(prefix.words)
        if lacking > 1 or (lacking and rows > _HUGE * most_rows):
            for longer in self._longer(prefix):
                yield from self._sized(longer, most_rows)
        elif rows:
            yield prefix, rows

    def _longer(self, prefix: Prefix) -> Iterator[Prefix]:
        for capital, places in zip(self._capitals, self._places(prefix), strict=True):
            if len(found := np.flatnonzero(places != 0)):
                last = places.take(found)
                first = prefix.first.take(found) if prefix.letters else last
                yield Prefix(prefix.letters + capital, prefix.words.take(found), first, last)

    def _completed(self, prefix: Prefix) -> Matches:
        """Every last letter at once."""
        is_whole = len(prefix.letters) == self._length
        endings, places = ([""], prefix.last[None]) if is_whole else (self._capitals, self._places(prefix))
        flat = np.flatnonzero(places != 0)
        edges = np.arange(len(places) + 1) * len(prefix.words)
        counts = np.diff(np.searchsorted(flat, edges))
        found = flat - np.repeat(edges[:-1], counts)
        letters = np.flatnonzero(counts)
        before = prefix.first.take(found) - np.uint8(1)
        return Matches(
            plates=np.array([prefix.letters + endings[each] for each in letters.tolist()]),
            counts=counts[letters],
            words=prefix.words.take(found),
            before=before,
            skipped=places.take(flat) - before - np.uint8(self._length),
        )

    def _places(self, prefix: Prefix) -> Places:
        """A row for each letter, with its next place in each of the prefix's words."""
        return np.ascontiguousarray(self._next_place.take(self._rows(prefix), axis=0).T)

    def _rows(self, prefix: Prefix) -> Indices:
        return self._starts.take(prefix.words) + prefix.last


def _next_places(words: Sequence[str], alphabet: Alphabet) -> tuple[Indices, Places, Places]:
    """Row `starts[word] + n` says where each letter next stands after the word's first n letters.

    Places count from 1, and 0 means nowhere. The last array counts each row's different letters.
    """
    lengths = np.fromiter(map(len, words), np.intp, len(words))
    starts = np.cumsum(lengths + 1) - lengths - 1
    text = text_codes(" ".join(words) + " ", alphabet)
    next_place = np.zeros((len(text), len(alphabet.letters)), np.uint8)
    letters_left = np.zeros(len(text), np.uint8)
    whole_rows = next_place.view(f"V{len(alphabet.letters)}").ravel()  # NumPy copies these far faster
    for place in range(lengths.max(initial=0), 0, -1):
        rows = starts[lengths >= place] + place - 1
        whole_rows[rows] = whole_rows.take(rows + 1)
        cells = rows * len(alphabet.letters) + text.take(rows)
        letters_left[rows] = letters_left.take(rows + 1) + (next_place.take(cells) == 0)
        next_place.put(cells, place)
    return starts, next_place, letters_left
