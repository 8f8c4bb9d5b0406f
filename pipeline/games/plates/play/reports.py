"""Players' reports of missing words, in a file that `words triage` reads."""

import csv
import io
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.base.versions import require_known_format
from pipeline.base.workspace import Workspace
from pipeline.games.plates.play.log import play_folder, timestamp

FORMAT_VERSION = 1
REPORT_COLUMNS = ("word", "plate", "time", "build", "format_version")


def report_missing(workspace: Workspace, word: str, plate: str, build: str) -> Path:
    """Add a row to the reports. The file is written afresh, since a spreadsheet may have saved it its own way."""
    from filelock import FileLock

    path = play_folder(workspace) / "reports.tsv"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(".reports.lock")):
        header, *rows = _read_reports(path)
        report = dict(
            zip(REPORT_COLUMNS, (word, plate, timestamp(), build, str(FORMAT_VERSION)), strict=True)
        )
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
