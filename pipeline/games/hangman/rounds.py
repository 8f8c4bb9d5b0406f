"""Playing every word of the dictionary in advance, for solvers that know them all."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.letter_codes import letter_codes
from pipeline.base.letters import Alphabet
from pipeline.games.hangman.config import StrategySettings
from pipeline.games.hangman.referee import outcomes
from pipeline.games.hangman.rules import Position
from pipeline.games.hangman.search import Search, is_sure_win
from pipeline.games.hangman.strategies import chances_among, likeliest, searched_guess


class Lookalikes(NamedTuple):
    """The words that look alike at some point of a round, likeliest first."""

    words: list[str]
    strikes_left: int


class Searched(NamedTuple):
    plan: list[tuple[str, str, str]]  # a template, the wrong letters, and the guess
    ends: list[Lookalikes]  # where the search stops: the round is lost, or the win is sure


def search_opening(opening: Position, words: list[str], settings: StrategySettings) -> Searched:
    """Follow the guesses of `search` from one opening."""
    search, searched = Search(words, settings, settings.build_steps), Searched([], [])

    def follow(position: Position, candidates: list[str]) -> None:
        if position.is_lost or is_sure_win(len(candidates), position.strikes_left):
            searched.ends.append(Lookalikes(candidates, position.strikes_left))
            return
        guess = searched_guess(search, position, candidates) or likeliest(chances_among(candidates, position))
        searched.plan.append((position.template, position.wrong, guess))
        for outcome, alike in outcomes(position, guess, candidates).items():
            follow(outcome, alike)

    follow(opening, words)
    return searched


def strikes_left(
    groups: Sequence[Lookalikes], alphabet: Alphabet, weights: dict[str, float] | None = None
) -> dict[str, int]:
    """The strikes that each word, all of one length, leaves a solver who guesses the likeliest letter.

    All the rounds take each turn at once. A letter that is shown already may be guessed again, at no cost.
    """
    words = [word for group in groups for word in group.words]
    sizes = [len(group.words) for group in groups]
    codes = letter_codes(words, len(words[0]), alphabet)
    left = np.repeat([group.strikes_left for group in groups], sizes)
    weight = np.array([weights[word] for word in words]) if weights else np.ones(len(words))
    # Each word's letters once, with the column past the alphabet for repeats and for letters guessed.
    spent = len(alphabet.letters)
    unguessed = np.sort(codes, axis=1)
    unguessed[:, 1:][unguessed[:, 1:] == unguessed[:, :-1]] = spent
    playing, looks = np.arange(len(words)), np.repeat(np.arange(len(groups)), sizes)
    while True:
        is_open = (np.bincount(looks)[looks] > 1) & (left[playing] > 0)  # a lone word costs no more strikes
        playing, looks = playing[is_open], _numbered(looks[is_open])
        if not len(playing):
            return dict(zip(words, left.tolist(), strict=True))
        letters = unguessed[playing]
        guess = _likeliest(letters, looks, weight[playing], spent)[looks, None]
        unguessed[playing] = np.where(letters == guess, spent, letters)
        shown = (codes[playing] == guess) @ (1 << np.arange(codes.shape[1]))
        left[playing] -= shown == 0
        looks = _numbered(_numbered(shown) * len(looks) + looks)


def _numbered(values: NDArray[np.intp]) -> NDArray[np.intp]:
    """Equal values get equal numbers, from 0."""
    return np.unique(values, return_inverse=True)[1]


def _likeliest(
    letters: NDArray[np.uint8], looks: NDArray[np.intp], weight: NDArray[np.float64], spent: int
) -> NDArray[np.intp]:
    """For each look, the letter that `strategies.likeliest` gives: it sums and divides in the same order."""
    total = np.bincount(looks, weight)
    cells = (looks[:, None] * (spent + 1) + letters).ravel()
    held = np.bincount(cells, np.repeat(weight, letters.shape[1]), len(total) * (spent + 1))
    return np.asarray((held.reshape(len(total), -1)[:, :spent] / total[:, None]).argmax(axis=1))
