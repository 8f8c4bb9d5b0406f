"""A file as pieces that workers count apart. The pieces depend on the file alone, never on the workers.

A worker reads its own piece where it can seek to one: plain UTF-8 by byte range, bzip2 by stream and Parquet by
row group. Anything else is unpacked once by the caller, which sends the chunks out.
"""

import bz2
import codecs
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path, PurePath
from typing import IO, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.base.errors import LexmillError
from pipeline.base.text import is_file_encoding
from pipeline.sources.corpus.chunks import BLOCK, blocks, chunks, find
from pipeline.sources.corpus.count_lists import CountList, is_count_list
from pipeline.sources.corpus.formats import (
    JSON_NAMES,
    TEXT,
    FlawError,
    Format,
    Reading,
    encoding_for,
    format_for,
    no_field,
    wrong_encoding,
)
from pipeline.sources.corpus.tokens import Counts, Tally, count_words
from pipeline.sources.files import format_of, is_clutter, is_media, naming, opened

RANGE = 8 * 2**20
BZIP2_RANGE = 2 * 2**20  # about as much text
_STREAM_START = re.compile(rb"BZh[1-9]1AY&SY")  # ten bytes, which compressed data will not hit by chance
_HEAD = 4096


class Range(NamedTuple):
    path: Path
    start: int
    end: int
    size: int  # of the whole file
    form: Format
    is_bzip2: bool

    def count_words(self, reading: Reading) -> Counts:
        with naming(self.path), self.path.open("rb") as file:
            if file.seek(0, 2) != self.size:
                raise LexmillError(
                    f"{self.path} changed while it was counted, or a worker sees another copy."
                )
            tally, lines, previous = Tally(), 0, b""
            try:
                for chunk in self._chunks(file):
                    lines, previous = lines + previous.count(b"\n"), chunk
                    tally.add(_count_chunk(chunk, self.form, reading, lines))
            except FlawError as flaw:
                file.seek(0)
                before = (
                    None if self.is_bzip2 else sum(block.count(b"\n") for block in blocks(file, self.start))
                )
                raise _refusal(self.path, flaw, before) from None
        return tally.total()

    def _chunks(self, file: IO[bytes]) -> Iterator[bytes]:
        start, end = self.start, self.end
        if self.form == TEXT and not self.is_bzip2:  # one read, where the general way copies all three times
            first = find(file, TEXT.boundary, start, end) if start else 0
            last = find(file, TEXT.boundary, end, end + _HEAD)
            if first is not None and last is not None:
                file.seek(first)
                return iter([file.read(last - first)])
        if self.is_bzip2:
            if (first := find(file, _STREAM_START, start, end)) is None:
                return iter(())
            start, end = first, find(file, _STREAM_START, end, self.size) or self.size
        file.seek(start)
        own, later = blocks(file, end - start), blocks(file)
        if self.is_bzip2:
            own, later = _decompressed(own), _decompressed(later)
        return chunks(own, self.form, later=later, is_first=start == 0)


class Chunk(NamedTuple):
    name: PurePath
    data: bytes
    form: Format
    lines_before: int
    end: int  # how far into the file on disk it reaches

    def count_words(self, reading: Reading) -> Counts:
        try:
            return _count_chunk(self.data, self.form, reading, 0)
        except FlawError as flaw:
            raise _refusal(self.name, flaw, self.lines_before) from None


class RowGroup(NamedTuple):
    path: Path
    group: int
    end: int

    def count_words(self, reading: Reading) -> Counts:
        with _parquet(self.path) as file:
            batches = file.iter_batches(512, [self.group], [reading.field], use_threads=False)
            texts = (batch[0].cast(pa.large_binary()).to_pylist() for batch in batches)
            stream = (text + b"\n" for text in chain.from_iterable(texts) if text)
            try:
                return Tally(count_words(chunk, reading.rule) for chunk in chunks(stream, TEXT)).total()
            except UnicodeDecodeError:
                raise LexmillError(f"{self.path}: the field {reading.field!r} is not UTF-8 text.") from None


Piece = Range | Chunk | RowGroup | CountList


def pieces(path: Path, reading: Reading) -> Iterator[Piece]:
    size = path.stat().st_size
    if format_of(path) == ".parquet":
        yield from _row_groups(path, reading, size)
        return
    with naming(path), path.open("rb") as raw:
        if path.suffix.lower() == ".zip":
            yield from _members(path, raw, reading)
            return
        with opened(path) as file:
            head = file.read(_HEAD)
        if _lists_counts(path, head, reading):
            yield CountList(path, size)
            return
        is_plain = raw.read(_HEAD) == head
        is_multistream = (
            not is_plain
            and find(raw, _STREAM_START, 0, 1) == 0
            and find(raw, _STREAM_START, 1, 2 * BZIP2_RANGE)
        )
        if (is_plain or is_multistream) and _codec(path, head, reading) == "utf-8":
            form, step = format_for(path, head), RANGE if is_plain else BZIP2_RANGE
            for start in range(0, size, step):
                yield Range(path, start, min(start + step, size), size, form, not is_plain)
        else:
            raw.seek(0)
            yield from _streamed(path, raw, raw, reading)


