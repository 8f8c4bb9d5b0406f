"""Which corpora a build counts, which files make up each, and what each weighs."""

import glob
import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from pipeline.base.credits import UNSTATED
from pipeline.base.errors import LexmillError
from pipeline.base.text import is_file_encoding
from pipeline.base.workspace import BUNDLED
from pipeline.config import Item, Positive, Section, Weight
from pipeline.languages import Language
from pipeline.sources.corpus.checksums import checksums, counts_folder
from pipeline.sources.files import files_in, format_of, is_clutter, is_media, require_file, uncompressed
from pipeline.stage import Credit, Request, Source

BOOKS = BUNDLED / "corpus"
_WILDCARD = re.compile(r"[*?\[]")


class CorpusSetting(Item, frozen=True):
    path: str
    name: str | None = None
    weight: Weight | None = None
    encoding: str | None = None
    field: str | None = None
    licence: str = UNSTATED


class CorpusRules(Section, frozen=True):
    TABLE = "corpora"
    use_default: bool
    use_folder: bool
    sources: tuple[CorpusSetting, ...]
    encoding: str
    field: str
    weight: Weight
    bundled_weight: Weight
    wordfreq_weight: Weight
    half_weight_words: Positive

    def __post_init__(self) -> None:
        if not self.wordfreq_weight:
            raise ValueError("wordfreq_weight must be above 0, or words that the corpora lack would vanish")
        for encoding in (self.encoding, *(source.encoding for source in self.sources if source.encoding)):
            if not is_file_encoding(encoding):
                raise ValueError(f'encoding {encoding!r} is unknown. Try "utf-8" or "cp1252"')


class Corpus(NamedTuple):
    name: str
    place: Path  # a file, a folder or a glob
    weight: float
    encoding: str
    field: str
    licence: str


def chosen_corpora(request: Request) -> list[Corpus]:
    """The corpora of this build by name, without a look inside them."""
    rules = request.config.section(CorpusRules)
    settings = [CorpusSetting(path) for path in dict.fromkeys(request.corpora)] or _configured(request, rules)
    places = [request.workspace.path(setting.path) for setting in settings]
    short = [setting.name or _short_name(place) for setting, place in zip(settings, places, strict=True)]
    uses = Counter(short)
    corpora = [
        Corpus(
            name if setting.name or uses[name] == 1 else request.workspace.label(place),
            place,
            rules.weight if setting.weight is None else setting.weight,
            setting.encoding or rules.encoding,
            setting.field or rules.field,
            setting.licence,
        )
        for setting, place, name in zip(settings, places, short, strict=True)
    ]
    if repeated := [name for name, count in Counter(corpus.name for corpus in corpora).items() if count > 1]:
        raise LexmillError(
            f"{request.config.origin}: corpora.sources: two corpora are called {repeated[0]!r}. Give each a `name`."
        )
    return sorted(corpora)


@dataclass(frozen=True)
class Corpora(Source):
    """Weights are no part of this, so changing one counts nothing again."""

    files: dict[Corpus, dict[Path, str]]  # each with its checksum

    @classmethod
    def gather(cls, request: Request) -> Self:
        paths = {corpus: _files(corpus.place) for corpus in chosen_corpora(request)}
        sums = checksums(
            (path for some in paths.values() for path in some), counts_folder(request.workspace), request.jobs
        )
        return cls({corpus: {path: sums[path] for path in some} for corpus, some in paths.items()})

    def credits(self) -> list[Credit]:
        """One for each corpus, which may have a million files."""
        return [
            Credit(
                corpus.name,
                hashlib.sha256(" ".join(sorted(sums.values())).encode()).hexdigest(),
                corpus.licence,
            )
            for corpus, sums in self.files.items()
        ]

    def settings(self) -> object:
        return [
            (corpus.encoding, corpus.field, sorted((mark, format_of(path)) for path, mark in sums.items()))
            for corpus, sums in self.files.items()
        ]


def _configured(request: Request, rules: CorpusRules) -> list[CorpusSetting]:
    books = CorpusSetting(str(BOOKS), "bundled", rules.bundled_weight, "utf-8", licence="Public domain")
    settings = [books] if rules.use_default and request.config.section(Language).is_english else []
    if rules.use_folder:
        named = [request.workspace.path(setting.path) for setting in rules.sources]
        settings += [
            CorpusSetting(str(path))
            for path in sorted((request.workspace.raw / "corpora").glob("*"))
            if not (is_clutter(path.name) or is_media(path) or path.stem.lower() == "readme")
            and not any(
                place.is_relative_to(path) or path.is_relative_to(place) or path.match(str(place))
                for place in named
            )
            and (path.is_file() or files_in(path))
        ]
    return [*settings, *rules.sources]


def _files(place: Path) -> list[Path]:
    if place.is_file():
        return [place]
    if place.exists():
        matches = [place]
    elif _WILDCARD.search(str(place)):
        folder = next(parent for parent in place.parents if parent.is_dir())
        pattern = str(place.relative_to(folder))
        matches = [folder / match for match in glob.glob(pattern, root_dir=folder, recursive=True)]  # noqa: PTH207
    else:
        raise LexmillError(f"cannot read the corpus {place}: there is no such file or folder.")
    found = {path for match in matches for path in (files_in(match) if match.is_dir() else [match])}
    if not (files := sorted(path for path in found if not is_media(path) and not is_clutter(path.name))):
        raise LexmillError(
            f"the corpus {place} has no text files. Give a file, a folder or a glob that has some."
        )
    return list(map(require_file, files))


def _short_name(place: Path) -> str:
    """
    >>> _short_name(Path("texts/kids.jsonl.gz")), _short_name(Path("notes/**/*.md"))
    ('kids', 'notes')
    """
    while _WILDCARD.search(str(place)) and not place.exists():
        place = place.parent
    name = place.resolve().name if place.is_dir() else uncompressed(place).stem
    return name.encode(errors="replace").decode()
