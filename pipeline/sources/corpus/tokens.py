"""What counts as a word in running text, and how often each is used.

Text is cut at ASCII separators by array code, and only the distinct raw tokens are cleaned.
"""

import re
import string
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pipeline.base.letters import A_TO_Z, LONGEST_WORD, Alphabet
from pipeline.sources.corpus.addresses import BOUNDARY, without_addresses

Counts: TypeAlias = pa.Table
_COLUMNS = pa.schema({"word": pa.string(), "occurrences": pa.int64(), "capitalized": pa.int64()})

_TOKEN_BYTES = (string.ascii_letters + string.digits + "'").encode() + bytes(range(128, 256))
_SEPARATORS_AS_ZEROS = bytes(byte if byte in _TOKEN_BYTES else 0 for byte in range(256))
_LOW_BITS, _HIGH_BITS = np.uint64(0x0101010101010101), np.uint64(0x8080808080808080)

_APOSTROPHE = re.compile("[’ʼ‘´′]")  # the last three are common slips for it
_SOFT_HYPHEN = "\u00ad"
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+|[\u0300-\u036f][^\W_]*)*")  # the range is of accents
_WINDOW = 2**18  # bytes, so that the scratch arrays stay in the processor's cache
_MERGE_ROWS = 500_000


class WordRule(NamedTuple):
    alphabet: Alphabet = A_TO_Z
    keeps_apostrophes: bool = True  # haven't is no use of haven, but l'homme is one of homme


ENGLISH = WordRule()


def words_in(text: str, rule: WordRule = ENGLISH) -> list[tuple[str, bool]]:
    """Each word, folded, and whether it is capitalised. A token with a digit or of another script is none.

    >>> words_in("‘Résumés’—haven’t 1st don´t")
    [('resumes', True), ("haven't", False), ("don't", False)]
    """
    text = unicodedata.normalize("NFC", _APOSTROPHE.sub("'", text).replace(_SOFT_HYPHEN, ""))
    alphabet = rule.alphabet
    for mark, plain in alphabet.folds:  # such as Catalan's dot, which is inside a word
        text = text if plain else text.replace(mark, "")
    return [
        (word, token[0].isupper())
        for token in _TOKEN.findall(text if rule.keeps_apostrophes else text.replace("'", " "))
        if len(word := alphabet.fold(token)) <= LONGEST_WORD and alphabet.is_letters(word.replace("'", ""))
    ]


def count_words(text: bytes, rule: WordRule = ENGLISH) -> Counts:
    """`words_in`, summed over UTF-8 text. Raises UnicodeDecodeError for a bad byte."""
    tokens, uses = _distinct_tokens(text)
    tokens = pc.ascii_trim(tokens, "\0'")
    is_plain = pc.and_(pc.ascii_is_alpha(tokens), pc.less_equal(pc.binary_length(tokens), LONGEST_WORD))
    if (
        rule.alphabet.fold(string.ascii_uppercase) != string.ascii_lowercase
        or "a" not in rule.alphabet.letters
    ):
        is_plain = pc.and_not(is_plain, is_plain)  # ASCII's own case rules are wrong for this alphabet
    words, plain_uses = tokens.filter(is_plain), uses.filter(is_plain)
    is_capital = pc.ascii_is_upper(pc.utf8_slice_codeunits(words, 0, 1))
    plain = pa.table(
        [pc.ascii_lower(words), plain_uses, pc.if_else(is_capital, plain_uses, 0)], schema=_COLUMNS
    )
    others = (column.filter(pc.invert(is_plain)).to_pylist() for column in (tokens.view(pa.binary()), uses))
    found = [
        (word, count, count * is_capitalized)
        for token, count in zip(*others, strict=True)
        for word, is_capitalized in _words_of_token(token, rule)
    ]
    return _summed([plain, pa.table([[row[place] for row in found] for place in range(3)], schema=_COLUMNS)])


@lru_cache(2**16)
def _cached_words(token: bytes, rule: WordRule) -> list[tuple[str, bool]]:
    return words_in(token.decode(), rule)


