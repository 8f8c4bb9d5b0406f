"""What a maker should hear after a build."""

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.games.plates.calendar_file import calendar_path
from pipeline.store.manifest import Build


def notices(workspace: Workspace, build: Build) -> list[str]:
    if "puzzles" not in build.manifest.tables or not calendar_path(workspace).exists():
        return []
    from pipeline.games.plates.scheduling import calendar_of, faults
    from pipeline.store.query import Tables

    tables = Tables(workspace, build)
    try:
        return faults(calendar_of(tables), tables)
    except LexmillError as error:  # the tables are sound, and already published
        return [f"The calendar was not checked: {error}"]
