"""What the games' exports share. A game's `exports` module has FORMATS, each a `Format` by its name."""

from collections.abc import Callable, Collection
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pipeline.base.credits import UNSTATED, WORDFREQ
from pipeline.base.workspace import BUNDLED
from pipeline.store.manifest import Build
from pipeline.store.query import Row

FORMAT_VERSION = 1
# Their terms ask that the text go with every copy, as do those of a NOTICE beside a bundled file.
NOTICES = ("SCOWL-copyright", "WordNet-LICENSE")
_PRIVATE = (UNSTATED, "your own")  # the second is a fit's


class Format(NamedTuple):
    write: Callable[..., None]  # given the tables, the path, and its `options` as keywords
    needs: str  # the table without which there is nothing to export
    is_folder: bool = False
    # For a file: whether one that exists is such an export, and so may be replaced.
    recognises: Callable[[Path], bool] | None = None
    options: Collection[str] = ()


def meta(build: Build) -> Row:
    return {
        "format_version": FORMAT_VERSION,
        "build": build.id,
        "created": build.manifest.created,
        "credit": WORDFREQ,
    }


def credits(build: Build) -> list[Row]:
    """An export leaves the machine, so it names a maker's own file only if they gave it a licence."""
    public = [source for source in build.manifest.sources if source.licence not in _PRIVATE]
    sources = [(PurePosixPath(source.name).name, source.licence) for source in public]
    notices = [(path.name, path.read_text("utf-8")) for path in _notices(build)]
    return [{"source": name, "licence": licence} for name, licence in dict.fromkeys(sources + notices)]


def _notices(build: Build) -> list[Path]:
    bundled = [source for source in build.manifest.sources if source.name.startswith("bundled/")]
    named = [BUNDLED / name for name in NOTICES if any(name in source.licence for source in bundled)]
    beside = [(BUNDLED / source.name.removeprefix("bundled/")).with_name("NOTICE") for source in bundled]
    return named + [path for path in beside if path.is_file()]
