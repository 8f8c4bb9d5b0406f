"""Making a finished build the current one, so that no reader ever sees half of it."""

import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from pipeline.base.interrupts import cleaning
from pipeline.base.workspace import Workspace
from pipeline.config import Positive, Section, Weight
from pipeline.store.current import current_folder, make_current
from pipeline.store.files import flush
from pipeline.store.manifest import MANIFEST, Build, Manifest, kept_builds


class Retention(Section, frozen=True):
    TABLE = "build"
    keep: Positive
    keep_hours: Weight


@contextmanager
def staging(workspace: Workspace) -> Iterator[Path]:
    """An empty folder to build in, gone afterwards unless it was published. Needs the build's turn."""
    _sweep(workspace)
    folder = workspace.builds / ".staging"
    folder.mkdir(parents=True)
    with cleaning(lambda: _sweep(workspace)):
        yield folder


def publish(workspace: Workspace, folder: Path, manifest: Manifest) -> Build:
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")
    for path in folder.iterdir():
        flush(path)
    build = Build(folder.rename(workspace.builds / manifest.build), manifest)
    make_current(workspace, build.id)
    return build


def prune(workspace: Workspace, retention: Retention, in_use: Collection[str]) -> None:
    now = datetime.now(UTC)
    for build in kept_builds(workspace)[retention.keep :]:
        age = now - datetime.fromisoformat(build.manifest.created)
        is_needed = build.id in in_use or build.folder.resolve() == current_folder(workspace)
        if age >= timedelta(hours=retention.keep_hours) and not is_needed:
            with suppress(PermissionError):  # Windows keeps a folder in which a file is open
                build.folder.rename(workspace.builds / f".pruned-{build.id}")
    _sweep(workspace)


def _sweep(workspace: Workspace) -> None:
    """Hidden folders are builds that were never finished, or are on their way out."""
    for folder in workspace.builds.glob(".*/"):
        shutil.rmtree(folder, ignore_errors=True)