def _words_of_token(token: bytes, rule: WordRule) -> list[tuple[str, bool]]:
    """The same accented words and contractions come in every chunk. A long token is rare, and not worth keeping."""
    return _cached_words(token, rule) if len(token) <= LONGEST_WORD else words_in(token.decode(), rule)


class Tally:
    """A running sum, whose memory follows the number of distinct words and not the length of the text."""

    def __init__(self, parts: Iterable[Counts] = ()) -> None:
        self._parts: list[Counts] = []
        self._unmerged_rows = 0
        for part in parts:
            self.add(part)

    def add(self, counts: Counts) -> None:
        """Add counts in which no word repeats."""
        self._parts.append(counts)
        self._unmerged_rows += len(counts) + 100  # a table has a cost of its own, however short
        if self._unmerged_rows > max(_MERGE_ROWS, len(self._parts[0])):
            self.total()

    def total(self) -> Counts:
        if len(self._parts) != 1:
            self._parts = [_summed(self._parts)]
        self._unmerged_rows = 0
        return self._parts[0]


def _distinct_tokens(text: bytes) -> tuple[pa.Array, pa.Array]:
    """The raw tokens, perhaps with zeros after them, and their uses.

    Most tokens fit into a 64-bit number, and numbers are counted several times faster than strings.
    """
    short, long = zip(*(_raw_tokens(without_addresses(window)) for window in _windows(text)), strict=True)
    numbers, short_uses = pc.value_counts(pa.chunked_array(short)).flatten()
    texts, long_uses = pc.value_counts(pa.chunked_array(long)).flatten()
    packed = _strings(np.arange(len(numbers) + 1, dtype=np.int32) * 8, numbers.buffers()[1])
    return pa.concat_arrays([packed, texts]).view(pa.string()), pa.concat_arrays([short_uses, long_uses])


def _windows(text: bytes) -> Iterator[bytes]:
    start = 0
    while found := BOUNDARY.search(text, start + _WINDOW):
        yield text[start : found.start()]
        start = found.start()
    yield text[start:]


def _raw_tokens(text: bytes) -> tuple[pa.Array, pa.Array]:
    """Each token of up to seven bytes as a number, and each longer one as itself."""
    spaced = text.translate(_SEPARATORS_AS_ZEROS) + bytes(8)
    is_inside = np.frombuffer(spaced, np.uint8, len(text) + 1) != 0
    starts = np.flatnonzero(np.concatenate([[True], is_inside[1:] > is_inside[:-1], [True]]))
    eights = np.ndarray(len(text) + 1, "<u8", spaced, strides=1).take(starts[:-1])
    zeros = (eights - _LOW_BITS) & ~eights & _HIGH_BITS  # its lowest bit marks the first zero byte
    long = np.flatnonzero(zeros == 0)
    eights &= zeros ^ (zeros - np.uint64(1))
    eights[long] = 0  # an empty token, which is no word
    return _integers(eights.view(np.int64)), _strings(starts.astype(np.int32), spaced).take(_integers(long))


def _strings(offsets: NDArray[np.int32], data: object) -> pa.Array:
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.binary(), len(offsets) - 1, buffers)


def _integers(numbers: NDArray[np.int64]) -> pa.Array:
    """Not `pa.array`, whose imports take longer than counting ten megabytes."""
    return pa.Array.from_buffers(pa.int64(), len(numbers), [None, pa.py_buffer(numbers)])


def _summed(parts: Iterable[Counts]) -> Counts:
    """Not `group_by`, whose thread pool and imports a forked worker is better without."""
    rows = pa.concat_tables([_COLUMNS.empty_table(), *parts])
    encoded = pc.dictionary_encode(pa.concat_arrays(rows["word"].chunks))
    totals = np.zeros((2, len(encoded.dictionary)), np.int64)
    for total, uses in zip(totals, rows.columns[1:], strict=True):
        np.add.at(total, encoded.indices.to_numpy(), uses.to_numpy())
    return pa.table([encoded.dictionary, *map(_integers, totals)], schema=_COLUMNS)
