"""Where a language's data is: in the workspace, or else shipped with Lexmill."""

from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.base.workspace import BUNDLED, Workspace
from pipeline.languages import Language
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
        lines = enumerate(decode(self.path.read_bytes(), self.path).splitlines(), 1)
        rows = [
            (number, [cell.strip(' "') for cell in line.split("\t")])
            for number, line in lines
            if line.strip() and not line.startswith("#")
        ]
        header = [name.lower() for name in rows[0][1]] if rows else []
        if columns[0] not in header:
            raise LexmillError(f"{self.path} needs a header, with tabs between: {' '.join(columns)}.")
        named = ((number, dict(zip(header, cells, strict=False))) for number, cells in rows[1:])
        return [(number, [row.get(name, "") for name in columns]) for number, row in named]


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
