"""Where a language's data is: in the workspace, or else shipped with Lexmill."""

from pathlib import Path
from typing import NamedTuple

from pipeline.base.workspace import BUNDLED, Workspace
from pipeline.languages import Language
from pipeline.sources.sheet import Sheet
from pipeline.stage import Credit
from pipeline.store.files import checksum

OWN_LICENCE = "Lexmill's own model-labelled list, MIT"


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


def bundled_folder(language: Language) -> Path:
    """Regions of one language share it."""
    return BUNDLED if language.is_english else BUNDLED / "languages" / language.wordfreq


def labelled_lists(name: str, language: Language, workspace: Workspace) -> tuple[DataFile, ...]:
    """The shipped list of this name, then the workspace's, as far as they exist."""
    licences = {
        bundled_folder(language) / name: OWN_LICENCE,
        workspace.raw / "languages" / language.wordfreq / name: "not stated",
    }
    return tuple(
        DataFile(path, workspace.label(path), licence) for path, licence in licences.items() if path.is_file()
    )
