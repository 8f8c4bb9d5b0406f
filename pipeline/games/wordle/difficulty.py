"""How many guesses people take to find a word: a regression on five features, one of them simulated play."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.ranks import Floats
from pipeline.games.wordle.bank import Bank
from pipeline.games.wordle.rules import Board

Tags = Mapping[str, NDArray[Any]]  # columns of `_wordle_list`, in the order of its words


class Features(NamedTuple):
    simulated_guesses: Floats
    repeated_letters: Floats
    place_rarity: Floats  # the mean of -ln(the share of everyday words that have its letter in that place)
    rarest_letter: Floats  # -ln(the share of everyday words that have it)
    unfamiliarity: Floats


# Least squares on the mean guesses that players posted on 178 days of 2022. `python -m benchmarks wordle --eval DIR`
# fits them again, and gives the cross-validated correlation.
INTERCEPT = 1.163
WEIGHTS = (0.519, 0.224, 0.243, 0.099, 0.442)

PLAYERS = 100
GUESSES = 6  # a longer game counts as one more, as it does in those players' figures
# The log of a player's odds of choosing a word that fits rises by these: for each unit of its log frequency, of its
# log familiarity, and of its letters' summed shares of the everyday words. An opener is chosen for its letters.
PER_FREQUENCY, PER_FAMILIARITY, PER_LETTERS, PER_OPENER_LETTERS = 0.3, 3, 2, 12
FORM_ODDS = 0.2  # players know that a secret is seldom an inflected form
_LEAST_SHARE = 1e-3


def difficulty(tags: Tags, board: Board) -> Floats:
    """Rounded, so that a processor's last bit changes no table."""
    return np.asarray(INTERCEPT + np.column_stack(features(tags, board)) @ WEIGHTS).round(2)


def features(tags: Tags, board: Board) -> Features:
    bank = Bank(tags["word"].tolist(), [False] * len(tags["word"]), board)
    everyday = np.flatnonzero(tags["is_familiar"] & (tags["form"] == "base"))
    has_letter, count = bank.copies > 0, max(len(everyday), 1)
    shares = has_letter[everyday].sum(axis=0) / count + _LEAST_SHARE
    placed = bank.position_counts(everyday) / count + _LEAST_SHARE
    return Features(
        simulated_guesses=_simulated_guesses(bank, tags, has_letter @ shares),
        repeated_letters=bank.board.length - has_letter.sum(axis=1),
        place_rarity=-np.log(placed)[np.arange(bank.board.length), bank.letters].mean(axis=1),
        rarest_letter=-np.log(shares)[bank.letters].min(axis=1),
        unfamiliarity=1 - tags["familiarity"],
    )


def _simulated_guesses(bank: Bank, tags: Tags, letter_worth: Floats) -> Floats:
    """The mean over players, each of whom has tastes of their own in words."""
    appeal = (
        PER_FREQUENCY * np.log(tags["frequency"].clip(_LEAST_SHARE))
        + PER_FAMILIARITY * np.log(tags["familiarity"].clip(_LEAST_SHARE))
        + np.log(np.where(tags["form"] == "base", 1, FORM_ODDS))
    )
    total = np.zeros(len(bank.words))
    for liking in appeal + _tastes(bank.words) if bank.words else ():
        opener = int(np.argmax(liking + PER_OPENER_LETTERS * letter_worth))
        total += game_lengths(bank, opener, np.argsort(-liking - PER_LETTERS * letter_worth))
    return total / PLAYERS


def game_lengths(bank: Bank, opener: int, favourites: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each word as the secret, the guesses of a player who always tries the first favourite that fits."""
    lengths = np.ones(len(favourites), np.intp)
    secrets, guesses, games = favourites, np.full(len(favourites), opener), np.zeros_like(favourites)
    for _ in range(GUESSES):
        is_open = secrets != guesses
        secrets, guesses = secrets[is_open], guesses[is_open]
        lengths[secrets] += 1
        # Secrets share a game for as long as they earn the same colours.
        seen = games[is_open] * len(bank.feedbacks) + bank.paired_patterns(guesses, secrets)
        _, firsts, games = np.unique(seen, return_index=True, return_inverse=True)
        guesses = secrets[firsts][games]
    return lengths


def _tastes(words: Sequence[str]) -> Floats:
    """Gumbel noise by player and word. It is a hash of the two, so one more word leaves the others' as it was."""
    mixed = np.array([crc32(word.encode()) for word in words], np.uint64)
    mixed = mixed + (np.arange(PLAYERS, dtype=np.uint64)[:, None] << np.uint64(32))
    for _ in range(3):
        mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(0x9E3779B97F4A7C15)
    return -np.log(-np.log(((mixed >> np.uint64(12)) + 0.5) / 2**52))
