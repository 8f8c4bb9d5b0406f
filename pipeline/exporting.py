"""What the games' exports share. A game's `exports` module has FORMATS, each a `Format` by its name."""

from collections.abc import Callable, Collection
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pipeline.store.manifest import Build
from pipeline.store.query import Row, Tables
from pipeline.workspace import BUNDLED

FORMAT_VERSION = 1
NOTICES = ("SCOWL-copyright", "WordNet-LICENSE")  # their terms ask that the text go with every copy


class Format(NamedTuple):
    write: Callable[[Tables, Path], None]
    needs: str  # the table without which there is nothing to export
    # For a folder: the file that marks it as such an export, then every other name that it may hold.
    marker: str | None = None
    contents: Collection[str] = ()


def meta(build: Build) -> Row:
    return {"format_version": FORMAT_VERSION, "build": build.id, "created": build.manifest.created}


def credits(build: Build) -> list[Row]:
    """Sources go by their file names alone, since an export leaves the machine."""
    sources = [(PurePosixPath(source.name).name, source.licence) for source in build.manifest.sources]
    notices = [(name, (BUNDLED / name).read_text("utf-8")) for name in NOTICES]
    return [{"source": name, "licence": licence} for name, licence in dict.fromkeys(sources + notices)]
