"""The kept builds, and returning to one of them."""

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.registry import counted_tables
from pipeline.store.current import current_folder, make_current
from pipeline.store.locks import turn
from pipeline.store.manifest import Build, find_build, kept_builds
from pipeline.store.query import Row
from pipeline.store.verify import require_whole


def list_builds(workspace: Workspace) -> list[Row]:
    """Newest first. A count is None if the build lacks that table."""
    return [
        {
            "build": build.id,
            "created": build.manifest.created,
            "is_current": build.folder.resolve() == current_folder(workspace),
            "previous": build.manifest.previous,
            **{
                name: build.manifest.tables[name].rows if name in build.manifest.tables else None
                for name in counted_tables()
            },
            "tables": build.public_tables,
        }
        for build in kept_builds(workspace)
    ]


def previous_build(workspace: Workspace, build: Build) -> Build:
    """The one that was current when this one was made."""
    for kept in kept_builds(workspace):
        if kept.id == build.manifest.previous:
            return kept
    problem = (
        f"the build before {build.id} is no longer kept"
        if build.manifest.previous
        else f"there is no build before {build.id}"
    )
    raise LexmillError(f"{problem}. Name one from `lexmill builds list`.")


def roll_back(workspace: Workspace, build: str | None = None) -> Row:
    """Make an earlier build the current one. Nothing is deleted, so another rollback can undo it."""
    find_build(workspace, build)  # before the lock, which would make folders in a mistyped workspace
    with turn(workspace, "build"):
        target = find_build(workspace, build) if build else previous_build(workspace, find_build(workspace))
        require_whole(target)
        left = next((row for row in list_builds(workspace) if row["is_current"]), None)
        make_current(workspace, target.id, is_chosen=True)
    return {
        "build": target.id,
        "replaced": left and left["build"],
        "missing_tables": sorted(set(left["tables"]) - set(target.manifest.tables)) if left else [],
    }
