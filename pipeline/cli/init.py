"""`lexmill init`."""

import click

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.command_line import Command, answer, json_option
from pipeline.config import for_language, template


@click.command("init", cls=Command, example="lexmill init my-game\nlexmill init mon-jeu --language fr")
@click.argument("folder", metavar="[DIR]", required=False)
@click.option(
    "--language", "code", metavar="CODE", default="en-US", help="en-US (the default), en-GB, fr, es or de."
)
@json_option
def command(folder: str | None, code: str, as_json: bool, root: str | None) -> None:
    """Start a workspace, with a config to edit."""
    workspace = Workspace.find(folder or root or ".")
    if workspace.config_file.exists():
        raise LexmillError(f"{workspace.config_file} exists already. Edit it, or name another folder.")
    config = for_language(code, workspace)
    for needed in (workspace.config_file.parent, workspace.raw / "dictionaries", workspace.raw / "corpora"):
        needed.mkdir(parents=True, exist_ok=True)
    workspace.config_file.write_text(template(config), "utf-8")
    summary = f"Workspace: {workspace.root}\nEdit configs/lexmill.toml there, then run `lexmill build`."
    answer({"workspace": str(workspace.root)}, as_json, lambda _: print(summary))
