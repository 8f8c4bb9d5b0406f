"""Each file's counts, kept between builds under the file's checksum."""

import hashlib
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.base.workspace import PACKAGE
from pipeline.sources.corpus.formats import Reading
from pipeline.sources.corpus.tokens import Counts
from pipeline.sources.files import format_of


class CorpusFile(NamedTuple):
    path: Path
    checksum: str
    reading: Reading

    @property
    def key(self) -> str:
        """A copied or renamed file keeps its key; other settings or other code give a new one."""
        how = repr((format_of(self.path), self.reading, code_digest()))
        return f"{self.checksum[:32]}-{hashlib.sha256(how.encode()).hexdigest()[:12]}"


@cache
def code_digest() -> str:
    files = [
        PACKAGE / "base" / "letters.py",
        PACKAGE / "sources" / "files.py",
        *sorted((PACKAGE / "sources" / "lists").glob("*.py")),
        *sorted(Path(__file__).parent.glob("*.py")),
    ]
    return hashlib.sha256("".join(path.read_text("utf-8") for path in files).encode()).hexdigest()


class KeptCounts:
    """`KEY.parquet` holds a whole file's counts, and `KEY.part` those of its first pieces."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def whole(self, file: CorpusFile) -> Counts | None:
        return self._read(f"{file.key}.parquet")

    def part(self, file: CorpusFile) -> tuple[int, list[Counts]]:
        """How many pieces an interrupted build finished, and their counts."""
        counts = self._read(f"{file.key}.part")
        if counts is None:
            return 0, []
        return int(counts.schema.metadata[b"pieces"]), [counts.replace_schema_metadata()]

    def keep_whole(self, file: CorpusFile, counts: Counts) -> None:
        self._write(f"{file.key}.parquet", counts)
        (self.folder / f"{file.key}.part").unlink(missing_ok=True)

    def keep_part(self, file: CorpusFile, counts: Counts, pieces: int) -> None:
        self._write(f"{file.key}.part", counts.replace_schema_metadata({"pieces": str(pieces)}))

    def prune(self, in_use: Collection[CorpusFile], still_there: Collection[str]) -> None:
        """Drop counts that are superseded, or whose text is gone. A corpus that is only left out keeps its own."""
        keys = {file.key for file in in_use}
        spared = {checksum[:32] for checksum in still_there} - {file.checksum[:32] for file in in_use}
        for path in self.folder.glob("*-*"):
            if path.stem not in keys and path.stem[:32] not in spared:
                path.unlink()

    def _read(self, name: str) -> Counts | None:
        """None for a file that is missing or damaged, since counting again mends both."""
        try:
            with pq.ParquetFile(self.folder / name, page_checksum_verification=True) as file:
                return file.read(use_threads=False)
        except (OSError, pa.ArrowException):
            return None

    def _write(self, name: str, counts: Counts) -> None:
        unfinished = self.folder / "unfinished"
        pq.write_table(counts, unfinished, compression="zstd", use_dictionary=False, write_page_checksum=True)
        unfinished.replace(self.folder / name)
