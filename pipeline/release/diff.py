"""What changed between two builds. A game's `diff` module has `changes(old, new)`, and the TABLES it reads."""

from collections.abc import Iterator

from pipeline.base.workspace import Workspace
from pipeline.config import Values
from pipeline.console import shown
from pipeline.registry import hooks
from pipeline.release.calendars import calendar_changes
from pipeline.release.history import previous_build
from pipeline.store.compare import Compared, table_changes
from pipeline.store.manifest import Build, find_build
from pipeline.store.query import Row, Tables
from pipeline.store.upgrade import settings

WORDS = Compared("words", "word", {"score_changes": "score", "sensitivity_changes": "sensitivity"})


def diff(workspace: Workspace, old_id: str | None = None, new_id: str | None = None) -> Row:
    """By default, the current build against the one before it. A table that either lacks is not compared."""
    new_build = find_build(workspace, new_id)
    old_build = find_build(workspace, old_id) if old_id else previous_build(workspace, new_build)
    old, new = Tables(workspace, old_build), Tables(workspace, new_build)
    old_names, new_names = set(old_build.public_tables), set(new_build.public_tables)
    shared = old_names & new_names
    result: Row = {
        "old": old_build.id,
        "new": new_build.id,
        "config_changes": _config_changes(old_build, new_build),
    }
    result |= table_changes(old, new, WORDS)
    compared = {WORDS.table, *(name for name in old_names | new_names if name.endswith("_words"))}
    game_tables = sorted(compared & shared - {WORDS.table})
    for game in hooks("diff").values():
        result |= game.changes(old, new)
        compared.update(game.TABLES)
    result |= calendar_changes(old, new)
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
    cells = {name: _value(value) for name, value in case.items()}
    change = [f"{cells.pop('old')} -> {cells.pop('new')}"] if "new" in cells else []
    return " ".join([*cells.values(), *change])


def _value(value: object) -> str:
    return f"[{shown(value)}]" if isinstance(value, list) else shown(value) or "none"


def _config_changes(old: Build, new: Build) -> list[Row]:
    before, after = (dict(_settings(settings(build).values)) for build in (old, new))
    return [
        {"key": key, "old": before.get(key), "new": after.get(key)}
        for key in sorted(before.keys() | after.keys())
        if before.get(key) != after.get(key)
    ]


def _settings(table: Values, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        yield from _settings(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _game_words(old: Tables, new: Tables, table: str) -> Iterator[Row]:
    if old.build.manifest.tables[table].checksum != new.build.manifest.tables[table].checksum:
        before, after = (set(tables.column(f'SELECT word FROM "{table}"')) for tables in (old, new))
        if before != after:
            yield {"table": table, "added": sorted(after - before), "removed": sorted(before - after)}
