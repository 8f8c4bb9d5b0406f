"""The guess that wins the most rounds, found by playing the likely lines to their ends."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from struct import Struct

from pipeline.base.letters import MOST_LETTERS
from pipeline.games.hangman.config import StrategySettings

Words = tuple[str, ...]  # always in the order of the search's own list, so that equal sets are equal keys

# A tally is one integer with a lane for each letter, and a last for the total. Adding up the words' tallies
# weighs every letter at once. A lane's low bits name its letter, so sorting lanes ranks letters.
LANE_BITS = 32
NAME_BITS = (MOST_LETTERS - 1).bit_length()
LAST_NAME = (1 << NAME_BITS) - 1


class OutOfStepsError(Exception):
    pass


class Search:
    """Branch and bound over words of one length. Weights are whole numbers from 1, and equal if not given."""

    def __init__(
        self,
        words: Sequence[str],
        settings: StrategySettings,
        steps: int,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        self._settings, self._steps, self._words, self._weights = settings, steps, words, weights
        self._tallies: dict[str, int] = {}  # they wait for the first search, which many hints do without
        self._reveals: dict[str, dict[str, str]] = {}
        # By strikes and words: the losses, or if they are not exact, minus a lower bound.
        self._known: defaultdict[int, dict[Words, int]] = defaultdict(dict)

    def guess(self, candidates: Sequence[str], letters: str, strikes: int) -> str | None:
        """Which of the letters loses the least weight, or None if the steps ran out too soon to say."""
        gains: list[str] = []
        if self._steps > len(candidates):  # with fewer, not one line would reach its end
            if not self._tallies:
                self._lay_out_tallies()
            unguessed = sum(self._lanes.get(letter, 0) for letter in letters)
            with suppress(OutOfStepsError):
                self._losses(tuple(candidates), strikes, unguessed, 1 << LANE_BITS, gains)
        return gains[-1] if gains else None

    def _lay_out_tallies(self) -> None:
        self._text, weights = " ".join(self._words), self._weights
        letters = sorted(set(self._text) - {" "})
        self._named = {LAST_NAME - place: letter for place, letter in enumerate(letters)}
        self._names = sum(name << LANE_BITS * place for place, name in enumerate(self._named))
        units = {letter: 1 << LANE_BITS * place + NAME_BITS for place, letter in enumerate(letters)}
        self._lanes = {letter: (unit << LANE_BITS - NAME_BITS) - unit for letter, unit in units.items()}
        self._total_at = LANE_BITS * len(letters)
        self._layout = Struct(f"<{len(letters)}I")
        self._tallies = {
            word: sum(map(units.__getitem__, set(word)), 1 << self._total_at)
            * (int(weights[word]) if weights else 1)
            for word in self._words
        }

    def _losses(
        self, words: Words, strikes: int, unguessed: int, bound: int, gains: list[str] | None = None
    ) -> int:
        """The weight lost with the best play, or any number from the bound up if there is that much.

        At the root, `gains` collects each letter that loses less than every likelier one.
        """
        if gains is None:
            lost = self._known[strikes].get(words)
            if lost is not None and (lost >= 0 or -lost >= bound):
                return abs(lost)
            widths = self._settings.later_widths
            width = widths[strikes - 1] if strikes < len(widths) else widths[-1]
        else:
            width = self._settings.search_width
        self._steps -= 1
        if self._steps < 0:
            raise OutOfStepsError
        tally, layout, least = sum(map(self._tallies.__getitem__, words)), self._layout, bound
        total = tally >> self._total_at
        ranked = sorted(layout.unpack((tally & unguessed | self._names).to_bytes(layout.size, "little")))
        for lane in ranked[: -width - 1 : -1]:
            held = lane >> NAME_BITS
            lost = total - held
            if not held or (strikes == 1 and lost >= least):
                break
            letter = self._named[lane & LAST_NAME]
            others = unguessed ^ self._lanes[letter]
            # The misses come first: they lose the most, so they reach the bound soonest.
            if strikes > 1:
                missed = tuple([word for word in words if letter not in word]) if lost >= strikes else ()
                lost = self._losses(missed, strikes - 1, others, least) if len(missed) >= strikes else 0
            if lost < least and held > strikes:
                for group in self._open_groups(letter, words, strikes):
                    lost += self._losses(group, strikes, others, least - lost)
                    if lost >= least:
                        break
            if lost < least:
                least = lost
                if gains is not None:
                    gains.append(letter)
            if least == 0 or held == total:  # a letter that cannot miss is never worse than another
                break
        if gains is None:
            self._known[strikes][words] = least if least < bound else -bound
        return least

    def _open_groups(self, letter: str, words: Words, strikes: int) -> list[Words]:
        """The words that hold the letter, split by where it would be shown, less the sure wins."""
        reveals = self._reveals.get(letter) or self._learn_reveals(letter)
        groups: dict[str, list[str]] = defaultdict(list)
        for word in words:
            if letter in word:
                groups[reveals[word]].append(word)
        if len(groups) + strikes > len(words):
            return []
        return [tuple(groups[shown]) for shown in sorted(groups) if len(groups[shown]) > strikes]

    def _learn_reveals(self, letter: str) -> dict[str, str]:
        marks = {ord(other): "+" if other == letter else "-" for other in self._lanes}
        self._reveals[letter] = dict(zip(self._words, self._text.translate(marks).split(), strict=True))
        return self._reveals[letter]


def is_sure_win(candidates: int, strikes: int) -> bool:
    """Every strike rules out a candidate, so with no more candidates than strikes any sensible guess wins."""
    return candidates <= strikes