def _members(path: Path, raw: IO[bytes], reading: Reading) -> Iterator[Chunk]:
    with zipfile.ZipFile(raw) as archive:
        for member in archive.infolist():
            inner = PurePath(member.filename.lstrip("/"))
            if member.is_dir() or is_media(inner) or any(map(is_clutter, inner.parts)):
                continue
            try:
                file = archive.open(member)
            except RuntimeError as error:  # a password, or a rare compression method
                raise LexmillError(
                    f"cannot read {path / inner}: {error}. Unpack the archive first."
                ) from None
            with file:
                yield from _streamed(path / inner, file, raw, reading)


def _streamed(name: PurePath, packed: IO[bytes], on_disk: IO[bytes], reading: Reading) -> Iterator[Chunk]:
    with opened(name, packed) as file:
        head = file.read(_HEAD)
        if _lists_counts(name, head, reading):
            raise LexmillError(f"{name} is a list of counts inside an archive. Unpack it first.")
        stream: Iterator[bytes] = chain([head], blocks(file))
        if (codec := _codec(name, head, reading)) != "utf-8":
            stream = map(str.encode, codecs.iterdecode(stream, codec))
            head = head.decode(codec, "ignore").encode()
        form, lines = format_for(name, head), 0
        try:
            for data in chunks(stream, form):
                yield Chunk(name, data, form, lines, on_disk.tell())
                lines += data.count(b"\n")
        except UnicodeError:
            raise _refusal(name, wrong_encoding(codec), None) from None
        except FlawError as flaw:
            raise _refusal(name, flaw, None) from None


def _row_groups(path: Path, reading: Reading, size: int) -> list[RowGroup]:
    with _parquet(path) as file:
        kinds = {
            field.name: getattr(field.type, "value_type", field.type)
            if pa.types.is_dictionary(field.type)
            else field.type
            for field in file.schema_arrow
        }
        if not str(kinds.get(reading.field)).startswith(("string", "large_string", "binary", "large_binary")):
            raise LexmillError(f"{path}: {no_field(reading.field, list(kinds))}.")
        groups = file.num_row_groups
    return [RowGroup(path, group, size * (group + 1) // groups) for group in range(groups)]


@contextmanager
def _parquet(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        with naming(path), pq.ParquetFile(path, buffer_size=BLOCK, pre_buffer=False) as file:
            yield file
    except pa.ArrowException as error:
        raise LexmillError(f"{path} is not a whole Parquet file: {error}") from None


def _decompressed(packed: Iterable[bytes]) -> Iterator[bytes]:
    """Whole bzip2 streams. The standard reader would pass over a damaged one in silence, as trailing bytes."""
    stream = None
    for data in packed:
        while data or (stream and not stream.needs_input):
            stream = stream or bz2.BZ2Decompressor()
            yield stream.decompress(data, BLOCK)
            data, stream = (stream.unused_data, None) if stream.eof else (b"", stream)
    if stream:
        raise EOFError("a bzip2 stream stops before its end")


def _lists_counts(name: PurePath, head: bytes, reading: Reading) -> bool:
    return format_of(name) not in JSON_NAMES and is_count_list(
        head.decode(_codec(name, head, reading), "ignore")
    )


def _codec(name: PurePath, head: bytes, reading: Reading) -> str:
    if not is_file_encoding(encoding := encoding_for(head, reading)):
        raise LexmillError(f"{name} names an unknown encoding: {encoding}.")
    return codecs.lookup(encoding).name


def _count_chunk(chunk: bytes, form: Format, reading: Reading, lines_before: int) -> Counts:
    try:
        try:
            return count_words(form.prose(chunk, reading), reading.rule)
        except UnicodeDecodeError:
            chunk.decode()  # raises again, with the place in the chunk
            raise
    except UnicodeDecodeError as error:
        raise wrong_encoding("UTF-8", lines_before + chunk.count(b"\n", 0, error.start)) from None
    except FlawError as flaw:
        flaw.lines_before = None if flaw.lines_before is None else lines_before + flaw.lines_before
        raise


def _refusal(name: PurePath, flaw: FlawError, lines_before: int | None) -> LexmillError:
    if lines_before is None or flaw.lines_before is None:
        return LexmillError(f"{name}: {flaw}.")
    return LexmillError(f"{name}, line {lines_before + flaw.lines_before + 1:,}: {flaw}.")
