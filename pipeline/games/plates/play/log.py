"""What play leaves in the workspace: a log of the puzzles played, and reports of missing words."""

import csv
import io
from collections import deque
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from pipeline.console import note
from pipeline.errors import LexmillError, require_known_format
from pipeline.formats import require_known_json
from pipeline.games.plates.play.engine import Game, Puzzle, Turn
from pipeline.text import decode
from pipeline.workspace import Workspace

FORMAT_VERSION = 1
REPORT_COLUMNS = ("word", "plate", "time", "build", "format_version")


def play_folder(workspace: Workspace) -> Path:
    return workspace.root / "data" / "play"


class PlayLog:
    """One JSON line for each puzzle that a person played. Many processes may append at once."""

    def __init__(self, workspace: Workspace, *, is_on: bool) -> None:
        self.path = play_folder(workspace) / "plays.jsonl"
        self._is_on = is_on
        if is_on and self.path.exists():
            self._check_last_line()

    def record(self, game: Game, puzzle: Puzzle, turn: Turn) -> None:
        if not self._is_on:
            return
        row = {
            "format_version": FORMAT_VERSION,
            "time": _now(),
            "build": game.deck.build,
            "mode": game.mode,
            "plate": puzzle.plate,
            "tier": puzzle.tier,
            "outcome": turn.outcome,
            "word": turn.word,
            "miles": turn.miles,
            "seconds": turn.seconds,
        }
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab", buffering=0) as file:
                file.write(msgspec.json.encode(row) + b"\n")
        except OSError as error:  # a full disk should not end a game
            note(f"{self.path}: {error.strerror}. This puzzle was not logged.")

    def _check_last_line(self) -> None:
        with self.path.open("rb") as file:
            last_lines = deque(((number, line) for number, line in enumerate(file, 1) if line.strip()), 1)
        for number, line in last_lines:
            try:
                require_known_json(line.decode("utf-8-sig"), self.path, FORMAT_VERSION)
            except (msgspec.DecodeError, UnicodeDecodeError):
                raise LexmillError(
                    f"{self.path}, line {number}, is not a play in UTF-8 JSON. Mend it, or move the file."
                ) from None
            if not line.endswith(b"\n"):
                with self.path.open("ab") as file:
                    file.write(b"\n")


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
