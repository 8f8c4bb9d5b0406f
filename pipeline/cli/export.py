"""`lexmill export`."""

from pathlib import Path

import click

from pipeline.command_line import Command, answer, json_option
from pipeline.console import note
from pipeline.release.export import export, formats
from pipeline.store.query import open_tables


@click.command(
    "export",
    cls=Command,
    example="lexmill export --format site site\nlexmill export --format json plates.json",
)
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--format", "kind", type=click.Choice(list(formats()), case_sensitive=False), required=True)
@click.option(
    "--build", metavar="ID", help="Export this build, even if edits or settings have changed since."
)
@click.option("--definitions", is_flag=True, help="Add definitions to a JSON bundle or a site.")
@click.option(
    "--force", is_flag=True, help="Overwrite files that no export wrote, or that were edited since."
)
@json_option
def command(
    out: Path, kind: str, build: str | None, definitions: bool, force: bool, as_json: bool, root: str | None
) -> None:
    """Export a build to OUT, which is one file or a folder."""
    tables = open_tables(root, build)
    note(f"Workspace: {tables.workspace.root}")
    done = export(
        tables, kind, out, ["definitions"] if definitions else [], is_chosen=bool(build), force=force
    )
    answer(done, as_json, lambda _: print(f"Exported build {done['build']} to {done['path']}"))
