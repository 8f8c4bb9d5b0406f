"""Checksums of corpus files, remembered so that a build with nothing to do reads none of them."""

import hashlib
import os
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

import msgspec

from pipeline.base.workspace import Workspace
from pipeline.console import progress
from pipeline.sources.files import naming
from pipeline.store.files import checksum

FORMAT_VERSION = 1  # of all that the folder holds. Another version has its own folder, and is never read
_CLOCK_TICK_NS = 100_000_000
_LARGE = 2**28
_SEGMENT = 2**22

Known = dict[str, tuple[tuple[int, ...], str]]  # path -> its size and times, and its checksum


def counts_folder(workspace: Workspace) -> Path:
    return workspace.processed / "counts" / f"v{FORMAT_VERSION}"


def checksums(paths: Iterable[Path], folder: Path, jobs: int) -> dict[Path, str]:
    known = _remembered(folder)
    states = {path: _state(path) for path in paths}
    changed = [path for path, state in states.items() if known.get(_name(path), [None])[0] != state]
    if changed:
        size = sum(states[path][0] for path in changed)
        settled = time.time_ns() - _CLOCK_TICK_NS  # a file newer than this could change again unseen
        with progress("checksums") if size > _LARGE else nullcontext():
            for path in changed:
                known[_name(path)] = (
                    states[path] if states[path][-1] < settled else (),
                    _checksum(path, jobs),
                )
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "checksums.json").write_bytes(msgspec.json.encode(known))
    return {path: known[_name(path)][1] for path in states}


def _checksum(path: Path, jobs: int) -> str:
    """A large file is hashed in segments, by threads: one pass would take half as long as counting it."""
    size = path.stat().st_size
    if size <= _SEGMENT:
        return checksum(path)

    def digest(start: int) -> bytes:
        with path.open("rb") as file:
            file.seek(start)
            return hashlib.sha256(file.read(_SEGMENT)).digest()

    with naming(path), ThreadPoolExecutor(jobs) as pool:
        return hashlib.sha256(b"".join(pool.map(digest, range(0, size, _SEGMENT)))).hexdigest()


def still_there(folder: Path) -> set[str]:
    """The last known checksums of the files, of this build or an earlier one, that have not been deleted."""
    known = _remembered(folder).items()
    return {mark for name, (_, mark) in known if Path(os.fsdecode(unquote_to_bytes(name))).exists()}


def _remembered(folder: Path) -> Known:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode((folder / "checksums.json").read_bytes(), type=Known)
    return {}


def _name(path: Path) -> str:
    """Quoted, since a file's name need not be text that JSON can hold."""
    return quote(bytes(path))


def _state(path: Path) -> tuple[int, ...]:
    """The last is the change time, which moves even when a program puts the modified time back."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
