"""Which files make up each word list of a build."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from pipeline.config import Item, Positive, Section
from pipeline.errors import LexmillError
from pipeline.languages.english import default_words, scowl
from pipeline.registry import MAIN_LIST
from pipeline.sources.files import files_in, format_of, require_file, uncompressed
from pipeline.sources.lists.hunspell import affix_path
from pipeline.stage import Credit, Request, Source, checksum
from pipeline.workspace import BUNDLED

CORRECTIONS = BUNDLED / "corrections.tsv"
UNSTATED = "not stated"


class ListSetting(Item, frozen=True):
    path: str
    game: str = MAIN_LIST
    column: str | Positive | None = None
    sheet: str | None = None
    exclude: bool = False
    licence: str = UNSTATED


class DictionaryRules(Section, frozen=True):
    TABLE = "dictionary"
    use_default: bool
    use_folder: bool
    sources: tuple[ListSetting, ...]


class ListFile(NamedTuple):
    path: Path
    label: str
    setting: ListSetting


@dataclass(frozen=True)
class Dictionaries(Source):
    """Tables name a source by its place in `credits()`, so renaming a file changes no table."""

    lists: tuple[ListFile, ...]
    edits: tuple[ListFile, ...]  # in the order that they apply
    game_lists: tuple[str, ...]

    @classmethod
    def gather(cls, request: Request) -> Self:
        workspace = request.workspace
        lists = _configured(request)
        lists = [setting for setting in lists if setting.game not in request.words]
        lists += [ListSetting(str(path), name) for name, paths in request.words.items() for path in paths]
        edits = []
        if any(Path(setting.path) == scowl.SCOWL for setting in lists):
            edits.append(ListSetting(str(CORRECTIONS), licence="MIT"))
        if workspace.edits_file.exists():
            edits.append(ListSetting(str(workspace.edits_file)))

        def located(settings: list[ListSetting]) -> tuple[ListFile, ...]:
            paths = [workspace.path(setting.path) for setting in settings]
            return tuple(map(ListFile, paths, map(workspace.label, paths), settings))

        return cls(located(lists), located(edits), tuple(request.game_lists))

    @property
    def has_wide_list(self) -> bool:
        """Whether the main dictionary starts from the default one, which the wide list extends."""
        main = {file.path for file in self.lists if file.setting.game == MAIN_LIST}
        return main >= default_words.LISTS.keys()

    def credits(self) -> list[Credit]:
        return [
            Credit(file.label, _checksum(file.path), file.setting.licence) for file in self.lists + self.edits
        ]

    def settings(self) -> object:
        return self.game_lists, [
            (setting.game, setting.column, setting.sheet, setting.exclude) for *_, setting in self.lists
        ]


def _configured(request: Request) -> list[ListSetting]:
    rules = request.config.section(DictionaryRules)
    for setting in rules.sources:
        if setting.game not in (MAIN_LIST, *request.game_lists):
            raise LexmillError(
                f"{request.config.origin}: dictionary.sources: no game has a list called {setting.game!r}. "
                f"The lists are {', '.join(request.game_lists)}."
            )
    bundled = default_words.LISTS if rules.use_default else {}
    lists = [ListSetting(str(path), licence=licence) for path, licence in bundled.items()]
    if rules.use_folder:
        named = {request.workspace.path(setting.path) for setting in rules.sources}
        folder = _lists_in(request.workspace.raw / "dictionaries")
        lists += [ListSetting(str(path)) for path in folder if path not in named]
    return [*lists, *rules.sources]


def _lists_in(folder: Path) -> list[Path]:
    """Every file at any depth, but for a Hunspell `.aff`, which is read with its `.dic`."""
    found = files_in(folder)
    stems = {uncompressed(path).with_suffix("") for path in found if format_of(path) == ".dic"}
    return [
        path
        for path in found
        if not (format_of(path) == ".aff" and uncompressed(path).with_suffix("") in stems)
    ]


def _checksum(path: Path) -> str:
    """A Hunspell dictionary is one source in two files."""
    own = checksum(require_file(path))
    return f"{own}+{checksum(affix_path(path))}" if format_of(path) == ".dic" else own
