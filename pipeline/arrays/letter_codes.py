"""Words as NumPy arrays, with each letter as its place in the alphabet, from 0 up to 63 at most."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.base.letters import Alphabet


def text_codes(text: str, alphabet: Alphabet) -> NDArray[np.uint8]:
    """The text holds only the alphabet's letters.

    >>> text_codes("año", Alphabet("abcdefghijklmnopqrstuvwxyzñ")).tolist()
    [0, 26, 14]
    """
    places = {ord(letter): place for place, letter in enumerate(alphabet.letters)}
    return np.frombuffer(bytearray(text.translate(places), "latin-1"), np.uint8)


def letter_codes(words: Sequence[str], length: int, alphabet: Alphabet) -> NDArray[np.uint8]:
    """A row for each word, all of one length.

    >>> letter_codes(["cab", "bee"], 3, Alphabet("abcde")).tolist()
    [[2, 0, 1], [1, 4, 4]]
    """
    return text_codes("".join(words), alphabet).reshape(len(words), length)


def letter_counts(words: Sequence[str], alphabet: Alphabet) -> NDArray[np.uint8]:
    """For each word, its copies of each letter.

    >>> letter_counts(["abba", "c"], Alphabet("abc")).tolist()
    [[2, 2, 0], [0, 0, 1]]
    """
    size = len(alphabet.letters)
    rows = np.repeat(np.arange(len(words)), [len(word) for word in words])
    cells = rows * size + text_codes("".join(words), alphabet)
    return np.bincount(cells, minlength=len(words) * size).astype(np.uint8).reshape(-1, size)
