"""What play leaves in the workspace: a log of the puzzles played, and reports of missing words."""

import codecs
import csv
import io
import os
from collections import deque
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from pipeline.console import note
from pipeline.errors import LexmillError, require_known_format
from pipeline.formats import require_known_json
from pipeline.games.plates.play.state import Player, Puzzle, State
from pipeline.text import decode
from pipeline.workspace import Workspace

FORMAT_VERSION = 1
REPORT_COLUMNS = ("word", "plate", "time", "build", "format_version")


def play_folder(workspace: Workspace) -> Path:
    return workspace.root / "data" / "play"


def play_line(state: State, puzzle: Puzzle, player: Player) -> bytes:
    """The log's line for the turn that this player has just taken."""
    turn = player.effort.turn
    assert turn
    row = {
        "format_version": FORMAT_VERSION,
        "time": _now(),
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
        self.path = play_folder(workspace) / "plays.jsonl"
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
    file = os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT, 0o666)
    try:
        size = os.lseek(file, 0, os.SEEK_END)
        is_unfinished = size > 0 and os.pread(file, 1, size - 1) != b"\n"
        os.write(file, b"\n" * is_unfinished + line)
    finally:
        os.close(file)


def report_missing(workspace: Workspace, word: str, plate: str, build: str) -> Path:
    """Add a row to the reports. The file is written afresh, since a spreadsheet may have saved it its own way."""
    from filelock import FileLock

    path = play_folder(workspace) / "reports.tsv"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(".reports.lock")):
        header, *rows = _read_reports(path)
        report = dict(zip(REPORT_COLUMNS, (word, plate, _now(), build, str(FORMAT_VERSION)), strict=True))
        draft = path.with_name(".reports.tsv")
        with draft.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter="\t", lineterminator="\n")
            writer.writerows([header, *rows, [report.get(column, "") for column in header]])
        draft.replace(path)
    return path


def _read_reports(path: Path) -> list[list[str]]:
    text = decode(path.read_bytes(), path) if path.exists() else ""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter="\t", strict=True)
    try:
        rows = [row for row in reader if "".join(row).strip()]
    except csv.Error as error:
        raise LexmillError(f"{path} cannot be read ({error}). Mend it, or move it.") from None
    header, *reports = rows or [list(REPORT_COLUMNS)]
    header = [column.strip().lower() for column in header]
    if not {"word", "format_version"} <= set(header):
        raise LexmillError(f"{path} must start with the tab-separated columns {', '.join(REPORT_COLUMNS)}.")
    for report in reports:
        if (version := dict(zip(header, report, strict=False)).get("format_version", "")).isdecimal():
            require_known_format(path, int(version), FORMAT_VERSION)
    return [header, *reports]


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
