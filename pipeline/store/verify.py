"""Whether a build's files are still as they were written."""

from pipeline.errors import LexmillError
from pipeline.store.files import checksum
from pipeline.store.manifest import Build


def is_whole(build: Build, table: str) -> bool:
    path = build.path(table)
    return path.is_file() and checksum(path) == build.manifest.tables[table].checksum


def damaged_tables(build: Build) -> list[str]:
    return sorted(table for table in build.manifest.tables if not is_whole(build, table))


def require_whole(build: Build) -> None:
    if damaged := damaged_tables(build):
        raise LexmillError(
            f"build {build.id} is damaged: {build.path(damaged[0])} is not as it was written. "
            "`lexmill builds verify` lists the damage. Run `lexmill build` to mend it, or name another build."
        )
