"""Files on disk: their checksums, and writing them so that no reader ever sees half."""

import errno
import hashlib
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.interrupts import cleaning
from pipeline.base.workspace import BUNDLED

_SCRATCH = ".lexmill-"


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
    """A path to write, which takes the place of the file `path` if the block succeeds."""
    path = path.resolve()
    with scratch_beside(path) as scratch:
        yield (draft := scratch / "new")
        move_into_place(draft, path)


def move_into_place(draft: Path, path: Path) -> None:
    flush(draft)
    if path.exists():
        shutil.copymode(path, draft)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.replace(path)


def flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """An empty hidden folder on the same disk. One that a killed process left is known by its free lock."""
    from filelock import FileLock, Timeout

    def remove(folder: Path, lock: FileLock) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()

    path.parent.mkdir(parents=True, exist_ok=True)
    for left in filter(Path.is_dir, path.parent.glob(f"{_SCRATCH}{'?' * 8}")):
        with suppress(Timeout, OSError):
            (lock := FileLock(f"{left}.lock")).acquire(blocking=False)
            remove(left, lock)
    scratch = path.parent / f"{_SCRATCH}{os.urandom(4).hex()}"
    lock = FileLock(f"{scratch}.lock", thread_local=False)
    with cleaning(lambda: remove(scratch, lock)):
        lock.acquire()
        scratch.mkdir()
        yield scratch


@contextmanager
def explaining_a_full_disk(folder: Path, consequence: str) -> Iterator[None]:
    """The system's own error may name the file that was being read."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise LexmillError(
            f"no space left to write in {folder}. {consequence} Free some, and try again."
        ) from None
