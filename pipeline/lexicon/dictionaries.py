"""Which files make up each word list of a build."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from pipeline.base.credits import UNSTATED
from pipeline.base.errors import LexmillError
from pipeline.config import Item, Positive, Section
from pipeline.languages import Language
from pipeline.languages.files import OWN_LICENCE
from pipeline.registry import MAIN_LIST, left_out
from pipeline.sources.files import (
    files_in,
    format_of,
    is_about_the_others,
    is_backup,
    require_file,
    uncompressed,
)
from pipeline.sources.lists.hunspell import affix_path
from pipeline.stage import Credit, Request, Source
from pipeline.store.files import checksum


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
class DefaultLists(Source):
    """The sources of the language's default words: none unless those are in use."""

    lists: tuple[Credit, ...]

    @classmethod
    def gather(cls, request: Request) -> Self:
        language = request.config.section(Language)
        lists = language.part("default_words").sources(language, request.workspace)
        is_in_use = request.config.section(DictionaryRules).use_default and MAIN_LIST not in request.words
        return cls(tuple(lists) if is_in_use else ())

    def credits(self) -> list[Credit]:
        return list(self.lists)


@dataclass(frozen=True)
class Dictionaries(Source):
    """Tables name a source by its place in `credits()`, so renaming a file changes no table."""

    defaults: tuple[Credit, ...]
    lists: tuple[ListFile, ...]
    corrections: tuple[ListFile, ...]  # edits that mend the default lists
    edits: tuple[ListFile, ...]
    game_lists: tuple[str, ...]
    language: Language
    passed_over: tuple[str, ...]  # the files beside the lists that seem to be none

    @classmethod
    def gather(cls, request: Request) -> Self:
        workspace, language = request.workspace, request.config.section(Language)
        defaults = DefaultLists.gather(request).lists
        lists = [setting for setting in _configured(request) if setting.game not in request.words]
        lists += [
            ListSetting(str(path), name, request.column)
            for name, paths in request.words.items()
            for path in paths
        ]
        mending = language.part("default_words").CORRECTIONS if defaults else ()
        corrections = [ListSetting(str(path), licence=OWN_LICENCE) for path in mending]
        edits = [ListSetting(str(workspace.edits_file))] if workspace.edits_file.exists() else []

        def located(settings: list[ListSetting]) -> tuple[ListFile, ...]:
            paths = [workspace.path(setting.path) for setting in settings]
            return tuple(map(ListFile, paths, map(workspace.label, paths), settings))

        files = located(lists), located(corrections), located(edits)
        taken = {file.path for file in files[0]}
        passed_over = (
            path.name
            for path in sorted((workspace.raw / "dictionaries").rglob("*"))
            if (is_about_the_others(path) or is_backup(path.name)) and path.is_file() and path not in taken
        )
        return cls(defaults, *files, tuple(request.game_lists), language, tuple(passed_over))

    def credits(self) -> list[Credit]:
        files = self.lists + self.corrections + self.edits
        return [
            *self.defaults,
            *(Credit(file.label, _checksum(file.path), file.setting.licence) for file in files),
        ]

    def settings(self) -> object:
        return (
            self.language,
            self.game_lists,
            self.passed_over,  # so that the stage runs, and names a new one
            [(setting.game, setting.column, setting.sheet, setting.exclude) for *_, setting in self.lists],
        )


def _configured(request: Request) -> list[ListSetting]:
    rules = request.config.section(DictionaryRules)
    sources = []
    for setting in rules.sources:
        if setting.game in (MAIN_LIST, *request.game_lists):
            sources.append(setting)
        elif not left_out:  # or it may be a list of the game that is left out
            raise LexmillError(
                f"{request.config.origin}: dictionary.sources: no game has a list called {setting.game!r}. "
                f"The lists are {', '.join(request.game_lists)}."
            )
    named = {request.workspace.path(setting.path) for setting in rules.sources}
    folder = _lists_in(request.workspace.raw / "dictionaries") if rules.use_folder else []
    return [*(ListSetting(str(path)) for path in folder if path not in named), *sources]


def _lists_in(folder: Path) -> list[Path]:
    """Every file at any depth, but for a Hunspell `.aff`, which is read with its `.dic`."""
    found = [path for path in files_in(folder) if not is_about_the_others(path)]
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
