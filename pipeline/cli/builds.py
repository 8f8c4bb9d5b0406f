"""`lexmill builds`."""

import click

from pipeline.base.workspace import Workspace
from pipeline.command_line import Group, answer, json_option, limit_option
from pipeline.console import counted, note, print_table
from pipeline.registry import counted_tables
from pipeline.release import diff as diffs
from pipeline.release.history import list_builds, roll_back
from pipeline.store.manifest import find_build
from pipeline.store.query import Row
from pipeline.store.verify import damaged_tables

command = Group(
    "builds", help="List, compare, verify and restore the kept builds.", example="lexmill builds diff"
)


@command.command("list", example="lexmill builds list")
@json_option
def list_(as_json: bool, root: str | None) -> None:
    """List the kept builds, newest first."""

    def show(rows: list[Row]) -> None:
        if rows:
            counts = [row | {"tables": len(row["tables"])} for row in rows]
            print_table(counts, ["build", "is_current", *counted_tables(), "tables"])

    workspace = Workspace.find(root)
    rows = list_builds(workspace)
    if not rows:
        note(f"No builds in {workspace.processed}. Run `lexmill build` first.")
    answer(rows, as_json, show, is_positive=bool(rows))


@command.command(example="lexmill builds diff --limit 20")
@click.argument("old", required=False)
@click.argument("new", required=False)
@limit_option(8)
@json_option
def diff(old: str | None, new: str | None, limit: int, as_json: bool, root: str | None) -> None:
    """Show what changed from OLD to NEW: by default, from the previous build to the current one."""
    changes = diffs.diff(Workspace.find(root), old, new)
    answer(changes, as_json, lambda _: print(*diffs.summary(changes, limit), sep="\n"))


@command.command(example="lexmill builds verify")
@click.argument("build", metavar="[ID]", required=False)
@json_option
def verify(build: str | None, as_json: bool, root: str | None) -> None:
    """Check that a build's tables are as they were written: by default, the current build's."""
    found = find_build(Workspace.find(root), build)
    damaged = damaged_tables(found)
    summary = (
        f"Build {found.id} has damaged tables: {', '.join(damaged)}. `lexmill build` makes them again."
        if damaged
        else f"Build {found.id} is whole: {counted(len(found.manifest.tables), 'table')} checked."
    )
    answer(
        {"build": found.id, "damaged": damaged}, as_json, lambda _: print(summary), is_positive=not damaged
    )


@command.command(example="lexmill builds rollback")
@click.argument("build", metavar="[ID]", required=False)
@json_option
def rollback(build: str | None, as_json: bool, root: str | None) -> None:
    """Make an earlier build the current one: by default, the previous build."""
    workspace = Workspace.find(root)
    note(f"Workspace: {workspace.root}")
    done = roll_back(workspace, build)
    if done["missing_tables"]:
        note(f"That build lacks {', '.join(done['missing_tables'])}.")
    summary = (
        f"Build {done['build']} is current. Your edits and config are still in place, so the next "
        f"`lexmill build` applies them again. To undo an edit, delete its line in {workspace.edits_file}."
    )
    if as_json:
        note(summary)
    answer(done, as_json, lambda _: print(summary))
