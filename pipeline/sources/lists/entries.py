"""What every reader of word lists gives, and the limits that they all keep."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.sources.files import opened

MAX_BYTES = 256 * 2**20
MAX_WORDS = 5_000_000
_BLOCK = 16 * 2**20

ColumnChoice = str | int | None  # a header, a place from 1, "*" for all, or None to find it


class Entry(NamedTuple):
    """What a file offers as one word, before any cleaning."""

    line: int
    text: str


class Column(NamedTuple):
    header: str  # empty if it has none
    place: int
    cells: Mapping[int, str]  # by line, where it is not empty


class Listing(NamedTuple):
    """All that a reader found in a file."""

    entries: list[Entry]
    passed_over: Sequence[str] = ()  # what else the file holds, and the rule by which it is no entry
    vulgar: Collection[Entry] = ()  # the entries that the file itself marks so
    beside: Sequence[Column] = ()  # the other columns, such as a count of reports


def require_within_limits(path: Path, *, size: int = 0, words: int = 0) -> None:
    if size > MAX_BYTES:
        raise LexmillError(f"{path} holds more than {MAX_BYTES >> 20} MB, the limit for a list. Split it.")
    if words > MAX_WORDS:
        raise LexmillError(f"{path} has more than {MAX_WORDS:,} words, the limit for a list. Split it.")


def read_bytes(path: Path, *, is_word_a_line: bool = False) -> bytes:
    """The file, decompressed. A large one is measured first, so refusing it takes little memory."""
    with opened(path) as file:
        block = file.read(_BLOCK)
        if len(block) < _BLOCK:
            return block
        size = lines = 0
        while block:
            size += len(block)
            lines += block.count(b"\n") if is_word_a_line else 0
            require_within_limits(path, size=size, words=lines)
            block = file.read(_BLOCK)
    with opened(path) as file:
        return file.read()
