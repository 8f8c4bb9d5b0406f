"""Stages: hangman's words, its letter groups, and every round played in advance."""

from functools import partial

import numpy as np
from pyarrow import Table

from pipeline.base.forks import in_parallel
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
    TAGS,
)
from pipeline.languages import Language
from pipeline.lexicon.game_words import Lexicon, WideLexicon
from pipeline.stage import Columns, Request, stage
from pipeline.store.columns import by_word


@stage(HANGMAN_LIST)
def hangman_list(lexicon: Lexicon) -> Table:
    """Take hangman's words, of every length, as plain hangman has no limit."""
    return lexicon.words_for("hangman").select([column.name for column in TAGS])


@stage(HANGMAN_WIDE)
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
    hangman_list: Table, rules: FriendsRules, settings: StrategySettings, language: Language, request: Request
) -> tuple[Columns, Columns]:
    """Play every playable word against each solver, and keep the guesses of `search`."""
    game = Game.friends(rules, language.alphabet)
    playable = hangman_list.filter(np.isin(hangman_list["length"].to_numpy(), game.lengths))
    ranked = playable.sort_by([("frequency", "descending"), ("word", "ascending")])  # as a solver sums them
    weights = common_weights(by_word(ranked, "frequency"), settings)
    starts = sorted(openings(weights, game).items(), key=lambda start: -len(start[1]))  # for even shares
    searches = in_parallel([partial(search_opening, *start, settings) for start in starts], request.jobs)
    whole = [Lookalikes(words, opening.strikes_left) for opening, words in starts]
    lefts = (
        strikes_left(whole, game.alphabet),
        strikes_left(whole, game.alphabet, weights),
        strikes_left([end for searched in searches for end in searched.ends], game.alphabet),
    )
    allowed = {word: game.strikes_for(len(word)) for word in weights}
    spent = {
        column.name: [strikes - left[word] for word, strikes in allowed.items()]
        for column, left in zip(STRIKES, lefts, strict=True)
    }
    plan = [row for searched in searches for row in searched.plan]
    return {"word": list(allowed), **spent}, HANGMAN_PLAN.from_rows(plan)


@stage(HANGMAN_WORDS)
def hangman_words(
    hangman_list: Table, hangman_strikes: Table, rules: FriendsRules, tiles: TileRules, language: Language
) -> Columns:
    """Give each word its points and its hardness."""
    game, words = Game.friends(rules, language.alphabet), hangman_list["word"].to_pylist()
    values = tile_values(tiles, language.alphabet)
    rounds = {word: strikes for word, *strikes in zip(*hangman_strikes.to_pydict().values(), strict=True)}
    allowed = {word: game.strikes_for(len(word)) for word in rounds}
    hardness = {word: sum(spent) / (len(spent) * allowed[word]) for word, spent in rounds.items()}
    return {
        **{name: hangman_list[name] for name in hangman_list.column_names},
        **{
            name: [rounds[word][place] if word in rounds else None for word in words]
            for place, name in enumerate(hangman_strikes.column_names[1:])
        },
        "distinct_letters": [len(set(word)) for word in words],
        "points": [points(word, values) for word in words],
        "is_playable": [word in rounds for word in words],
        "strikes_allowed": list(map(allowed.get, words)),
        "hardness": list(map(hardness.get, words)),
    }
