"""The play log, as its readers know it."""

from pathlib import Path

from pipeline.games.plates.play.log import play_folder
from pipeline.workspace import Workspace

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
    return play_folder(workspace) / "plays.jsonl"
