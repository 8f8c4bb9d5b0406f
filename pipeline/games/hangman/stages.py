"""Stages: hangman's words, its letter groups, and every round played in advance."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np
from pyarrow import Table

from pipeline.base.letters import LONGEST_WORD
from pipeline.games.hangman.config import FriendsRules, NgramSettings, StrategySettings, TileRules
from pipeline.games.hangman.ngrams import learn_groups
from pipeline.games.hangman.referee import openings
from pipeline.games.hangman.rounds import Lookalikes, search_opening, strikes_left
from pipeline.games.hangman.rules import Game
from pipeline.games.hangman.setting import points, tile_values
from pipeline.games.hangman.strategies import common_weights
from pipeline.games.hangman.tables import (
    HANGMAN_LIST,
    HANGMAN_NGRAMS,
    HANGMAN_PLAN,
    HANGMAN_STRIKES,
    HANGMAN_WIDE,
    HANGMAN_WORDS,
    STRIKES,
)
from pipeline.languages import Language
from pipeline.lexicon.game_words import Lexicon, WideLexicon
from pipeline.stage import Columns, Piece, stage
from pipeline.store.columns import by_word, first_rows


@stage(HANGMAN_LIST)
def hangman_list(lexicon: Lexicon) -> Table:
    """Take hangman's words, of every length, as plain hangman has no limit."""
    return lexicon.words_for("hangman").select([column.name for column in HANGMAN_LIST.columns])


@stage(HANGMAN_WIDE, is_english_only=True)
def hangman_wide(lexicon: WideLexicon) -> Table:
    """Take the other words that an opponent may set."""
    words = lexicon.words_for("hangman")
    return words.filter(~words["in_dictionary"].to_numpy())


@stage(HANGMAN_NGRAMS)
def hangman_ngrams(hangman_list: Table, settings: NgramSettings, language: Language) -> Columns:
    """Count the groups of letters, for guessing a word that the dictionary lacks."""
    return learn_groups(hangman_list["word"].to_pylist(), settings, language.alphabet)._asdict()


@stage(HANGMAN_STRIKES, HANGMAN_PLAN)
def hangman_strikes(
    hangman_list: Table, rules: FriendsRules, settings: StrategySettings, language: Language
) -> Iterator[Piece]:
    """Play every playable word against each solver, and keep the guesses of `search`."""
    game = Game.friends(rules, language.alphabet)
    playable = hangman_list.filter(np.isin(hangman_list["length"].to_numpy(), game.lengths))
    ranked = playable.sort_by([("frequency", "descending"), ("word", "ascending")])  # as a solver sums them
    families: dict[str, dict[str, float]] = defaultdict(dict)
    for word, weight in common_weights(by_word(ranked, "frequency"), settings).items():
        families[game.family(word)][word] = weight
    # Not `yield`, which would claim every core: the search is Python, so threads cannot share it.
    return (
        Piece([family, list(weights.items())], partial(_rounds_of, family, weights, game, settings))
        for family, weights in sorted(families.items())
    )


def _rounds_of(
    family: str, weights: dict[str, float], game: Game, settings: StrategySettings
) -> tuple[Columns, Columns]:
    starts = openings(weights, game).items()
    searches = [search_opening(*start, settings) for start in starts]
    whole = [Lookalikes(words, opening.strikes_left) for opening, words in starts]
    lefts = (
        strikes_left(whole, game.alphabet),
        strikes_left(whole, game.alphabet, weights),
        strikes_left([end for searched in searches for end in searched.ends], game.alphabet),
    )
    words, allowed = sorted(weights), game.strikes_for(len(family))
    spent = {
        column.name: [allowed - left[word] for word in words]
        for column, left in zip(STRIKES, lefts, strict=True)
    }
    plan = sorted((family, *row) for searched in searches for row in searched.plan)
    return {"family": [family] * len(words), "word": words, **spent}, HANGMAN_PLAN.from_rows(plan)


@stage(HANGMAN_WORDS)
def hangman_words(
    hangman_list: Table, hangman_strikes: Table, rules: FriendsRules, tiles: TileRules, language: Language
) -> Columns:
    """Give each word its points and its hardness."""
    game, words = Game.friends(rules, language.alphabet), hangman_list["word"].to_pylist()
    values = tile_values(tiles, language.alphabet)
    rounds = first_rows(hangman_list["word"], hangman_strikes)  # null unless the word is playable
    is_playable = rounds["word"].is_valid().to_numpy()
    by_length = np.array([game.strikes_for(length) for length in range(LONGEST_WORD + 1)])
    allowed = np.ma.array(by_length[hangman_list["length"].to_numpy()], mask=~is_playable)
    spent = sum(rounds[column.name].fill_null(0).to_numpy() for column in STRIKES)
    return {
        **{name: hangman_list[name] for name in hangman_list.column_names},
        **{column.name: rounds[column.name] for column in STRIKES},
        "distinct_letters": [len(set(word)) for word in words],
        "points": [points(word, values) for word in words],
        "is_playable": is_playable,
        "strikes_allowed": allowed,
        "hardness": spent / (len(STRIKES) * allowed),
    }
