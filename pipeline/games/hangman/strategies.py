"""Choosing a letter. A strategy sees the position and the dictionary, and never the secret."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pipeline.games.hangman.config import StrategySettings
from pipeline.games.hangman.rules import Position
from pipeline.games.hangman.search import Search, is_sure_win

STRATEGIES = ("auto", "search", "frequency", "common", "ngram")

Chances = dict[str, float]


def chances_among(
    candidates: Sequence[str], position: Position, weights: Mapping[str, float] | None = None
) -> Chances:
    """For each unguessed letter that a candidate holds, the share of the candidates that hold it.

    >>> chances_among(["noon", "moon"], Position("?oon", "", 8, "aeiou"), {"noon": 1, "moon": 3})
    {'m': 0.75}
    """
    held: Chances = defaultdict(float)
    total = 0.0
    for word in candidates:
        weight = weights[word] if weights else 1
        total += weight
        for letter in set(word):
            held[letter] += weight
    return {letter: weight / total for letter, weight in held.items() if letter not in position.template}


def likeliest(chances: Chances) -> str:
    """Of equals, the first in the alphabet."""
    return max(sorted(chances), key=chances.__getitem__)


def common_weights(frequencies: Mapping[str, float], settings: StrategySettings) -> dict[str, float]:
    return {word: frequency**settings.common_exponent for word, frequency in frequencies.items()}


def searched_guess(search: Search, position: Position, candidates: Sequence[str]) -> str | None:
    """None if the likeliest letter will do: the win is sure, or the steps ran out."""
    strikes = max(position.strikes_left, 1)
    if is_sure_win(len(candidates), strikes):
        return None
    return search.guess(candidates, position.unguessed(), strikes)


@dataclass(frozen=True)
class Guesser:
    """One strategy at play. `solve` and `benchmark` both ask it, so they guess alike."""

    strategy: str
    weights: Mapping[str, float] | None
    planned: Callable[[Position], str | None]  # the guess of `search`, if a build has stored it
    ngram_chances: Callable[[Position], Chances]
    settings: StrategySettings
    hint_steps: int

    def strategy_for(self, candidates: Sequence[str]) -> str:
        return self.strategy if candidates else "ngram"

    def chances(self, position: Position, candidates: Sequence[str]) -> Chances:
        if self.strategy_for(candidates) == "ngram":
            return self.ngram_chances(position)
        return chances_among(candidates, position, self.weights)

    def guess(self, position: Position, candidates: Sequence[str], chances: Chances | None = None) -> str:
        """`chances` are those of this position, if they are at hand."""
        searched = None
        if self.strategy_for(candidates) in ("auto", "search"):
            # A new search each time, so that where its steps run out depends on the position alone.
            search = Search(candidates, self.settings, self.hint_steps, self.weights)
            searched = self.planned(position) or searched_guess(search, position, candidates)
        return searched or likeliest(chances or self.chances(position, candidates))
