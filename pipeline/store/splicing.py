"""Joining Parquet files' row groups without decoding them, which pyarrow cannot do.

A row group's pages hold no address, so they are copied as they are. Only the footer, a Thrift struct in the
compact encoding, says where they stand. A Thrift library takes ten times as long, as it reads every field.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

MAGIC = b"PAR1"
_TRUE, _FALSE, _BYTE, _DOUBLE, _BINARY, _LIST, _SET, _STRUCT = 1, 2, 3, 7, 8, 9, 10, 12
# Field numbers from parquet.thrift: of FileMetaData, RowGroup, ColumnChunk and ColumnMetaData.
_FILE_ROWS, _FILE_GROUPS = 3, 4
_COLUMNS, _GROUP_ROWS, _GROUP_START, _GROUP_BYTES = 1, 3, 5, 6
_COLUMN_METADATA = 3
_PAGE_STARTS = (9, 11)


class RowGroup(NamedTuple):
    rows: int
    pages: memoryview
    # Its part of the footer: bytes to keep, between addresses that count from the start of its pages.
    footer: list[bytes | int]


def row_groups(data: bytes | memoryview) -> list[RowGroup]:
    footer = _Reader(_footer_of(data))
    groups = []
    for field, kind in footer.fields():
        if field == _FILE_GROUPS:
            groups = [_row_group(footer, memoryview(data)) for _ in range(footer.list_header()[0])]
        else:
            footer.skip(kind)
    return groups


class Splicer:
    """Writes row groups to a file, under the schema of `empty`, which is a file with none."""

    def __init__(self, path: Path, empty: bytes) -> None:
        self.rows = 0
        self._empty = _footer_of(empty)
        self._footers: list[bytes] = []
        self._file = path.open("wb")
        self._file.write(MAGIC)

    def add(self, groups: Sequence[RowGroup]) -> None:
        for group in groups:
            start = self._file.tell()
            self._file.write(group.pages)
            self._footers.append(
                b"".join(
                    _varint(2 * (start + part)) if isinstance(part, int) else part for part in group.footer
                )
            )
            self.rows += group.rows

    def close(self) -> None:
        listed = bytes([0xF0 | _STRUCT]) + _varint(len(self._footers)) + b"".join(self._footers)
        values = {_FILE_ROWS: _varint(2 * self.rows), _FILE_GROUPS: listed}
        old, footer = _Reader(self._empty), b""
        for field, kind in old.fields():
            footer += old.since_cut()
            old.skip(kind)
            footer += values.get(field, old.since_cut())
        footer += old.since_cut()
        with self._file as file:
            file.write(footer + len(footer).to_bytes(4, "little") + MAGIC)


def _row_group(reader: "_Reader", data: memoryview) -> RowGroup:
    parts: list[bytes | int] = []
    numbers = {}

    def take_address() -> int:
        parts.append(reader.since_cut())
        parts.append(address := reader.varint() // 2)
        reader.since_cut()
        return address

    reader.since_cut()
    for field, kind in reader.fields():
        if field == _COLUMNS:
            for _ in range(reader.list_header()[0]):
                for _ in reader.only([_COLUMN_METADATA]):
                    for _ in reader.only(_PAGE_STARTS):
                        take_address()
        elif field == _GROUP_START:
            numbers[field] = take_address()
        elif field in (_GROUP_ROWS, _GROUP_BYTES):
            numbers[field] = reader.varint() // 2
        else:
            reader.skip(kind)
    parts.append(reader.since_cut())
    start = numbers[_GROUP_START]
    footer = [part - start if isinstance(part, int) else part for part in parts]
    return RowGroup(numbers[_GROUP_ROWS], data[start : start + numbers[_GROUP_BYTES]], footer)


def _footer_of(data: bytes | memoryview) -> bytes:
    return bytes(data[-8 - int.from_bytes(data[-8:-4], "little") : -8])


def _varint(number: int) -> bytes:
    """Seven bits a byte. Thrift doubles a signed number first, to leave a bit for its sign."""
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._place, self._cut = data, 0, 0

    def since_cut(self) -> bytes:
        """What was read since the last call."""
        start, self._cut = self._cut, self._place
        return self._data[start : self._place]

    def varint(self) -> int:
        number = shift = 0
        while (byte := self._byte()) & 0x80:
            number |= (byte & 0x7F) << shift
            shift += 7
        return number | byte << shift

    def list_header(self) -> tuple[int, int]:
        """The number of items, and their kind."""
        size, kind = divmod(self._byte(), 16)
        return self.varint() if size == 15 else size, kind

    def fields(self) -> Iterator[tuple[int, int]]:
        """A struct's fields by number and kind. The caller reads or skips each one's value."""
        field = 0
        while header := self._byte():
            field = field + (header >> 4) if header >> 4 else self.varint() // 2
            yield field, header & 15

    def only(self, wanted: Sequence[int]) -> Iterator[None]:
        """Stops at the values of these fields of a struct, and skips the rest."""
        for field, kind in self.fields():
            if field in wanted:
                yield
            else:
                self.skip(kind)

    def skip(self, kind: int) -> None:
        if kind == _STRUCT:
            for _, inner in self.fields():
                self.skip(inner)
        elif kind in (_LIST, _SET):
            size, inner = self.list_header()
            for _ in range(size):
                self.skip(max(inner, _BYTE))  # a boolean takes a byte only in a list
        elif kind in (_BYTE, _DOUBLE, _BINARY):
            size = self.varint() if kind == _BINARY else 8 if kind == _DOUBLE else 1
            self._place += size
        elif kind not in (_TRUE, _FALSE):
            self.varint()

    def _byte(self) -> int:
        self._place += 1
        return self._data[self._place - 1]
