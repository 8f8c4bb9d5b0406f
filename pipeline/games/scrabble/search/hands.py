"""Every hand that some tiles allow, numbered so that one sweep can carry a result from small hands to large.

A hand is a multiset of tiles. Hands are numbered by size, then alphabetically, so they form a trie: adding
the tile of rank `r`, which must not sort before the hand's last, gives hand `first[hand] + r`.
"""

from __future__ import annotations

from math import comb, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.compiled import compiled
from pipeline.games.scrabble.game.rules import BLANK

Array = NDArray[Any]
ASCII = 128
UNPLAYABLE = -1e9


class Hands:
    """
    >>> hands = Hands("AAB", 2)
    >>> hands.names(slice(None)), hands.ways.tolist()
    (['', 'A', 'B', 'AA', 'AB'], [1.0, 2.0, 1.0, 1.0, 2.0])
    """

    def __init__(self, tiles: str, largest: int) -> None:
        self.largest = min(largest, len(tiles))
        self.copies = np.bincount(codes(tiles), minlength=ASCII)  # by character code, as is `rank`
        kinds = np.flatnonzero(self.copies)
        self.rank = np.full(ASCII, -1)
        self.rank[kinds] = np.arange(len(kinds))
        room = min(prod((self.copies[kinds] + 1).tolist()), comb(len(kinds) + self.largest, self.largest))
        self.starts = np.zeros(self.largest + 2, np.int64)  # the first hand of each size
        self.first = np.empty(room, np.int32)
        self.lowest = np.empty(room, np.int8)  # the lowest rank that may be added
        self.smaller = np.empty((room, self.largest), np.int32)  # the hand less each of its tiles in turn
        tiles_held, ways = np.empty(room, np.int64), np.empty(room)
        _number(kinds, self.copies, self.starts, self.first, self.lowest, self.smaller, tiles_held, ways)
        self.count = int(self.starts[-1])
        self.packed = tiles_held[: self.count]  # its tiles, sorted, a byte each
        self.ways = ways[: self.count]  # to draw it

    def of_size(self, size: int) -> slice:
        return slice(int(self.starts[size]), int(self.starts[size + 1]))

    @property
    def full(self) -> slice:
        return self.of_size(self.largest)

    def tiles(self, size: int) -> Array:
        """A row of character codes for each hand of this size."""
        return self.packed[self.of_size(size)].view(np.uint8).reshape(-1, 8)[:, :size]

    def names(self, hands: Array | slice) -> list[str]:
        return self.packed[hands].view("S8").astype(str).tolist()  # type: ignore[no-any-return]

    def find(self, rows: Array) -> Array:
        """The number of each hand, given as a sorted row of character codes."""
        hands = np.zeros(len(rows), np.int64)
        for column in rows.T:
            hands = self.first[hands] + self.rank[column]
        return hands

    def blocks(self) -> Array:
        """`[b, n]` is the first hand of b blanks and n letters. For any b, its letters run in the same order."""
        blanks = min(self.copies[ord(BLANK)], self.largest)
        blocks = np.zeros((blanks + 1, self.largest + 1), np.int64)
        _find_blocks(self.first, self.lowest, self.copies.sum() - self.copies[ord(BLANK)], blocks)
        return blocks

    def best_within(self, values: Array) -> Array:
        """For each hand, the highest value among the hands that it contains."""
        best = values.copy()
        _carry_best(best, self.smaller, self.starts)
        return best

    def best_split(self, racks: Array, played: Array, kept: Array) -> Array:
        """For each rack, a sorted row, the most that `played[some of it] + kept[the rest]` can be."""
        return self._splits(racks, played, kept, is_sum=False)

    def sum_of_splits(self, racks: Array, played: Array, kept: Array) -> Array:
        """For each rack, the sum of `played[hand] * kept[the rest]` over the different hands within it."""
        return self._splits(racks, played, kept, is_sum=True)

    def _splits(self, racks: Array, played: Array, kept: Array, *, is_sum: bool) -> Array:
        results = np.empty(len(racks))
        _split(np.ascontiguousarray(racks), self.first, self.rank, played, kept, is_sum, results)
        return results


def pack(rows: Array) -> Array:
    """Rows of character codes, each as one number, as `Hands.packed` holds them."""
    return np.pad(rows, ((0, 0), (0, 8 - rows.shape[1]))).view(np.int64).ravel()


def packed(tiles: str) -> int:
    """Likewise for one hand."""
    return int.from_bytes(bytes(sorted(tiles.encode("ascii"))), "little")


def codes(text: str) -> Array:
    return np.frombuffer(text.encode("ascii"), np.uint8)


@compiled
def _number(
    kinds: Array,
    copies: Array,
    starts: Array,
    first: Array,
    lowest: Array,
    smaller: Array,
    packed: Array,
    ways: Array,
) -> None:
    packed[0], ways[0], lowest[0] = 0, 1, 0
    starts[1] = count = 1
    for size in range(len(starts) - 2):
        for hand in range(starts[size], starts[size + 1]):
            first[hand] = count - lowest[hand]
            for rank in range(lowest[hand], len(kinds)):
                tile, held = kinds[rank], 0
                while held < size and packed[hand] >> 8 * (size - 1 - held) & 255 == tile:
                    held += 1
                packed[count] = packed[hand] | tile << 8 * size
                ways[count] = ways[hand] * (copies[tile] - held) / (held + 1)
                lowest[count] = rank + (held + 1 == copies[tile])
                for place in range(size):
                    smaller[count, place] = first[smaller[hand, place]] + rank
                smaller[count, size] = hand
                count += 1
        starts[size + 2] = count


@compiled
def _find_blocks(first: Array, lowest: Array, letters: int, blocks: Array) -> None:
    for blanks in range(len(blocks)):
        hand = blocks[blanks, 0] = first[blocks[blanks - 1, 0]] if blanks else 0
        for size in range(1, min(blocks.shape[1] - blanks, letters + 1)):
            hand = blocks[blanks, size] = first[hand] + max(lowest[hand], min(1, len(blocks) - 1))


@compiled
def _carry_best(best: Array, smaller: Array, starts: Array) -> None:
    for size in range(1, len(starts) - 1):
        for hand in range(starts[size], starts[size + 1]):
            highest = best[hand]
            for place in range(size):
                highest = max(highest, best[smaller[hand, place]])
            best[hand] = highest


@compiled
def _split(
    racks: Array, first: Array, rank: Array, played: Array, kept: Array, is_sum: bool, results: Array
) -> None:
    size = racks.shape[1]
    everything = (1 << size) - 1
    picks = np.zeros(1 << size, np.int64)  # the hand for each set of places on the rack
    for rack in range(len(racks)):
        shared = 0  # racks come in order, so the picks among their first tiles often stand
        while rack and shared < size and racks[rack, shared] == racks[rack - 1, shared]:
            shared += 1
        for place in range(shared, size):
            for pick in range(1 << place):
                picks[pick | 1 << place] = first[picks[pick]] + rank[racks[rack, place]]
        result = 0.0 if is_sum else UNPLAYABLE
        if is_sum:
            twins = 0  # the places whose tile repeats the one before. Of equal tiles, a hand takes the first
            for place in range(1, size):
                twins |= (racks[rack, place] == racks[rack, place - 1]) << place
            for pick in range(everything + 1):
                if not pick & twins & ~(pick << 1):
                    result += played[picks[pick]] * kept[picks[everything - pick]]
        else:
            for pick in range(everything + 1):
                result = max(result, played[picks[pick]] + kept[picks[everything - pick]])
        results[rack] = result
