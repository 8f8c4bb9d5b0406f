"""Guessing with no word list: a Kneser-Ney model of letter groups finds the likeliest spellings."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.letter_codes import text_codes
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.games.hangman.config import LONGEST_GROUP, NgramSettings
from pipeline.games.hangman.rules import Position

EDGE = "{"  # a word's start or end
DECIMALS = 6  # the model's precision: beyond it, equal chances would differ by rounding alone

Array = NDArray[Any]


class Groups(NamedTuple):
    """A row for each group, in the order of their codes. Row 0 is the empty group."""

    code: Array
    head: Array  # the row of the group without its last letter
    tail: Array  # the row of the group without its first letter
    share: Array  # the discounted chance that its last letter follows its head


class Digits(NamedTuple):
    """A group is a number whose digits are the letters from 1, and then the edge. A to z need base 32."""

    alphabet: Alphabet

    @property
    def edge(self) -> int:
        return len(self.alphabet.letters) + 1

    @property
    def bits(self) -> int:
        return self.edge.bit_length()

    def of(self, text: str) -> Array:
        return (
            text_codes(text, self.alphabet._replace(letters=self.alphabet.letters + EDGE)).astype(np.int64)
            + 1
        )


def learn_groups(words: Sequence[str], settings: NgramSettings, alphabet: Alphabet = A_TO_Z) -> Groups:
    digits = Digits(alphabet)
    longest, occurrences = np.unique(_longest_groups(words, settings.ngram_size, digits), return_counts=True)
    ends = [np.append(0, longest)]
    for size in range(settings.ngram_size - 1, 0, -1):
        ends.append(_distinct(ends[-1] & ((1 << digits.bits * size) - 1)))
    code = _distinct(np.concatenate(ends))
    head = np.searchsorted(code, code >> digits.bits)
    first_places = 1 << digits.bits * np.arange(settings.ngram_size)
    tail = np.searchsorted(code, code % first_places[np.searchsorted(first_places[1:], code, "right")])
    # A short group matters only where longer ones are unseen, so it counts once for each letter that it follows.
    count = np.bincount(tail[1:], minlength=len(code))
    count[0], count[np.searchsorted(code, longest)] = 0, occurrences
    share = np.maximum(count - settings.ngram_discount, 0) / np.maximum(np.bincount(head, count), 1)[head]
    return Groups(code, head, tail, share)


def _distinct(codes: Array) -> Array:
    """`np.unique` hashes them first, which takes several times as long."""
    ordered = np.sort(codes)
    return ordered[np.diff(ordered, prepend=-1) > 0]


def _longest_groups(words: Sequence[str], longest: int, digits: Digits) -> Array:
    """For each letter and each word's end, the code of the group that it ends, back to the word's start at most."""
    text = digits.of(EDGE * longest + "".join([word + EDGE for word in words]))
    codes, can_grow = text[longest:].copy(), np.ones(len(text) - longest, np.bool_)
    for back in range(1, longest):
        earlier = text[longest - back : len(text) - back]
        codes |= (earlier * can_grow) << digits.bits * back
        can_grow &= earlier != digits.edge
    return codes


class NgramModel:
    """An automaton. Its state is the longest group that ends the letters so far and has been seen to go on."""

    def __init__(self, groups: Groups, beam: int, alphabet: Alphabet = A_TO_Z) -> None:
        self._beam, self._digits = beam, Digits(alphabet)
        digits, base = self._digits, 1 << self._digits.bits
        code, head, tail, share = groups
        is_state = np.bincount(head, minlength=len(code)) > 0
        state = np.cumsum(is_state, dtype=np.int32) - 1
        tails = state[tail[is_state]]
        spare = (1 - np.bincount(state[head], share)).astype(np.float32)  # what the discounts took
        cells = state[head] * digits.edge + code % base - 1
        self._chance = np.empty((len(tails), digits.edge), np.float32)
        self._next = np.empty(self._chance.shape, np.int32)
        self._chance[0], self._next[0] = spare[0] / digits.edge, 0
        # Size by size: add the groups to their heads, then start each new state as a copy of its tail.
        for first, last in pairwise(np.searchsorted(code, base ** np.arange(LONGEST_GROUP + 1))):
            self._chance.ravel()[cells[first:last]] += share[first:last]
            old, new = slice(state[first - 1] + 1), slice(state[first - 1] + 1, state[last - 1] + 1)
            self._next.ravel()[cells[first:last][is_state[first:last]]] = np.arange(new.start, new.stop)
            for table in (self._chance, self._next):
                table[old].take(tails[new], axis=0, out=table[new], mode="clip")  # "raise" would copy twice
            self._chance[new] *= spare[new, None]

    def chances(self, position: Position) -> dict[str, float]:
        """Each unguessed letter's chance of being in the word, over the likeliest `beam` spellings."""
        states, weights, held = self._next[0, -1:], np.ones(1), np.zeros(1, np.int64)
        for letters in [*position.slots(), EDGE]:
            symbols = self._digits.of(letters) - 1
            weights = (self._chance[states][:, symbols] * weights[:, None]).ravel()
            dropped = max(len(weights) - self._beam, 0)
            kept = np.argpartition(weights, dropped)[dropped:]
            weights = weights[kept] / weights[kept].sum()
            spelling, choice = np.divmod(kept, len(symbols))
            states = self._next[states[spelling], symbols[choice]]
            held = held[spelling] | 1 << symbols[choice]  # after 64 letters, the edge's bit falls off the end
        letters = position.unguessed()
        holds = held >> (self._digits.of(letters)[:, None] - 1) & 1
        return dict(zip(letters, (holds * weights).sum(axis=1).round(DECIMALS).tolist(), strict=True))
