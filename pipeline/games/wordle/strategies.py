"""The fast strategies. Each scores some guesses in a position, and one rule ranks them."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.games.wordle.bank import Ids, Position

Numbers = NDArray[Any]
_DIGITS = 9  # scores that differ only by rounding error are ties


class Scores(NamedTuple):
    guesses: Ids
    values: Numbers
    tie_breaks: Numbers | None = None  # higher wins


class Strategy(NamedTuple):
    score: Callable[[Position], Scores]
    is_higher_better: bool
    meaning: str  # of a score, as a format string

    def rank(self, position: Position) -> Scores:
        """Best first. Of equals, one that could win comes first, then the bank's order."""
        guesses, values, tie_breaks = self.score(position)
        values = values.round(_DIGITS) + 0.0  # adding turns -0.0 into 0.0
        keys = [np.isin(guesses, position.candidates, invert=True)]
        keys += [] if tie_breaks is None else [-tie_breaks]
        order = np.lexsort([*keys, -values if self.is_higher_better else values])
        return Scores(guesses[order], values[order])

    def choose(self, position: Position) -> str:
        return position.bank.words[int(self.rank(position).guesses[0])]


def cosine(position: Position) -> Scores:
    """The angle between a candidate's letters and all the candidates'. Places tell anagrams apart."""
    vectors = position.bank.copies[position.candidates].astype(np.int64)
    totals = vectors.sum(axis=0)
    similarity = vectors @ totals / np.sqrt((vectors**2).sum(axis=1) * float(totals @ totals))
    return Scores(position.candidates, similarity, positional(position).values)


def positional(position: Position) -> Scores:
    """The share of candidates that have each of its letters in the same place, summed."""
    bank, candidates = position.bank, position.candidates
    matches = bank.position_counts(candidates)[np.arange(bank.board.length), bank.letters[candidates]]
    return Scores(candidates, matches.sum(axis=1) / len(candidates))


def copod(position: Position) -> Scores:
    """COPOD's outlier score, over a yes-or-no feature for each letter in each place.

    A value's tail probability is then the share of words that have it. COPOD takes the larger of the
    skewed tail's surprise and the mean of both tails', so a majority value counts half.
    """
    bank = position.bank
    placed = bank.letters[position.candidates, :, None] == np.arange(len(bank.board.alphabet.letters))
    features = placed.reshape(len(placed), -1)
    ones = features.sum(axis=0)
    shares = np.where(features, ones, len(features) - ones) / len(features)
    return Scores(position.candidates, (-np.log(shares) * np.where(shares > 0.5, 0.5, 1)).sum(axis=1))


def greedy(position: Position) -> Scores:
    """The expected number of candidates that fit the feedback."""
    return _mean_over_candidates(position, lambda sizes: sizes)


def entropy(position: Position) -> Scores:
    """The expected information in the feedback, in bits."""
    return _mean_over_candidates(position, lambda sizes: np.log2(len(position.candidates) / sizes))


def _mean_over_candidates(position: Position, worth: Callable[[Numbers], Numbers]) -> Scores:
    """For each guess, the mean worth of the size of the group that the answer falls in."""
    count, width = len(position.candidates), len(position.bank.feedbacks)
    worths = worth(np.arange(count + 1.0).clip(1))
    totals, means = worths * np.arange(count + 1), []
    for patterns in position.bank.patterns_by_guess(position.guesses, position.candidates):
        groups = patterns + np.arange(len(patterns))[:, None] * width
        sizes = np.bincount(groups.ravel(), minlength=len(patterns) * width)
        # The same sum, over whichever are fewer: the patterns or the candidates.
        terms = totals.take(sizes).reshape(-1, width) if width < count else worths.take(sizes.take(groups))
        means.append(terms.sum(axis=1) / count)
    return Scores(position.guesses, np.concatenate(means))


FAST = {
    "cosine": Strategy(cosine, True, "similarity {:.3f} to the letters left"),
    "positional": Strategy(positional, True, "{:.2f} greens expected"),
    "copod": Strategy(copod, False, "outlier score {:.1f}"),
    "greedy": Strategy(greedy, False, "leaves {:.2f} on average"),
    "entropy": Strategy(entropy, True, "{:.2f} bits of information"),
}
