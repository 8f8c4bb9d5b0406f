"""What the games' exports share. A game's `exports` module has FORMATS, each a `Format` by its name."""

from collections.abc import Callable, Collection
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pipeline.base.credits import UNSTATED, WORDFREQ
from pipeline.base.workspace import BUNDLED
from pipeline.languages.files import OWN_LICENCE
from pipeline.store.manifest import Build, SourceRecord
from pipeline.store.query import Row

FORMAT_VERSION = 1
# Other people's bundled files: the work's title, and any notice that its terms ask to go with every copy.
# A file with a NOTICE beside it is named there instead.
_BUNDLED_WORKS = {
    "scowl-*": ("SCOWL", "SCOWL-copyright"),
    "wordnet-*": ("WordNet", "WordNet-LICENSE"),
    "enable-*": ("ENABLE",),
    "bundled": ("Project Gutenberg",),  # the corpus
}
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
    """A row for each work, with all its terms.

    An export leaves the machine, so it names a maker's own file only if they gave it a licence.
    """
    terms: dict[str, dict[str, None]] = {}
    for source in build.manifest.sources:
        if source.licence not in _PRIVATE:
            title, *texts = _work(source)
            terms.setdefault(title, {}).update(dict.fromkeys(texts))
    return [{"source": title, "licence": "\n\n".join(texts)} for title, texts in terms.items()]


def _work(source: SourceRecord) -> tuple[str, ...]:
    """The title of the work that a source is part of, then its terms."""
    path = PurePosixPath(source.name)
    if path.parts[:1] != ("bundled",):
        return path.name, source.licence
    notice = BUNDLED.joinpath(*path.parts[1:-1], "NOTICE")
    if notice.is_file() and (text := notice.read_text("utf-8")).startswith(source.licence):
        return source.licence.partition(", by ")[0], text
    for pattern, (title, *notices) in _BUNDLED_WORKS.items():
        if path.match(pattern):
            return title, source.licence, *((BUNDLED / name).read_text("utf-8") for name in notices)
    return "Lexmill", OWN_LICENCE
