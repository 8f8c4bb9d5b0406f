"""Players' reports of missing words, in a file that `words triage` reads."""

from pathlib import Path

from pipeline.base.workspace import Workspace
from pipeline.games.plates.play.log import timestamp
from pipeline.sources.sheet import Sheet
from pipeline.store.files import replace_text
from pipeline.store.locks import turn

FORMAT_VERSION = 1
REPORT_COLUMNS = ("word", "plate", "time", "build", "format_version")


def report_missing(workspace: Workspace, word: str, plate: str, build: str) -> Path:
    path = workspace.play / "reports.tsv"
    report = dict(zip(REPORT_COLUMNS, (word, plate, timestamp(), build, FORMAT_VERSION), strict=True))
    with turn(workspace, "report"):
        sheet = Sheet.read(path, ("word", "format_version"), blank="\t".join(REPORT_COLUMNS))
        for _ in sheet.records(FORMAT_VERSION):  # which refuses a newer format
            pass
        replace_text(path, sheet.with_rows([report]))
    return path
