"""Looking a few words up in a large table, without converting it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from pyarrow import Table

T = TypeVar("T")


class SortedWords:
    """A table in the order of its `word` column, as a build stores it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        words = table["word"].chunk(0) if table["word"].num_chunks == 1 else table["word"].combine_chunks()
        _, ends, letters = words.buffers()
        self._ends = memoryview(ends).cast("i")[words.offset :]
        self._letters = memoryview(letters or b"")
        self._places = range(len(words))
        self._place_of = cache(self._search)  # a word is asked about for many columns

    def value(self, column: str, may_be_zero: bool, word: str) -> Any:
        """None if the word has no row, or its cell says nothing."""
        if (place := self._place_of(word)) is None:
            return None
        value = self._table[column][place].as_py()
        return value if value or may_be_zero else None

    def _search(self, word: str) -> int | None:
        wanted = word.encode()
        place = bisect_left(self._places, wanted, key=self._word_at)
        return place if place in self._places and self._word_at(place) == wanted else None

    def _word_at(self, place: int) -> bytes:
        return self._letters[self._ends[place] : self._ends[place + 1]].tobytes()


class Lookup(Mapping[str, T]):
    """A mapping that asks `find` about each word once. None means absent. Its keys cannot be listed."""

    def __init__(self, find: Callable[[str], T | None]) -> None:
        self._find = cache(find)

    def __getitem__(self, word: str) -> T:
        if (value := self._find(word)) is None:
            raise KeyError(word)
        return value

    def __contains__(self, word: object) -> bool:
        return self._find(word) is not None

    def __iter__(self) -> Iterator[str]:
        raise TypeError("a Lookup cannot be listed")

    def __len__(self) -> int:
        raise TypeError("a Lookup cannot be listed")
