"""A server's games on disk, in SQLite, so that they outlive it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pipeline.base.versions import require_known_format
from pipeline.base.workspace import Workspace
from pipeline.console import note

FORMAT_VERSION = 1
# With a write-ahead log, a commit outlives a killed process without waiting for the disk.
_SETUP = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS games (
        code TEXT PRIMARY KEY, build TEXT, is_open INTEGER, seen REAL, game TEXT, expires REAL
    );
    PRAGMA user_version = {FORMAT_VERSION};"""
# An update in place, where REPLACE would rewrite the index too.
_PUT = """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE
    SET build = excluded.build, is_open = excluded.is_open, seen = excluded.seen, game = excluded.game,
    expires = excluded.expires"""
_PATIENCE_SECONDS = 1


class Save(NamedTuple):
    code: str
    build: str
    is_open: bool
    seen: float  # by the lobby's clock
    game: str  # JSON


def saves_path(workspace: Workspace) -> Path:
    return workspace.play / "games.sqlite"


def open_builds(workspace: Workspace) -> set[str]:
    """The builds of the games that can still go on."""
    address = f"{saves_path(workspace).absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True, timeout=_PATIENCE_SECONDS)) as connection:
        rows = connection.execute("SELECT build FROM games WHERE is_open AND expires > ?", [time.time()])
        return {build for [build] in rows}


class Saves:
    """A file that cannot be used ends no game: the server's terminal says so, and play goes on in memory."""

    def __init__(self, workspace: Workspace, keep_days: float) -> None:
        self.path = saves_path(workspace)
        self._keep_seconds = keep_days * 24 * 60 * 60
        self._connection: sqlite3.Connection | None = None
        self._trouble: str | None = None

    def load(self) -> list[Save]:
        if not self.path.exists():
            return []
        self._run("DELETE FROM games WHERE expires <= ?", time.time())
        return [Save(*row) for row in self._run(f"SELECT {', '.join(Save._fields)} FROM games")]

    def put(self, save: Save) -> None:
        self._run(_PUT, *save, time.time() + self._keep_seconds)

    def remove(self, code: str) -> None:
        self._run("DELETE FROM games WHERE code = ?", code)

    def _run(self, sql: str, *parameters: object) -> list[Save]:
        try:
            self._connection = self._connection or self._connect()
            return self._connection.execute(sql, parameters).fetchall()
        except (sqlite3.Error, OSError) as error:
            if self._trouble != str(error):
                note(f"{self.path} cannot be used ({error}), so games will end when the server stops.")
            self._trouble = str(error)
            return []

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(
            self.path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        [version] = connection.execute("PRAGMA user_version").fetchone()
        require_known_format(self.path, version, FORMAT_VERSION)
        connection.executescript(_SETUP)
        return connection
