"""`lexmill init`."""

import click

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import DEFAULTS, Workspace
from pipeline.command_line import Command, answer, json_option
from pipeline.config import language_code

FIRST_FILES = DEFAULTS.with_name("first")
USUAL_LANGUAGE = "en-US"


@click.command(
    "init",
    cls=Command,
    help=f"Start a workspace, with a short config to edit.\n\n\b\nEvery setting is explained in {DEFAULTS}",
    example="lexmill init my-game\nlexmill init mon-jeu --language fr",
)
@click.argument("folder", metavar="[DIR]", required=False)
@click.option(
    "--language",
    "code",
    metavar="CODE",
    default=USUAL_LANGUAGE,
    show_default=True,
    help="Such as en-GB, fr or pl.",
)
@json_option
def command(folder: str | None, code: str, as_json: bool, root: str | None) -> None:
    workspace = Workspace.find(folder or root or ".")
    if workspace.config_file.exists():
        raise LexmillError(f"{workspace.config_file} exists already. Edit it, or name another folder.")
    config = _first("lexmill.toml").replace(USUAL_LANGUAGE.encode(), language_code(code, workspace).encode())
    for needed in (workspace.config_file.parent, workspace.raw / "dictionaries", workspace.raw / "corpora"):
        needed.mkdir(parents=True, exist_ok=True)
    workspace.config_file.write_bytes(config)
    if not (makefile := workspace.root / "Makefile").exists():
        makefile.write_bytes(_first("Makefile"))
    with (workspace.root / ".gitignore").open("ab") as ignored:  # a project's own lines stay
        ignored.write(b"\n" * bool(ignored.tell()) + _first("gitignore"))
    summary = f"Workspace: {workspace.root}\nEdit configs/lexmill.toml there, then run `lexmill build`."
    answer({"workspace": str(workspace.root)}, as_json, lambda _: print(summary))


def _first(name: str) -> bytes:
    return (FIRST_FILES / name).read_bytes()
