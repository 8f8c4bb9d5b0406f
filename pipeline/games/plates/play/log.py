"""The log of the puzzles that people played."""

import codecs
import os
from collections import deque
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.versions import require_known_json
from pipeline.base.workspace import Workspace
from pipeline.console import note
from pipeline.games.plates.play.state import Player, Puzzle, State

FORMAT_VERSION = 1
# The keys of a line, with their types in SQL.
COLUMNS = {
    "format_version": "INTEGER",
    "time": "TIMESTAMP",
    "build": "VARCHAR",
    "mode": "VARCHAR",
    "plate": "VARCHAR",
    "tier": "INTEGER",
    "outcome": "VARCHAR",
    "word": "VARCHAR",
    "miles": "INTEGER",
    "seconds": "DOUBLE",
    "game": "VARCHAR",
    "seat": "VARCHAR",
    "time_limit": "DOUBLE",
    "rejected": "INTEGER",
    "refused": "VARCHAR[]",
}


def own_log(workspace: Workspace) -> Path:
    return workspace.play / "plays.jsonl"


def play_line(state: State, puzzle: Puzzle, player: Player) -> bytes:
    """The log's line for the turn that this player has just taken."""
    turn = player.effort.turn
    assert turn
    row = {
        "format_version": FORMAT_VERSION,
        "time": timestamp(),
        "build": state.build,
        "mode": state.mode,
        "plate": puzzle.plate,
        "tier": puzzle.tier,
        "outcome": turn.outcome,
        "word": turn.word,
        "miles": turn.miles,
        "seconds": turn.seconds,
        "game": state.id,
        "seat": player.id,
        "time_limit": state.seconds,
        "rejected": player.effort.rejected,
        "refused": player.effort.refused,
    }
    return msgspec.json.encode(row) + b"\n"


class PlayLog:
    """One JSON line for each puzzle that a person played. Many processes may append at once."""

    def __init__(self, workspace: Workspace, *, is_on: bool) -> None:
        self.path = own_log(workspace)
        self._is_on = is_on
        if is_on and self.path.exists():
            self._check_last_lines()

    def record(self, state: State, puzzle: Puzzle, player: Player) -> None:
        self.append(play_line(state, puzzle, player))

    def append(self, line: bytes) -> None:
        if not self._is_on:
            return
        try:
            try:
                _append_line(self.path, line)
            except FileNotFoundError:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                _append_line(self.path, line)
        except OSError as error:  # a full disk should not end a game
            note(f"{self.path}: {error.strerror}. This puzzle was not logged.")

    def _check_last_lines(self) -> None:
        """A crash can tear the last line. The one before it then tells the format."""
        with self.path.open("rb") as file:
            if file.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
                raise LexmillError(f"{self.path} is in UTF-16. Save it as UTF-8, or move it.")
            last_lines = deque(((number, line) for number, line in enumerate(file, 1) if line.strip()), 2)
        for number, line in reversed(last_lines):
            try:
                return require_known_json(line.decode("utf-8-sig"), self.path, FORMAT_VERSION)
            except (msgspec.DecodeError, UnicodeDecodeError):
                note(
                    f"warning: {self.path}, line {number}, is not a whole play. It stays, and new plays follow it."
                )
        return None


def _append_line(path: Path, line: bytes) -> None:
    """In one write, after ending any torn line. A file object would double the system calls of every turn."""
    file = os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o666)
    try:
        os.lseek(file, max(0, os.lseek(file, 0, os.SEEK_END) - 1), os.SEEK_SET)
        is_unfinished = os.read(file, 1) not in (b"", b"\n")
        os.write(file, b"\n" * is_unfinished + line)
    finally:
        os.close(file)


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
