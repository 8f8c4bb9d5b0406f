"""What changed between two builds. A game's `diff` module has `changes(old, new)`, and the TABLES it reads."""

from collections.abc import Iterator

from pipeline.console import shown
from pipeline.registry import parts
from pipeline.release.history import previous_build, public_tables
from pipeline.store.compare import Compared, table_changes
from pipeline.store.manifest import find_build
from pipeline.store.query import Row, Tables
from pipeline.workspace import Workspace

WORDS = Compared("words", "word", {"score_changes": "score", "sensitivity_changes": "sensitivity"})


def diff(workspace: Workspace, old_id: str | None = None, new_id: str | None = None) -> Row:
    """By default, the current build against the one before it. A table that either lacks is not compared."""
    new_build = find_build(workspace, new_id)
    old_build = find_build(workspace, old_id) if old_id else previous_build(workspace, new_build)
    old, new = Tables(workspace, old_build), Tables(workspace, new_build)
    old_names, new_names = set(public_tables(old_build)), set(public_tables(new_build))
    shared = old_names & new_names
    result: Row = {"old": old_build.id, "new": new_build.id} | table_changes(old, new, WORDS)
    compared = {WORDS.table, *(name for name in old_names | new_names if name.endswith("_words"))}
    game_tables = sorted(compared & shared - {WORDS.table})
    for game in parts("diff"):
        result |= game.changes(old, new)
        compared.update(game.TABLES)
    return result | {
        "game_words": [change for name in game_tables for change in _game_words(old, new, name)],
        "not_compared": sorted(compared - shared),
    }


def summary(changes: Row, limit: int) -> Iterator[str]:
    """A line for each kind of change, with its count and its first few cases."""
    yield f"From {changes['old']} to {changes['new']}"
    lists = {
        name: cases
        for name, cases in changes.items()
        if cases and name not in ("old", "new", "game_words", "not_compared")
    }
    for change in changes["game_words"]:
        lists |= {f"{change['table']} {how}": change[how] for how in ("added", "removed") if change[how]}
    for name, cases in lists.items():
        first = cases[: limit or None]
        more = ", ..." if len(first) < len(cases) else ""
        yield f"{name.replace('_', ' ')} ({len(cases):,}): {', '.join(map(_case, first))}{more}"
    if not lists:
        yield "Nothing that is compared differs."
    if changes["not_compared"]:
        yield f"Not compared, as a build lacks them: {', '.join(changes['not_compared'])}"


def _case(case: str | Row) -> str:
    if isinstance(case, str):
        return case
    key, old, new = (shown(value) or "none" for value in case.values())
    return f"{key} {old} -> {new}"


def _game_words(old: Tables, new: Tables, table: str) -> Iterator[Row]:
    if old.build.manifest.tables[table].checksum != new.build.manifest.tables[table].checksum:
        before, after = (set(tables.column(f'SELECT word FROM "{table}"')) for tables in (old, new))
        if before != after:
            yield {"table": table, "added": sorted(after - before), "removed": sorted(before - after)}
