"""From a workspace and the names of some logs to a report or a fit."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from pipeline.base.errors import LexmillError
from pipeline.base.extras import require_extra
from pipeline.base.workspace import user_path
from pipeline.config import Config
from pipeline.console import counted, note, shown
from pipeline.games.plates.learning import reporting
from pipeline.games.plates.learning.config import LearningRules
from pipeline.games.plates.learning.logs import Log
from pipeline.games.plates.play.log import own_log
from pipeline.languages import Language
from pipeline.sources.files import files_in
from pipeline.store.query import Row, Tables

Paths = Sequence[str | PathLike[str]]
NOTED_MOST = 5


def report_on(logs: Paths, limit: int, tables: Tables) -> Row:
    log, puzzles, rules = _opened(logs, tables)
    return reporting.report(log, puzzles, rules, limit) | _bad_rows(log)


def fit_to(logs: Paths, tables: Tables, *, dry_run: bool) -> Row:
    require_extra("stats", "plates fit")
    from pipeline.games.plates.learning import fitting

    log, puzzles, rules = _opened(logs, tables)
    return fitting.fit(log, puzzles, rules, tables, dry_run=dry_run) | _bad_rows(log)


def _opened(logs: Paths, tables: Tables) -> tuple[Log, Mapping[str, Any], LearningRules]:
    rules = Config.load(tables.workspace).section(LearningRules)
    puzzles = tables.arrays("FROM puzzles ORDER BY puzzle")
    if not len(puzzles["puzzle"]):
        raise LexmillError("this build has no puzzles. Add words, and run `lexmill build puzzles`.")
    log = Log(_files(logs, tables), puzzles["puzzle"], tables.rules(Language).alphabet)
    named = [f"{row['file']}, line {row['line']}: {row['reason']}." for row in log.bad_rows[:NOTED_MOST]]
    if named and log.plays.empty:
        raise LexmillError(f"no row is a play of this build ({log.bad_count:,} read). {shown(named[0])}")
    if named:
        more = ["--json names more of them."] * (log.bad_count > NOTED_MOST)
        note("\n  ".join([f"Left out {counted(log.bad_count, 'bad row')}:", *map(shown, named), *more]))
    return log, puzzles, rules


def _files(logs: Paths, tables: Tables) -> list[Path]:
    """A folder stands for the files in it, and no name at all for the workspace's own log."""
    paths = list(map(user_path, logs))
    if paths:
        files = [file for path in paths for file in (files_in(path) if path.is_dir() else [path])]
        return list({file.resolve(): file for file in files}.values())
    if own_log(tables.workspace).exists():
        return [own_log(tables.workspace)]
    note(f"Nothing has been played yet: there is no {own_log(tables.workspace)}. Play, or name a log.")
    return []


def _bad_rows(log: Log) -> Row:
    return {"bad_row_count": log.bad_count, "bad_rows": log.bad_rows}
