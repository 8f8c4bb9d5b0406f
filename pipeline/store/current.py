"""Which build is current. A small file says so, since Windows, exFAT and synced folders have no symbolic links.

The link `current` leads to the same build wherever links can be made, for people and programs that read Parquet.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from pipeline.base.versions import require_known_json
from pipeline.base.workspace import Workspace
from pipeline.store.files import replace_text

FORMAT_VERSION = 1


class Pointer(msgspec.Struct):
    format_version: int
    build: Annotated[str, msgspec.Meta(pattern=r"^[\w-]+$")]
    is_chosen: bool  # by a rollback, and so meant to differ from the edits and the config


def current_folder(workspace: Workspace) -> Path | None:
    """None if nothing has been built. The link serves where the file is missing or damaged."""
    if (pointer := _read(workspace)) and (folder := workspace.builds / pointer.build).is_dir():
        return folder.resolve()
    return workspace.current.resolve() if workspace.current.is_dir() else None


def was_rolled_back(workspace: Workspace) -> bool:
    return bool((pointer := _read(workspace)) and pointer.is_chosen)


def make_current(workspace: Workspace, build: str, *, is_chosen: bool = False) -> None:
    pointer, target = Pointer(FORMAT_VERSION, build, is_chosen), Path(workspace.builds.name, build)
    if pointer != _read(workspace):
        replace_text(_path(workspace), msgspec.json.encode(pointer).decode() + "\n")
    link, following = workspace.current, workspace.processed / ".next"
    if link.is_dir() and not link.is_symlink():  # zip and some copies unfold links
        link.rename(workspace.builds / f".unfolded-{build}")
    following.unlink(missing_ok=True)
    try:
        following.symlink_to(target, target_is_directory=True)
        following.replace(link)
    except OSError:  # better no link than one to another build
        for stale in (following, link):
            stale.unlink(missing_ok=True)


def _path(workspace: Workspace) -> Path:
    return workspace.processed / "current.json"


def _read(workspace: Workspace) -> Pointer | None:
    with suppress(FileNotFoundError, NotADirectoryError, UnicodeDecodeError, msgspec.DecodeError):
        data = _path(workspace).read_bytes()
        require_known_json(data, _path(workspace), FORMAT_VERSION)
        return msgspec.json.decode(data, type=Pointer)
    return None
