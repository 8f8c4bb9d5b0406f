"""Exporting a build in one of the formats that the games offer."""

from collections.abc import Collection
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace, user_path
from pipeline.console import note
from pipeline.exporting.formats import FORMAT_VERSION, Format
from pipeline.languages import Language
from pipeline.languages.files import lacks_sensitive_words
from pipeline.registry import MAIN_LIST, hooks
from pipeline.release.folders import put_into
from pipeline.site.export import FORMATS as SITE_FORMATS
from pipeline.store.current import was_rolled_back
from pipeline.store.files import explaining_a_full_disk, move_into_place, scratch_beside
from pipeline.store.locks import turn
from pipeline.store.query import Row, Tables
from pipeline.store.verify import require_whole


def formats() -> dict[str, Format]:
    """The first game to offer a name keeps it."""
    found = dict(SITE_FORMATS)
    for exports in hooks("exports").values():
        found |= {name: offered for name, offered in exports.FORMATS.items() if name not in found}
    return found


def export(
    tables: Tables, kind: str, out: Path, options: Collection[str] = (), *, is_chosen: bool, force: bool
) -> Row:
    """`options` names the further parts that are wanted, such as "definitions"."""
    named, chosen = user_path(out), formats()[kind]
    out = named.resolve()
    for table in (chosen.needs, *options):
        if not tables.has(table):
            raise LexmillError(f"build {tables.build.id} has no {table}. Run `lexmill build` first.")
    _spare_the_workspace(tables.workspace, named.parent.resolve() / named.name)
    _require_replaceable(out, kind, chosen, force)
    require_whole(tables.build)
    if not is_chosen:
        _require_up_to_date(tables)
    _say_what_it_holds(tables)
    with (
        explaining_a_full_disk(out.parent, "Nothing was exported."),
        turn(tables.workspace, "export"),
        scratch_beside(out) as scratch,
    ):
        draft = scratch / "new"
        chosen.write(tables, draft, **{option: option in options for option in chosen.options})
        if chosen.is_folder:
            put_into(out, draft, force=force)
        else:
            move_into_place(draft, out)
    return {"path": str(out), "format": kind, "format_version": FORMAT_VERSION, "build": tables.build.id}


def _require_up_to_date(tables: Tables) -> None:
    from pipeline.runner.staleness import changes_since  # late, as it loads every stage

    if was_rolled_back(tables.workspace):
        note(f"Build {tables.build.id} was chosen by a rollback, so it lacks any later edits and settings.")
    elif changes := changes_since(tables.build, tables.workspace):
        raise LexmillError(
            f"the current build is out of date, as this has changed since: {', '.join(changes)}. "
            f"Run `lexmill build` first, or give --build {tables.build.id} to export it as it is."
        )


def _say_what_it_holds(tables: Tables) -> None:
    if warning := lacks_sensitive_words(tables.rules(Language), tables.workspace):
        note(warning)
    for name, paths in tables.build.manifest.overrides.words.items():
        which = "words" if name == MAIN_LIST else f"words for {name}"
        note(f"This build's {which} are those of --words {', '.join(paths)}, and not the configured ones.")


def _spare_the_workspace(workspace: Workspace, out: Path) -> None:
    """Lexmill's own folders take no export, and no export's folder holds them, as it is made to be published."""
    for folder, what in (
        (workspace.processed, "the builds"),
        (workspace.raw, "the build's inputs"),
        (workspace.config_file.parent, "the build's inputs"),
        (workspace.play, "the records of play"),
    ):
        # A link counts both where it stands and where it leads.
        if any(path.is_relative_to(folder.resolve()) for path in (out, out.resolve())):
            raise LexmillError(f"{out} is among {what}. Export to a path outside {folder}.")
        if folder.resolve().is_relative_to(out.resolve()):
            raise LexmillError(f"{out} holds {what}, which are private. Name a new folder or file.")


def _require_replaceable(out: Path, kind: str, chosen: Format, force: bool) -> None:
    if not out.exists():
        return
    if chosen.is_folder:
        if not out.is_dir():
            raise LexmillError(f"{out} is a file, but a {kind} export is a folder. Name a new folder.")
    elif not out.is_file():
        raise LexmillError(f"{out} is not a file. Name the file to write, such as game.{kind}.")
    elif out.stat().st_size and not (force or _is_export(out)):
        raise LexmillError(
            f"{out} is not an earlier export, or has been added to since, so it stays. "
            "Name another file, or give --force to overwrite it."
        )


def _is_export(path: Path) -> bool:
    return any(each.recognises(path) for each in formats().values() if each.recognises)
