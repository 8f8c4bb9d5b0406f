"""Where a language's data is: in the workspace, or else shipped with Lexmill."""

from abc import ABC
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from pipeline.base.credits import UNSTATED
from pipeline.base.workspace import BUNDLED, Workspace
from pipeline.languages import Language
from pipeline.sources.sheet import Sheet
from pipeline.stage import LIBRARY, Credit, Source
from pipeline.store.files import checksum

OWN_LICENCE = "Lexmill's own model-labelled list, MIT"
SENSITIVE_WORDS = "sensitive-words.tsv"


class DataFile(NamedTuple):
    path: Path
    label: str
    licence: str

    def credit(self) -> Credit:
        return Credit(self.label, checksum(self.path), self.licence)

    def rows(self, *columns: str) -> list[tuple[int, list[str]]]:
        """Each row's line and its cells in these columns. The header must have the first of them."""
        records = Sheet.read(self.path, columns[:1], columns[1:]).records()
        return [(line, [cells.get(name, "") for name in columns]) for line, cells in records]


def data_files(licences: Mapping[Path, str], workspace: Workspace) -> tuple[DataFile, ...]:
    return tuple(DataFile(path, workspace.label(path), licence) for path, licence in licences.items())


@dataclass(frozen=True)
class DataFiles(Source, ABC):
    files: tuple[DataFile, ...]

    def credits(self) -> list[Credit]:
        return [file.credit() for file in self.files]


def library_credit(name: str, licence: str) -> Credit:
    return Credit(name, LIBRARY + version(name), licence)


def bundled_folder(language: Language) -> Path:
    """Regions of one language share it."""
    return BUNDLED if language.is_english else BUNDLED / "languages" / language.wordfreq


def labelled_lists(name: str, language: Language, workspace: Workspace) -> tuple[DataFile, ...]:
    """The shipped list of this name, then the workspace's, as far as they exist."""
    licences = {
        bundled_folder(language) / name: OWN_LICENCE,
        workspace.raw / "languages" / language.wordfreq / name: UNSTATED,
    }
    return data_files({path: licence for path, licence in licences.items() if path.is_file()}, workspace)


def lacks_sensitive_words(language: Language, workspace: Workspace) -> str | None:
    """What to tell the maker of a language in which no list marks them."""
    if labelled_lists(SENSITIVE_WORDS, language, workspace):
        return None
    return (
        f"No list marks the sensitive words of {language.name}, so games may hint any word. "
        f"List them in data/raw/languages/{language.wordfreq}/{SENSITIVE_WORDS}."
    )
