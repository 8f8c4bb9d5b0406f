"""Making a finished build the current one, so that no reader ever sees half of it."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from pipeline.base.interrupts import cleaning
from pipeline.base.workspace import Workspace
from pipeline.config import Positive, Section, Weight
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
        with path.open("rb+") as file:
            os.fsync(file.fileno())
    build = Build(folder.rename(workspace.builds / manifest.build), manifest)
    make_current(workspace, build)
    return build


def make_current(workspace: Workspace, build: Build) -> None:
    link = workspace.processed / ".next"
    link.unlink(missing_ok=True)
    link.symlink_to(build.folder.relative_to(workspace.processed), target_is_directory=True)
    if workspace.current.is_dir() and not workspace.current.is_symlink():  # zip and some copies unfold links
        workspace.current.rename(workspace.builds / f".unfolded-{build.id}")
    link.replace(workspace.current)


def prune(workspace: Workspace, retention: Retention, in_use: Collection[str]) -> None:
    now = datetime.now(UTC)
    for build in kept_builds(workspace)[retention.keep :]:
        age = now - datetime.fromisoformat(build.manifest.created)
        is_needed = build.id in in_use or build.folder == workspace.current.resolve()
        if age >= timedelta(hours=retention.keep_hours) and not is_needed:
            build.folder.rename(workspace.builds / f".pruned-{build.id}")
    _sweep(workspace)


def _sweep(workspace: Workspace) -> None:
    """Hidden folders are builds that were never finished, or are on their way out."""
    for folder in workspace.builds.glob(".*/"):
        shutil.rmtree(folder)
