"""Guessing and setting words, from the tables. Each function returns what its command prints as JSON."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from pipeline import console
from pipeline.config import Config
from pipeline.errors import LexmillError, one_of, require_not_negative
from pipeline.games.hangman.config import (
    FriendsRules,
    PlaySettings,
    StrategySettings,
    TileRules,
)
from pipeline.games.hangman.referee import openings, play
from pipeline.games.hangman.rules import Game, Position, parse_position
from pipeline.games.hangman.setting import Cost, parse_bonus, parse_cost, points
from pipeline.games.hangman.strategies import STRATEGIES, Chances, Guesser, common_weights
from pipeline.letters import A_TO_Z
from pipeline.store.query import Root, Row, Tables, open_tables

__all__ = ["benchmark", "make", "solve"]

RULES = ("friends", "classic")
_LIKELIEST_FIRST = "ORDER BY frequency DESC, word"


def solve(
    template: str, *, wrong: str = "", strategy: str = "search", rules: str = "friends", root: Root = None
) -> Row:
    """The next letter, each letter's chance, and the candidates, likeliest first.

    `strategy` in the result is the one that chose: "ngram" when no candidate is left. `sensitive` lists the
    candidates that a game should not show. `guess` is None once the template has no blank.
    """
    tables = open_tables(root)
    position = parse_position(template, wrong, _game(rules, tables))
    rows = tables.rows(
        f"""SELECT word, frequency, sensitivity FROM hangman_words
        WHERE length = ? AND regexp_full_match(word, ?) {_LIKELIEST_FIRST}""",
        len(position.template),
        "".join(f"[{letters}]" for letters in position.slots()),
    )
    candidates = [row["word"] for row in rows]
    guesser = _guesser(strategy, rules, rows, tables, only=position)
    chances = {} if position.is_won else guesser.chances(position, candidates)
    return {
        "guess": None if position.is_won else guesser.guess(position, candidates),
        "strategy": guesser.strategy_for(candidates),
        "strikes_left": position.strikes_left,
        "letters": [
            {"letter": letter, "chance": chance}
            for letter, chance in sorted(chances.items(), key=lambda pair: (-pair[1], pair[0]))
            if chance
        ],
        "candidates": candidates,
        "sensitive": [row["word"] for row in rows if row["sensitivity"]],
    }


def make(
    tiles: str,
    *,
    cost: str | Cost = "score",
    bonus: str | None = None,
    progress: int = 0,
    limit: int = 0,
    root: Root = None,
) -> list[Row]:
    """The words that the tiles make, highest cost first, then most points. None of them is sensitive.

    `cost` is a name, a mix such as "hard=50,score=1", or a function of the word's row of `hangman_words`,
    whose `points` then include the bonus. `progress` is the player's points so far.
    """
    tables = open_tables(root)
    settings, values = _play_settings(tables), tables.rules(TileRules).tile_values
    rack = A_TO_Z.parse_letters(tiles.replace(" ", ""), "the rack")
    if not 1 <= len(rack) <= settings.rack_size:
        raise LexmillError(f"a rack has 1 to {settings.rack_size} tiles, not {len(rack)}.")
    require_not_negative(limit=limit, progress=progress)
    value_of = cost if callable(cost) else parse_cost(cost)
    placed = None if bonus is None else parse_bonus(bonus, tables.rules(FriendsRules).max_length)
    needed = settings.coin_points - progress % settings.coin_points
    made = []
    for row in _words_from(rack, tables):
        word = row["word"]
        row["points"] = score = points(word, values, placed)
        made.append(
            {"word": word, "value": value_of(row), "points": score, "to_coins": max(needed - score, 0)}
        )
    made.sort(key=lambda row: (-row["value"], -row["points"], row["word"]))
    return made[: limit or None]


def benchmark(
    *,
    strategy: str = "search",
    secrets: Iterable[str] | None = None,
    rules: str = "friends",
    root: Root = None,
) -> Row:
    """Play a round for each secret, by default every word that the rules allow, guessing as `solve` does.

    `skipped` lists the secrets whose length the rules do not allow.
    """
    tables = open_tables(root)
    game = _game(rules, tables)
    rows = tables.rows(
        f"SELECT word, frequency FROM hangman_words WHERE length BETWEEN ? AND ? {_LIKELIEST_FIRST}",
        game.lengths[0],
        game.lengths[-1],
    )
    words = [row["word"] for row in rows]
    given = set(words if secrets is None else map(A_TO_Z.parse_word, secrets))
    playable = sorted(secret for secret in given if len(secret) in game.lengths)
    if not playable:
        raise LexmillError(f"there is no word to play: {game.length_rule}. Add some to the list.")
    guess, candidates = _guesser(strategy, rules, rows, tables).guess, openings(words, game)
    rounds = []
    with console.progress("Playing", len(playable)) as advance:
        for opening, alike in openings(playable, game).items():
            for finished in play(opening, alike, candidates.get(opening, []), guess):
                rounds.append(finished)
                advance(1)
    return {
        "wins": sum(finished.end.is_won for finished in rounds),
        "plays": {finished.secret: finished.guesses for finished in sorted(rounds)},
        "skipped": sorted(given.difference(playable)),
    }


def _play_settings(tables: Tables) -> PlaySettings:
    return Config.load(tables.workspace).section(PlaySettings)


def _game(rules: str, tables: Tables) -> Game:
    if one_of(RULES, rules, "a set of rules") == "classic":
        return Game.classic(_play_settings(tables).classic_strikes)
    return Game.friends(tables.rules(FriendsRules))


def _words_from(rack: str, tables: Tables) -> list[Row]:
    one_too_many = "|".join(".*".join(letter * (rack.count(letter) + 1)) for letter in set(rack))
    return tables.rows(
        """FROM hangman_words WHERE is_playable AND sensitivity = 0
        AND regexp_full_match(word, ?) AND NOT regexp_matches(word, ?)""",
        f"[{rack}]+",
        one_too_many,
    )


def _guesser(
    strategy: str, rules: str, rows: list[Row], tables: Tables, only: Position | None = None
) -> Guesser:
    """Given `only`, it reads just that position from the plan."""
    strategy, settings = one_of(STRATEGIES, strategy, "a strategy"), tables.rules(StrategySettings)
    frequencies = {row["word"]: row["frequency"] for row in rows}
    plan = _plan(tables, only) if (strategy, rules.lower()) == ("search", "friends") else {}
    model = cache(partial(_ngram_model, tables))
    return Guesser(
        strategy,
        common_weights(frequencies, settings) if strategy == "common" else None,
        lambda position: plan.get((position.template, position.wrong)),
        lambda position: model()(position),
        settings,
        _play_settings(tables).hint_steps,
    )


def _plan(tables: Tables, only: Position | None) -> dict[tuple[str, str], str]:
    rows = (
        tables.rows("FROM _hangman_plan WHERE template = ? AND wrong = ?", only.template, only.wrong)
        if only
        else tables.rows("FROM _hangman_plan")
    )
    return {(row["template"], row["wrong"]): row["guess"] for row in rows}


def _ngram_model(tables: Tables) -> Callable[[Position], Chances]:
    from pipeline.games.hangman.ngrams import Groups, NgramModel

    groups = Groups(**tables.arrays("FROM _hangman_ngrams"))
    return NgramModel(groups, _play_settings(tables).ngram_beam).chances
