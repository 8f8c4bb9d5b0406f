"""Exporting a build in one of the formats that the games offer."""

from collections.abc import Collection, Iterator
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace, user_path
from pipeline.exporting.formats import FORMAT_VERSION, Format
from pipeline.registry import hooks
from pipeline.store.files import replacing
from pipeline.store.query import Row, Tables
from pipeline.store.verify import require_whole


def formats() -> dict[str, Format]:
    """The first game to offer a name keeps it."""
    found: dict[str, Format] = {}
    for exports in hooks("exports").values():
        found |= {name: offered for name, offered in exports.FORMATS.items() if name not in found}
    return found


def export(tables: Tables, kind: str, out: Path, options: Collection[str] = ()) -> Row:
    """`options` names the further parts that are wanted, such as "definitions"."""
    named, chosen = user_path(out), formats()[kind]
    out = named.resolve()
    for table in (chosen.needs, *options):
        if not tables.has(table):
            raise LexmillError(f"build {tables.build.id} has no {table}. Run `lexmill build` first.")
    _spare_the_workspace(tables.workspace, named.parent.resolve() / named.name, chosen)
    if out.exists():
        _require_replaceable(out, kind, chosen)
    require_whole(tables.build)
    with replacing(out) as draft:
        chosen.write(tables, draft, **{option: option in options for option in chosen.options})
    return {"path": str(out), "format": kind, "format_version": FORMAT_VERSION, "build": tables.build.id}


def _spare_the_workspace(workspace: Workspace, out: Path, chosen: Format) -> None:
    """Lexmill's own folders take no export, and in the rest of the workspace one replaces only another."""

    def is_within(folder: Path) -> bool:
        """A link counts both where it stands and where it leads."""
        return any(path.is_relative_to(folder.resolve()) for path in (out, out.resolve()))

    for folder, what in (
        (workspace.processed, "the builds"),
        (workspace.raw, "the build's inputs"),
        (workspace.config_file.parent, "the build's inputs"),
        (workspace.root / "data" / "play", "the records of play"),
    ):
        if is_within(folder):
            raise LexmillError(f"{out} is among {what}. Export to a path outside {folder}.")
    if chosen.recognises and is_within(workspace.root) and out.is_file() and out.stat().st_size:
        checks = [each.recognises for each in formats().values() if each.recognises]
        if not any(recognises(out) for recognises in checks):
            raise LexmillError(
                f"{out} is not an earlier export, so it stays. Name another file, or delete it."
            )


def _require_replaceable(out: Path, kind: str, chosen: Format) -> None:
    """A folder is replaced whole, so it must hold an earlier export or nothing."""
    if chosen.marker is None:
        if not out.is_file():
            raise LexmillError(f"{out} is not a file. Name the file to write, such as game.{kind}.")
    elif not out.is_dir():
        raise LexmillError(f"{out} is a file, but a {kind} export is a folder. Name a new folder.")
    elif Path.cwd().is_relative_to(out):
        raise LexmillError(f"a {kind} export replaces its folder, and you are in {out}. Name a new folder.")
    elif stranger := next(_strangers(out, chosen.contents if (out / chosen.marker).exists() else ()), None):
        raise LexmillError(f"{out} holds {stranger}, which the export would delete. Name a new folder.")


def _strangers(folder: Path, contents: Collection[str], within: str = "") -> Iterator[str]:
    for path in sorted((folder / within).iterdir()):
        name = path.relative_to(folder).as_posix()
        if path.is_dir() and any(each.startswith(f"{name}/") for each in contents):
            yield from _strangers(folder, contents, name)
        elif name not in contents and path.name != ".DS_Store":
            yield name
