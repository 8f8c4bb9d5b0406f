"""A build's folder, and the manifest that says what it holds and where that came from."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.versions import require_known_json
from pipeline.base.workspace import Workspace
from pipeline.store.current import current_folder

FORMAT_VERSION = 2
MANIFEST = "manifest.json"


class TableRecord(msgspec.Struct, omit_defaults=True):
    rows: int
    checksum: str
    stage: str
    fingerprint: str
    crc32: int | None = msgspec.field(default=None, name="_crc32")  # quick enough for every read
    # For a table that was written in pieces: each one's key, and its number of row groups.
    pieces: list[tuple[str, int]] = msgspec.field(default=[], name="_pieces")


class SourceRecord(msgspec.Struct):
    stage: str
    name: str
    checksum: str
    licence: str


class Overrides(msgspec.Struct):
    """Command-line options that replaced part of the config for one build."""

    words: dict[str, list[str]]
    corpus: list[str]
    column: str | int | None = msgspec.field(default=None, name="_column")


class Manifest(msgspec.Struct):
    format_version: int
    build: str
    created: str  # UTC, ISO 8601
    previous: str | None  # the build that was current before this one
    tables: dict[str, TableRecord]
    sources: list[SourceRecord]
    overrides: Overrides
    config: dict[str, Any]
    # The columns, as SQL, of each table that only other languages make. It reads as empty.
    absent: dict[str, str] = msgspec.field(default={}, name="_absent")


class DamagedBuildError(LexmillError):
    """A manifest that cannot be read. A new build mends that, unlike a format that is too new."""


class Build(NamedTuple):
    folder: Path
    manifest: Manifest

    @classmethod
    def read(cls, folder: Path) -> Build:
        path = folder / MANIFEST
        try:
            data = path.read_bytes()
            require_known_json(data, path, FORMAT_VERSION)
            return cls(folder, msgspec.json.decode(data, type=Manifest))
        except (FileNotFoundError, NotADirectoryError, UnicodeDecodeError, msgspec.DecodeError):
            raise DamagedBuildError(f"{path} is missing or damaged. Run `lexmill build`.") from None

    @property
    def id(self) -> str:
        return self.manifest.build

    @property
    def public_tables(self) -> list[str]:
        return sorted(name for name in self.manifest.tables if not name.startswith("_"))

    def path(self, table: str) -> Path:
        return table_path(self.folder, table)


def table_path(folder: Path, table: str) -> Path:
    return folder / f"{table}.parquet"


def find_build(workspace: Workspace, build: str | None = None) -> Build:
    """A build by its id, or the current one."""
    if build not in (None, "current"):
        for kept in kept_builds(workspace):
            if kept.id == build:
                return kept
        raise LexmillError(f"no build {build!r} in {workspace.builds}. `lexmill builds list` shows them.")
    if not (folder := current_folder(workspace)):
        raise LexmillError(f"no tables in {workspace.processed}. Run `lexmill build` first.")
    return Build.read(folder)


def kept_builds(workspace: Workspace) -> list[Build]:
    """Every build that this version can read, newest first."""
    builds = []
    for manifest in workspace.builds.glob(f"[!.]*/{MANIFEST}"):
        with suppress(LexmillError):
            builds.append(Build.read(manifest.parent))
    return sorted(builds, key=lambda build: build.manifest.created, reverse=True)
