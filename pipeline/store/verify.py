"""Whether a build's files are still as they were written."""

from collections.abc import Iterable

from pipeline.base.errors import LexmillError
from pipeline.store.files import checksum, crc32
from pipeline.store.manifest import Build


def is_whole(build: Build, table: str) -> bool:
    """By the quickest checksum that the manifest has."""
    path, record = build.path(table), build.manifest.tables[table]
    if not path.is_file():
        return False
    return checksum(path) == record.checksum if record.crc32 is None else crc32(path) == record.crc32


def damaged_tables(build: Build) -> list[str]:
    return sorted(table for table in build.manifest.tables if not is_whole(build, table))


def require_whole(build: Build, tables: Iterable[str] | None = None) -> None:
    for table in sorted(build.manifest.tables if tables is None else tables):
        if not is_whole(build, table):
            raise LexmillError(
                f"build {build.id} is damaged: {build.path(table)} is not as it was written. "
                "`lexmill builds verify` lists the damage. Run `lexmill build` to mend it, or name another build."
            )
