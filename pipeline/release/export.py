"""Exporting a build in one of the formats that the games offer."""

from pathlib import Path

from pipeline.errors import LexmillError
from pipeline.exporting import FORMAT_VERSION, Format
from pipeline.registry import parts
from pipeline.release.history import require_whole
from pipeline.store.files import replacing
from pipeline.store.query import Row, Tables


def formats() -> dict[str, Format]:
    """The first game to offer a name keeps it."""
    found: dict[str, Format] = {}
    for exports in parts("exports"):
        found |= {name: offered for name, offered in exports.FORMATS.items() if name not in found}
    return found


def export(tables: Tables, kind: str, out: Path) -> Row:
    out, chosen = out.expanduser().resolve(), formats()[kind]
    if not tables.has(chosen.needs):
        raise LexmillError(f"build {tables.build.id} has no {chosen.needs}. Run `lexmill build` first.")
    if out.is_relative_to(tables.workspace.processed.resolve()):
        raise LexmillError(f"{out} is among the builds. Export to a path outside data/processed.")
    for inputs in (tables.workspace.raw, tables.workspace.config_file.parent):
        if out.is_relative_to(inputs.resolve()):
            raise LexmillError(f"{out} is among the build's inputs. Export to a path outside {inputs}.")
    if out.exists():
        _require_replaceable(out, kind, chosen)
    require_whole(tables.build)
    with replacing(out) as draft:
        chosen.write(tables, draft)
    return {"path": str(out), "format": kind, "format_version": FORMAT_VERSION, "build": tables.build.id}


def _require_replaceable(out: Path, kind: str, chosen: Format) -> None:
    """A folder is replaced whole, so it must hold an earlier export or nothing."""
    if chosen.marker is None:
        if not out.is_file():
            raise LexmillError(f"{out} is not a file. Name the file to write, such as game.{kind}.")
    elif not out.is_dir():
        raise LexmillError(f"{out} is a file, but a {kind} export is a folder. Name a new folder.")
    elif out == Path.cwd():
        raise LexmillError(f"a {kind} export replaces its folder, and you are in {out}. Name a new folder.")
    elif (held := {path.name for path in out.iterdir()} - {".DS_Store"}) and (
        strangers := held.difference(chosen.contents) if chosen.marker in held else held
    ):
        raise LexmillError(f"{out} holds {min(strangers)}, which the export would delete. Name a new folder.")
