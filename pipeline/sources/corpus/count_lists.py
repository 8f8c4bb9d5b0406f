"""A list of words with their counts, which stands for the text that was counted."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from pipeline.base.errors import LexmillError
from pipeline.sources.corpus.formats import Reading
from pipeline.sources.corpus.tokens import Counts, words_in
from pipeline.sources.lists.counts import counts_in
from pipeline.sources.lists.evidence import are_labels, is_number
from pipeline.sources.wordlist import read_listing

_CELL = re.compile(r'[^\s,;|"]+')
_MOST_WORDS = 2  # on a line: the word, and perhaps its part of speech


def is_count_list(head: str) -> bool:
    r"""Whether nearly every line is a different word with a number, unlike those of prose or a table of contents.

    >>> is_count_list("the 912\ngarden 48"), is_count_list("Chapter 1\nChapter 2"), is_count_list("It was 1984.")
    (True, False, False)
    """
    rows = [
        cells for line in head.splitlines() if not line.startswith("#") and (cells := _CELL.findall(line))
    ]
    texts = [[cell for cell in cells if not is_number(cell)] for cells in rows]
    words = [
        some[0]
        for some, cells in zip(texts, rows, strict=True)
        if 0 < len(some) < len(cells) and len(some) <= _MOST_WORDS
    ]
    return len(words) > 1 and len(words) >= 0.9 * (len(rows) - 1) and not are_labels(words)


class CountList(NamedTuple):
    path: Path
    end: int

    def count_words(self, reading: Reading) -> Counts:
        listing = read_listing(self.path, alphabet=reading.rule.alphabet)
        if not (counts := counts_in(self.path, listing, "uses")):
            raise LexmillError(
                f"{self.path} is a list of words with numbers. Put the header `count` above their uses."
            )
        has_case = any(text.islower() for _, text in listing.entries)  # a list in capitals marks no name
        uses, capitalized = Counter[str](), Counter[str]()
        for line, text in listing.entries:
            for word, is_capitalized in words_in(text, reading.rule) if counts.get(line) else ():
                uses[word] += counts[line]
                capitalized[word] += counts[line] * (is_capitalized and has_case)
        words = sorted(uses)
        columns = {
            "word": words,
            "occurrences": [*map(uses.get, words)],
            "capitalized": [*map(capitalized.get, words)],
        }
        return pa.table(
            columns, pa.schema({"word": pa.string(), "occurrences": pa.int64(), "capitalized": pa.int64()})
        )
