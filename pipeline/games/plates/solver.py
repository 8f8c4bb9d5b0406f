"""Answers about plates, from the tables. Each function returns what its command prints as JSON."""

import datetime
from collections.abc import Sequence
from itertools import islice
from os import PathLike
from random import Random

from pipeline.base.arguments import one_of, require_not_negative
from pipeline.base.errors import LexmillError
from pipeline.console import counted
from pipeline.games.plates.answers.story import difficulty_story
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.draws import drawable_pools, random_draws
from pipeline.games.plates.hooks.daily import DAILY
from pipeline.games.plates.learning.story import fitted_row
from pipeline.games.plates.rules import barred_sql, judge, parse_plate
from pipeline.languages import Language
from pipeline.store.query import Root, Row, Tables, open_tables

__all__ = ["check", "daily", "draw", "fit", "report", "schedule", "show", "solve"]

MAX_DRAWS = 1_000_000
REPORT_ROWS = 20
ORDERS = ("score", "shortest", "easiest")

Logs = str | PathLike[str] | Sequence[str | PathLike[str]]


def plate_of(text: str, tables: Tables) -> str:
    """A typed plate, as this build spells it."""
    return parse_plate(text, tables.rules(AnswerRules).length, tables.rules(Language).alphabet)


def solve(plate: str, *, limit: int = 0, order: str = "score", root: Root = None) -> list[Row]:
    """A plate's answers, each with its score and miles."""
    order = one_of(ORDERS, order, "an order")
    require_not_negative(limit=limit)
    tables = open_tables(root)
    plate = plate_of(plate, tables)
    if order == "easiest":
        return _easiest_first(plate, tables)[: limit or None]
    # They are stored by score, and DuckDB keeps a file's order through a filter.
    ordering = "" if order == "score" else "ORDER BY length(word), word"
    cut = f"LIMIT {limit:d}" if limit else ""
    return tables.rows(f"SELECT word, score, miles FROM answers WHERE puzzle = ? {ordering} {cut}", plate)


def _easiest_first(plate: str, tables: Tables) -> list[Row]:
    import numpy as np

    from pipeline.games.plates.answers.rating import pull, recall

    found = tables.arrays(
        """FROM answers JOIN (SELECT word, is_familiar, frequency FROM words) USING (word)
        WHERE puzzle = ? ORDER BY score DESC, word""",
        plate,
    )
    weights = recall(found["position_cost"], pull(found["frequency"], tables.rules(AnswerRules)))
    order = np.lexsort((-weights, ~found["is_familiar"]))
    columns = {name: found[name][order].tolist() for name in ("word", "score", "miles")}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def check(plate: str, word: str, *, root: Root = None) -> Row:
    """Whether the word answers the plate: its miles, or the reason that it does not."""
    tables = open_tables(root)
    plate = plate_of(plate, tables)
    rules = tables.rules(AnswerRules)
    judged = judge(
        plate,
        word,
        rules,
        lambda word: sum(
            tables.column("SELECT miles FROM answers WHERE puzzle = ? AND word = ?", plate, word)
        ),
        lambda word: any(tables.column(f"SELECT {barred_sql(rules)} FROM words WHERE word = ?", word)),
        tables.rules(Language).alphabet,
    )
    return {"accepted": judged.code is None, "miles": judged.miles, "reason": judged.reason}


def distances(plate: str, tables: Tables) -> list[Row]:
    """How many of a plate's answers travel each distance, with the most familiar hintable one."""
    return tables.rows(
        """SELECT miles, count(*) AS answer_count,
            first(word ORDER BY familiarity DESC, frequency DESC, word) FILTER (is_hintable) AS word
        FROM answers JOIN words USING (word) WHERE puzzle = ? GROUP BY miles ORDER BY miles DESC""",
        plate_of(plate, tables),
    )


def show(plate: str, *, root: Root = None) -> Row | None:
    """The plate's row of `puzzles` and how its difficulty came about, or None if it has no answer."""
    tables = open_tables(root)
    plate = plate_of(plate, tables)
    row = tables.row("FROM puzzles WHERE puzzle = ?", plate)
    if row is None:
        return None
    fitted = fitted_row(plate, tables)
    return row | {"fit": fitted, "explanation": " ".join(difficulty_story(row, fitted, tables))}


def draw(
    count: int = 1,
    *,
    seed: int | None = None,
    tier: int | None = None,
    unique: bool = False,
    root: Root = None,
) -> list[Row]:
    """Random puzzles, by the tiers' weights or from one tier."""
    if not 1 <= count <= MAX_DRAWS:
        raise LexmillError(f"the count must be from 1 to {MAX_DRAWS:,}.")
    pools = drawable_pools(open_tables(root), tier)
    drawn = list(islice(random_draws(pools, Random(seed), unique=unique), count))
    if len(drawn) < count:
        raise LexmillError(f"only {counted(len(drawn), 'different puzzle')} can be drawn. Ask for fewer.")
    return [{"puzzle": plate, "tier": tier} for plate, tier in drawn]


def daily(date: datetime.date | None = None, *, days: int = 1, root: Root = None) -> list[Row]:
    """The puzzles of `days` days from `date`, which is today unless given. The calendar's come first."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).starting(date, days)


def schedule(until: datetime.date, *, from_: datetime.date | None = None, root: Root = None) -> list[Row]:
    """Fix the plate of each day up to `until` that the calendar lacks, and give all those days."""
    from pipeline.calendar.days import Days

    return Days(DAILY, open_tables(root)).schedule(until, from_)


def report(logs: Logs = (), *, limit: int = REPORT_ROWS, root: Root = None) -> Row:
    """What play says about each tier, from these logs or else the workspace's own."""
    from pipeline.games.plates.learning.workflow import report_on

    require_not_negative(limit=limit)
    return report_on(_listed(logs), limit, open_tables(root))


def fit(logs: Logs = (), *, dry_run: bool = False, root: Root = None) -> Row:
    """Fit difficulty to play, and keep the fit for the next build if it is clearly better."""
    from pipeline.games.plates.learning.workflow import fit_to

    return fit_to(_listed(logs), open_tables(root), dry_run=dry_run)


def _listed(logs: Logs) -> Sequence[str | PathLike[str]]:
    return [logs] if isinstance(logs, str | PathLike) else logs
