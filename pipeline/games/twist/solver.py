"""Answers about racks, from the tables. Each function returns what its command prints as JSON."""

import datetime
from random import Random

from pipeline.base.errors import LexmillError
from pipeline.base.letters import SHORTEST_WORD, sub_racks
from pipeline.config import Config
from pipeline.games.twist.config import RackRules, RoundRules
from pipeline.games.twist.hooks.daily import DAILY
from pipeline.games.twist.rules import IS_REQUIRED, parse_rack, scrambled
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Root, Row, Tables, open_tables

__all__ = ["daily", "deal", "schedule", "solve"]


def solve(rack: str, *, root: Root = None, wide: bool = False, show_sensitive: bool = False) -> list[Row]:
    """Every word of the dictionary that the rack holds, with its points, longest first.

    `wide` adds the wide list's words, which someone else's game may take. None is sensitive, unless asked for.
    """
    return as_solved(held_words(rack, open_tables(root), wide), show_sensitive)


def deal(*, level: int | None = None, seed: int | None = None, root: Root = None) -> Row:
    """A fair rack with its letters scrambled, from one level or from all."""
    tables, random = open_tables(root), Random(seed)
    level_count = len(tables.rules(RackRules).level_shares)
    if level is not None and not 1 <= level <= level_count:
        raise LexmillError(f"there is no level {level}. Levels run from 1 to {level_count}.")
    racks = tables.column(
        "SELECT rack FROM twist_racks WHERE level = coalesce(?, level) ORDER BY rack", level
    )
    if not racks:
        where = f" of level {level}" if level else ""
        raise LexmillError(f"no rack{where} is fair. Add words, or lower twist.min_familiar_words.")
    rack = random.choice(racks)
    [facts] = tables.rows(
        "SELECT level, word_count, familiar_count AS required_count, total_points FROM twist_racks WHERE rack = ?",
        rack,
    )
    words = held_words(rack, tables)
    unwanted = [row["word"] for row in words if row["is_sensitive"] or len(row["word"]) == len(rack)]
    seconds = Config.load(tables.workspace).section(RoundRules).round_seconds
    return {"rack": scrambled(rack, unwanted, random), **facts, "seconds": seconds}


def daily(date: datetime.date | None = None, *, days: int = 1, root: Root = None) -> list[Row]:
    """The racks of `days` days from `date`, which is today unless given. The calendar's come first."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).starting(date, days)


def schedule(until: datetime.date, *, from_: datetime.date | None = None, root: Root = None) -> list[Row]:
    """Fix the rack of each day up to `until` that the calendar lacks, and give all those days."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).schedule(until, from_)


def held_words(rack: str, tables: Tables, wide: bool = False) -> list[Row]:
    """The rows of `solve`, with what a game needs to show them."""
    rack = parse_rack(rack, tables.rules(Language).alphabet)
    held = "WHERE alphagram IN (SELECT unnest($1::VARCHAR[]))"
    sql = f"""SELECT word, points, NOT is_clean AS is_sensitive,
        is_hintable, {IS_REQUIRED} AS is_required, true AS in_dictionary FROM twist_words {held}"""
    if wide:
        sql += f" UNION ALL SELECT word, points, NOT is_clean, false, false, false FROM _twist_wide {held}"
    rows = tables.rows(
        f"FROM ({sql}) ORDER BY length(word) DESC, word", sorted(sub_racks(rack, SHORTEST_WORD, len(rack)))
    )
    spelled = spellings(tables, (row["word"] for row in rows))
    return [row | {"spelling": spelled.get(row["word"], row["word"])} for row in rows]


def as_solved(rows: list[Row], show_sensitive: bool) -> list[Row]:
    return [
        {"word": row["word"], "points": row["points"]}
        for row in rows
        if show_sensitive or not row["is_sensitive"]
    ]
