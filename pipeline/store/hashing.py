"""A hash for each row of a table. Summed, they stand for a set of rows in the key of a piece."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]


def row_hashes(words: pa.Array, numbers: Iterable[NDArray[Any]]) -> Hashes:
    """For rows that hold a word, which is not empty, and a value from each array of numbers."""
    if not len(words):
        return np.zeros(0, np.uint64)
    _, offsets, text = words.buffers()
    edges = np.frombuffer(offsets, np.int32)[words.offset :][: len(words) + 1]
    places = np.arange(edges[0], edges[-1], dtype=np.int32) - np.repeat(edges[:-1], np.diff(edges))
    marks = places << 8 | np.frombuffer(text, np.uint8)[edges[0] : edges[-1]]
    hashes = np.add.reduceat(
        _mixed(np.arange(marks.max() + 1, dtype=np.uint64)).take(marks), edges[:-1] - edges[0]
    )
    for column in numbers:
        hashes = _mixed(_mixed(hashes) ^ column.astype(np.float64).view(np.uint64))
    return hashes


def _mixed(values: Hashes) -> Hashes:
    """SplitMix64's last step, in which every bit that goes in moves every bit that comes out."""
    values = (values ^ values >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ values >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return values ^ values >> np.uint64(31)
