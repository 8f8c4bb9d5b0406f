"""The plate game's part of `builds diff`."""

from datetime import date, datetime

from pipeline.games.plates import solver
from pipeline.games.plates.answers.accepted import answer_words
from pipeline.games.plates.learning.story import fit_changes
from pipeline.games.plates.scheduling import calendar_of, unanswered
from pipeline.store.compare import Compared, both_have, table_changes, value_changes
from pipeline.store.query import Row, Tables

DAYS_AHEAD = 365
TABLES = ("puzzles",)
PUZZLES = Compared(
    "puzzles",
    "puzzle",
    {"tier_changes": "tier", "best_word_changes": "best_word", "drawable_changes": "is_drawable"},
)


def changes(old: Tables, new: Tables) -> Row:
    is_compared = both_have(old, new, "puzzles")
    before, after = (set(answer_words(tables)["word"] if is_compared else []) for tables in (old, new))
    lost = unanswered(calendar_of(new), new) if new.has("puzzles") else {}
    fits = {"fit_changes": fit_changes(old, new) if is_compared else []}
    return (
        fits
        | table_changes(old, new, PUZZLES)
        | {
            "answer_words_added": sorted(after - before),
            "answer_words_removed": sorted(before - after),
            "daily_changes": _daily_changes(old, new) if is_compared else [],
            "scheduled_without_answers": [{"date": str(day), "puzzle": plate} for day, plate in lost.items()],
        }
    )


def _daily_changes(old: Tables, new: Tables) -> list[Row]:
    """From the day of the later build, so that the same two builds always give the same list."""
    first = max(datetime.fromisoformat(tables.build.manifest.created).date() for tables in (old, new))
    return value_changes(_dailies(old, first), _dailies(new, first), "date")


def _dailies(tables: Tables, first: date) -> dict[str, str]:
    if not tables.row("FROM tiers WHERE drawable_count > 0 AND draw_weight > 0"):
        return {}
    return {row["date"]: row["puzzle"] for row in solver.daily(first, days=DAYS_AHEAD, root=tables)}
