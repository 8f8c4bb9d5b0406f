"""Guessing and setting words, from the tables. Each function returns what its command prints as JSON."""

import datetime
from collections.abc import Iterable

from pipeline import console
from pipeline.base.arguments import require_not_negative
from pipeline.base.errors import LexmillError
from pipeline.games.hangman.advice import Adviser, play_settings
from pipeline.games.hangman.config import FriendsRules, TileRules
from pipeline.games.hangman.hooks.daily import DAILY
from pipeline.games.hangman.referee import openings, play
from pipeline.games.hangman.setting import Cost, parse_bonus, parse_cost, points, tile_values
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Root, Row, Tables, open_tables

__all__ = ["benchmark", "daily", "make", "schedule", "solve"]


def solve(
    template: str,
    *,
    wrong: str = "",
    strategy: str = "auto",
    rules: str = "friends",
    root: Root = None,
    absent: str = "",
    show_sensitive: bool = False,
) -> Row:
    """The next letter, each letter's chance, and the words that fit, likeliest first.

    `absent` letters are ruled out at no cost in strikes. `strategy` in the result is the one that chose: "ngram"
    when no word is left. `candidates` are the dictionary's words, and `sensitive` those of them that a game
    should not show. `possible` is every word that the strategy weighs, less the `held_back` sensitive ones.
    `guess` is None once the template has no blank.
    """
    adviser = Adviser(open_tables(root), strategy, rules)
    return adviser.advise(adviser.position(template, wrong, absent), show_sensitive)


def make(
    tiles: str,
    *,
    cost: str | Cost = "score",
    bonus: str | None = None,
    progress: int = 0,
    limit: int = 0,
    root: Root = None,
    show_sensitive: bool = False,
) -> list[Row]:
    """The words that the tiles make, highest cost first, then most points. None is sensitive, unless asked for.

    `cost` is a name, a mix such as "hard=50,score=1", or a function of the word's row of `hangman_words`,
    whose `points` then include the bonus. `progress` is the player's points so far.
    """
    offer = offered(open_tables(root), tiles, cost, bonus, progress, limit, show_sensitive)
    return as_made(offer["words"])


def benchmark(
    *,
    strategy: str = "auto",
    secrets: Iterable[str] | None = None,
    rules: str = "friends",
    root: Root = None,
) -> Row:
    """Play a round for each secret, by default every word that the rules allow, guessing as `solve` does.

    `skipped` lists the secrets whose length the rules do not allow.
    """
    adviser = Adviser(open_tables(root), strategy, rules)
    game = adviser.game
    known = adviser.known("length BETWEEN $1 AND $2", game.lengths[0], game.lengths[-1])
    given = set(known.listed if secrets is None else map(game.alphabet.parse_word, secrets))
    playable = sorted(secret for secret in given if len(secret) in game.lengths)
    if not playable:
        raise LexmillError(f"there is no word to play: {game.length_rule}. Add some to the list.")
    guess, candidates = adviser.guesser(known).guess, openings(known.words, game)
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


def daily(date: datetime.date | None = None, *, days: int = 1, root: Root = None) -> list[Row]:
    """The words of `days` days from `date`, which is today unless given. The calendar's come first."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).starting(date, days)


def schedule(until: datetime.date, *, from_: datetime.date | None = None, root: Root = None) -> list[Row]:
    """Fix the word of each day up to `until` that the calendar lacks, and give all those days."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).schedule(until, from_)


def offered(
    tables: Tables,
    tiles: str,
    cost: str | Cost,
    bonus: str | None,
    progress: int,
    limit: int,
    show_sensitive: bool,
) -> Row:
    """The `words` of `make` with their spellings, and the sensitive words that would have stood among them."""
    settings, alphabet = play_settings(tables), tables.rules(Language).alphabet
    rack = alphabet.parse_letters("".join(tiles.split()), "the rack")
    if not 1 <= len(rack) <= settings.rack_size:
        raise LexmillError(f"a rack has 1 to {settings.rack_size} tiles, not {len(rack)}.")
    require_not_negative(limit=limit, progress=progress)
    value_of = cost if callable(cost) else parse_cost(cost)
    placed = None if bonus is None else parse_bonus(bonus, tables.rules(FriendsRules).max_length)
    needed = settings.coin_points - progress % settings.coin_points
    values, rows = tile_values(tables.rules(TileRules), alphabet), _words_from(rack, tables)
    spelled = spellings(tables, (row["word"] for row in rows))
    made: list[Row] = []
    for row in rows:
        word, is_sensitive = row["word"], row.pop("is_sensitive")
        row["points"] = score = points(word, values, placed)
        made.append(
            {"word": word, "value": value_of(row), "points": score, "to_coins": max(needed - score, 0)}
            | {"spelling": spelled.get(word, word), "is_sensitive": is_sensitive}
        )
    made.sort(key=lambda row: (-row["value"], -row["points"], row["word"]))
    shown = [row for row in made if show_sensitive or not row["is_sensitive"]][: limit or None]
    return {
        "words": shown,
        "held_back": 0 if show_sensitive else sum(row["is_sensitive"] for row in made[: limit or None]),
        "is_best_held_back": made[:1] != shown[:1],
    }


def as_made(words: list[Row]) -> list[Row]:
    return [{key: row[key] for key in ("word", "value", "points", "to_coins")} for row in words]


def _words_from(rack: str, tables: Tables) -> list[Row]:
    one_too_many = "|".join(".*".join(letter * (rack.count(letter) + 1)) for letter in set(rack))
    return tables.rows(
        """SELECT *, NOT is_clean AS is_sensitive FROM hangman_words
        WHERE is_playable AND (is_sensitive OR is_hintable)
        AND regexp_full_match(word, ?) AND NOT regexp_matches(word, ?)""",
        f"[{rack}]+",
        one_too_many,
    )
