"""Wordle advice, from the tables. Each function returns what its command prints as JSON."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pipeline.base.arguments import one_of, require_not_negative
from pipeline.base.errors import LexmillError
from pipeline.games.wordle.config import MAX_TURNS, STRATEGIES, TreeRules
from pipeline.games.wordle.hooks.daily import DAILY
from pipeline.store.query import Root, Row, open_tables

if TYPE_CHECKING:
    from pipeline.games.wordle.advice import Adviser

__all__ = ["benchmark", "daily", "grade", "schedule", "suggest"]

SUGGESTIONS = 5


def suggest(
    turns: Sequence[str] = (),
    *,
    strategy: str | None = None,
    hard: bool = False,
    limit: int = SUGGESTIONS,
    show_sensitive: bool = False,
    root: Root = None,
) -> Row:
    """The answers that fit turns such as "crane:00120" or "crane", "00120", and the best guesses to play next."""
    require_not_negative(limit=limit)
    adviser = open_adviser(strategy, hard, root, show_sensitive)
    return adviser.advise(adviser.board.parse_turns(_listed(turns)), limit)


def grade(
    guesses: Sequence[str],
    *,
    answer: str | None = None,
    hard: bool = False,
    show_sensitive: bool = False,
    root: Root = None,
) -> list[Row]:
    """For each guess of a finished game: the words left, the best guess, and skill and luck from 0 to 1."""
    from pipeline.games.wordle import grading

    return grading.grade(open_adviser(None, hard, root, show_sensitive), _listed(guesses), answer)


def benchmark(
    *,
    strategy: str,
    opener: str | None = None,
    hard: bool = False,
    width: int = 0,
    max_guesses: int | None = None,
    root: Root = None,
) -> Row:
    """Play every answer. If `optimal` finds no way to win them all in time, the figures are None."""
    from pipeline.games.wordle.scoreboard import every_game, scoreboard

    tables, strategy = open_tables(root), strategy.lower()
    max_guesses = tables.rules(TreeRules).max_guesses if max_guesses is None else max_guesses
    if not 1 <= max_guesses <= MAX_TURNS:
        raise LexmillError(f"the most guesses must be from 1 to {MAX_TURNS}.")
    require_not_negative(width=width)
    adviser = open_adviser(strategy, hard, tables)
    adviser.max_guesses = max_guesses
    opener = None if opener is None else adviser.allowed_guess(opener)
    return scoreboard(every_game(adviser, strategy, opener, width), max_guesses)


def daily(date: datetime.date | None = None, *, days: int = 1, root: Root = None) -> list[Row]:
    """The words of `days` days from `date`, which is today unless given. The calendar's come first."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).starting(date, days)


def schedule(until: datetime.date, *, from_: datetime.date | None = None, root: Root = None) -> list[Row]:
    """Fix the word of each day up to `until` that the calendar lacks, and give all those days."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).schedule(until, from_)


def open_adviser(strategy: str | None, is_hard: bool, root: Root, show_sensitive: bool = False) -> Adviser:
    from pipeline.games.wordle.advice import Adviser

    strategy = None if strategy is None else one_of(STRATEGIES, strategy, "a strategy")
    return Adviser(open_tables(root), strategy, is_hard, show_sensitive)


def _listed(texts: Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts
