"""The guess that wins the most rounds, found by playing the likely lines to their ends."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_

from pipeline.games.hangman.config import StrategySettings
from pipeline.letters import A_TO_Z

WordSet = int  # a bit for each word
Option = tuple[int, str, WordSet]  # the candidates that lack a letter, the letter, and those that hold it


class OutOfStepsError(Exception):
    pass


class Search:
    """Branch and bound over words of one length, each as likely as the next."""

    def __init__(self, words: Sequence[str], settings: StrategySettings, steps: int) -> None:
        self._settings = settings
        self._steps = steps
        self._places = {word: place for place, word in enumerate(words)}
        self._slots = {letter: _holders_by_slot(words, letter) for letter in A_TO_Z.letters}
        self._known: dict[tuple[WordSet, int], tuple[int, bool]] = {}  # losses; if not exact, a lower bound

    def guess(self, candidates: Sequence[str], letters: str, strikes: int) -> str | None:
        """Which of the letters loses the fewest candidates, or None if the steps ran out too soon to say."""
        best = None
        if self._steps > len(candidates):  # with fewer, not one line would reach its end
            words = sum(1 << self._places[word] for word in candidates)
            options = [(0, letter, reduce(or_, self._slots[letter], 0)) for letter in letters]
            with suppress(OutOfStepsError):
                for letter, _ in self._gains(
                    words, strikes, options, self._settings.search_width, len(candidates) + 1
                ):
                    best = letter
        return best

    def _gains(
        self, words: WordSet, strikes: int, options: list[Option], width: int, bound: int
    ) -> Iterator[tuple[str, int]]:
        """Each letter that loses fewer words than the bound and than every likelier letter, with its losses."""
        self._steps -= 1
        if self._steps < 0:
            raise OutOfStepsError
        size = words.bit_count()
        options = sorted(
            [
                (size - held.bit_count(), letter, held)
                for _, letter, holders in options
                if (held := holders & words)
            ]
        )
        is_free = options[0][0] == 0  # a letter that cannot miss is never worse than another
        for place, (misses, letter, held) in enumerate(options[: 1 if is_free else width]):
            others = options[:place] + options[place + 1 :]
            # The misses come first: they lose the most, so they reach the bound soonest.
            lost = misses if strikes == 1 else self._losses(words ^ held, strikes - 1, others, bound)
            if lost < bound and size - misses > strikes:
                for group in self._by_reveal(letter, held):
                    lost += self._losses(group, strikes, others, bound - lost)
                    if lost >= bound:
                        break
            if lost < bound:
                yield letter, lost
                if lost == 0:
                    return
                bound = lost

    def _losses(self, words: WordSet, strikes: int, options: list[Option], bound: int) -> int:
        """The words lost with the best play, or any number from the bound up if there are that many."""
        if is_sure_win(words.bit_count(), strikes):
            return 0
        lost, is_exact = self._known.get((words, strikes), (0, False))
        if is_exact or lost >= bound:
            return lost
        widths = self._settings.later_widths
        lost = bound
        for _, fewer in self._gains(words, strikes, options, widths[min(strikes, len(widths)) - 1], bound):
            lost = fewer
        self._known[words, strikes] = lost, lost < bound
        return lost

    def _by_reveal(self, letter: str, held: WordSet) -> list[WordSet]:
        """The words that hold the letter, split by where it would be shown."""
        groups = [held]
        for slot in self._slots[letter]:
            if here := slot & held:
                groups = [part for group in groups for part in (group & here, group & ~here) if part]
        return groups


def is_sure_win(candidates: int, strikes: int) -> bool:
    """Every strike rules out a candidate, so with no more candidates than strikes any sensible guess wins."""
    return candidates <= strikes


def _holders_by_slot(words: Sequence[str], letter: str) -> list[WordSet]:
    """
    >>> [bin(holders) for holders in _holders_by_slot(["ab", "ba", "aa"], "a")]
    ['0b101', '0b110']
    """
    as_bits = bytes.maketrans(
        A_TO_Z.letters.encode(), bytes(b"01"[other == letter] for other in A_TO_Z.letters)
    )
    bits, length = "".join(reversed(words)).encode().translate(as_bits), len(words[0])
    return [int(bits[slot::length], 2) for slot in range(length)]
