"""Which files make up each word list of a build."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, Self

from pipeline.base.credits import WORDFREQ
from pipeline.base.errors import LexmillError
from pipeline.base.extras import require_extra
from pipeline.config import Item, Positive, Section
from pipeline.languages import Language
from pipeline.languages.linguists import linguist
from pipeline.registry import MAIN_LIST
from pipeline.sources.files import files_in, format_of, require_file, uncompressed
from pipeline.sources.lists.hunspell import affix_path
from pipeline.stage import Credit, Request, Source
from pipeline.store.files import checksum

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
    language: Language

    @classmethod
    def gather(cls, request: Request) -> Self:
        workspace, language = request.workspace, request.config.section(Language)
        if not language.is_english:
            require_extra("languages", language.name)
        bundled, corrections = linguist(language).default_lists(), linguist(language).corrections()
        lists = _configured(request, bundled)
        lists = [setting for setting in lists if setting.game not in request.words]
        lists += [
            ListSetting(str(path), name, request.column)
            for name, paths in request.words.items()
            for path in paths
        ]
        edits = []
        if not bundled and not any(setting.game == MAIN_LIST and not setting.exclude for setting in lists):
            raise LexmillError(_how_to_get_a_dictionary(language))
        if corrections and any(Path(setting.path) in bundled for setting in lists):
            edits.append(ListSetting(str(corrections), licence="MIT"))
        if workspace.edits_file.exists():
            edits.append(ListSetting(str(workspace.edits_file)))

        def located(settings: list[ListSetting]) -> tuple[ListFile, ...]:
            paths = [workspace.path(setting.path) for setting in settings]
            return tuple(map(ListFile, paths, map(workspace.label, paths), settings))

        return cls(located(lists), located(edits), tuple(request.game_lists), language)

    @property
    def has_wide_list(self) -> bool:
        """Whether the main dictionary starts from the default one, which the wide list extends."""
        main = {file.path for file in self.lists if file.setting.game == MAIN_LIST}
        return main >= linguist(self.language).default_lists().keys()

    def credits(self) -> list[Credit]:
        """The lists, then the edits, then the source of any compounds in use."""
        files = self.lists + self.edits
        credits = [Credit(file.label, _checksum(file.path), file.setting.licence) for file in files]
        if self.language.compound_links:
            versions = ", ".join(f"{name} {version(name)}" for name in ("wordfreq", "simplemma"))
            credits.append(Credit("compounds in use", versions, f"simplemma, MIT; {WORDFREQ}"))
        return credits

    def settings(self) -> object:
        return (
            self.language,
            self.game_lists,
            [(setting.game, setting.column, setting.sheet, setting.exclude) for *_, setting in self.lists],
        )


def _how_to_get_a_dictionary(language: Language) -> str:
    return (
        f"Lexmill ships no {language.name} dictionary. Put a Hunspell one (its .dic and .aff files) or a plain word "
        f"list in data/raw/dictionaries/, and build again. `npm pack dictionary-{language.wordfreq}` fetches one "
        "as index.dic and index.aff in an archive, and LibreOffice and Linux's hunspell packages have them too."
    )


def _configured(request: Request, bundled: dict[Path, str]) -> list[ListSetting]:
    rules = request.config.section(DictionaryRules)
    for setting in rules.sources:
        if setting.game not in (MAIN_LIST, *request.game_lists):
            raise LexmillError(
                f"{request.config.origin}: dictionary.sources: no game has a list called {setting.game!r}. "
                f"The lists are {', '.join(request.game_lists)}."
            )
    lists = [
        ListSetting(str(path), licence=licence) for path, licence in bundled.items() if rules.use_default
    ]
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
