"""What counts as a word in running text, and how often each is used.

Text is cut at ASCII separators by array code, and only the distinct raw tokens are cleaned.
"""

import re
import string
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.letters import A_TO_Z, LONGEST_WORD, Alphabet

Counts: TypeAlias = pa.Table
_COLUMNS = pa.schema({"word": pa.string(), "occurrences": pa.int64(), "capitalized": pa.int64()})

_TOKEN_BYTES = (string.ascii_letters + string.digits + "'").encode() + bytes(range(128, 256))
_SEPARATORS_AS_SPACES = bytes(byte if byte in _TOKEN_BYTES else ord(" ") for byte in range(256))
SEPARATOR = re.compile(b"[^%s]" % _TOKEN_BYTES)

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
    return [
        (word, token[0].isupper())
        for token in _TOKEN.findall(text if rule.keeps_apostrophes else text.replace("'", " "))
        if len(word := alphabet.fold(token)) <= LONGEST_WORD and alphabet.is_letters(word.replace("'", ""))
    ]


def count_words(text: bytes, rule: WordRule = ENGLISH) -> Counts:
    """`words_in`, summed over UTF-8 text. Raises UnicodeDecodeError for a bad byte."""
    distinct = pc.value_counts(pa.chunked_array(map(_raw_tokens, _windows(text)), pa.binary()))
    tokens, uses = pc.ascii_trim(distinct.field("values").view(pa.string()), " '"), distinct.field("counts")
    is_plain = pc.and_(pc.ascii_is_alpha(tokens), pc.less_equal(pc.binary_length(tokens), LONGEST_WORD))
    words, plain_uses = tokens.filter(is_plain), uses.filter(is_plain)
    is_capital = pc.ascii_is_upper(pc.utf8_slice_codeunits(words, 0, 1))
    plain = pa.table(
        [pc.ascii_lower(words), plain_uses, pc.if_else(is_capital, plain_uses, 0)], schema=_COLUMNS
    )
    others = (column.filter(pc.invert(is_plain)).to_pylist() for column in (tokens.view(pa.binary()), uses))
    found = [
        (word, count, count * is_capitalized)
        for token, count in zip(*others, strict=True)
        for word, is_capitalized in words_in(token.decode(), rule)
    ]
    return _summed([plain, pa.table([[row[place] for row in found] for place in range(3)], schema=_COLUMNS)])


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


def _windows(text: bytes) -> Iterator[bytes]:
    start = 0
    while found := SEPARATOR.search(text, start + _WINDOW):
        yield text[start : found.start()]
        start = found.start()
    yield text[start:]


def _raw_tokens(text: bytes) -> pa.Array:
    """Each token with the spaces after it, so that the array is the text itself and needs no copy."""
    spaced = text.translate(_SEPARATORS_AS_SPACES)
    is_inside = np.frombuffer(spaced, np.uint8) != ord(" ")
    is_start = np.ones(len(spaced) + 1, bool)
    np.greater(is_inside[1:], is_inside[:-1], out=is_start[1:-1])
    offsets = np.flatnonzero(is_start).astype(np.int32)
    return pa.Array.from_buffers(
        pa.binary(), len(offsets) - 1, [None, pa.py_buffer(offsets), pa.py_buffer(spaced)]
    )


def _summed(parts: Iterable[Counts]) -> Counts:
    """Not `group_by`, whose thread pool and imports a forked worker is better without."""
    rows = pa.concat_tables([_COLUMNS.empty_table(), *parts])
    encoded = pc.dictionary_encode(pa.concat_arrays(rows["word"].chunks))
    totals = np.zeros((2, len(encoded.dictionary)), np.int64)
    for total, uses in zip(totals, rows.columns[1:], strict=True):
        np.add.at(total, encoded.indices.to_numpy(), uses.to_numpy())
    return pa.table([encoded.dictionary, *totals], schema=_COLUMNS)
