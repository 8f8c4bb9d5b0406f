"""Files on disk: their checksums, and writing them so that no reader ever sees half."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.interrupts import cleaning
from pipeline.base.workspace import BUNDLED


def checksum(path: Path) -> str:
    return (_of_bundled if path.is_relative_to(BUNDLED) else _of_file)(path)


def crc32(path: Path) -> int:
    total, block = 0, memoryview(bytearray(2**18))  # small enough to stay in the processor's cache
    with path.open("rb", buffering=0) as file:
        while size := file.readinto(block):
            total = zlib.crc32(block[:size], total)
    return total


@cache
def _of_bundled(path: Path) -> str:
    """Several stages name these files, which no user changes."""
    return _of_file(path)


def _of_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise LexmillError(f"cannot read {path}: {error.strerror}.") from None


def replace_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_bytes(text.encode())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write, which takes the place of `path` if the block succeeds."""
    from tempfile import mkdtemp

    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(mkdtemp(prefix=".lexmill-", dir=path.parent))
    draft, old = scratch / "new", scratch / "old"

    def clear() -> None:
        if old.exists() and not path.exists():  # stopped between the two renames below
            old.rename(path)
        shutil.rmtree(scratch, ignore_errors=True)

    with cleaning(clear):
        yield draft
        for written in filter(Path.is_file, [draft, *draft.rglob("*")]):
            with written.open("rb+") as file:
                os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        if path.is_dir():  # no system renames over a full folder, so it is missing for an instant
            path.rename(old)
        draft.replace(path)
