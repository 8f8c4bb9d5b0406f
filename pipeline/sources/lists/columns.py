"""Which column of a table holds the words, and whether a header stands above them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pipeline.console import note
from pipeline.errors import LexmillError
from pipeline.letters import A_TO_Z
from pipeline.sources.lists.entries import ColumnChoice, Entry

# Headers of a word column, the surest first.
_WORD_HEADERS = (
    re.compile(r"words?"),
    re.compile(r"(head ?word|word ?list|word ?form|term|spelling)s?|entry|entries"),
    re.compile(r"(lemma|token)s?|(\w+ ){1,2}words?|words?( \w+){1,2}"),
)
_OTHER_HEADERS = re.compile(
    r"(definition|meaning|description|count|freq|frequency|score|point|rank|length|note|comment|id|date)s?"
    r"|pos|part of speech"
)
_NO_NUMBER = re.compile(r"nan?|inf(inity)?|null|none|unknown", re.IGNORECASE)
_DEFINITION = re.compile(r"(an?|to) |(\S+ ){3}")
_ONE_WORD = re.compile(r"[a-z][a-z'’-]*")
_SAMPLE = 1000  # rows that speak for a table
_TITLE_ROWS = 20


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def at(self, place: int) -> str:
        return self.cells[place].strip() if place < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [place for place, cell in enumerate(self.cells) if cell.strip()]


class Grid:
    """The rows of a table that are not empty. `has_header` is for formats whose first row is always one."""

    def __init__(self, name: object, rows: Sequence[Row], *, has_header: bool = False) -> None:
        self.name, self.has_header = name, has_header
        self.rows = [row for row in rows if "".join(row.cells).strip()]
        self.sample = self.rows[:_SAMPLE]
        self.places = sorted({place for row in self.sample for place in row.filled})

    def entries(self, column: ColumnChoice = None) -> list[Entry]:
        if not self.rows:
            return []
        start, place = self._named(column) if isinstance(column, str) else self._found(column)
        return [Entry(row.line, row.at(place)) for row in self.rows[start:]]

    def word_header(self) -> tuple[int, list[int]] | None:
        """The row that names a word column, below any title, and the columns that it names."""
        for index, row in enumerate(self.sample[: 1 if self.has_header else _TITLE_ROWS]):
            for pattern in _WORD_HEADERS:
                places = [place for place in row.filled if pattern.fullmatch(_label(row.at(place)))]
                if pattern is not _WORD_HEADERS[0]:  # "word count" heads no words
                    places = [place for place in places if self._holds_words(place, index + 1)]
                is_below_data = places and any(
                    _is_like(above, row, places[0]) for above in self.sample[:index]
                )
                if places and not is_below_data and not self._is_title(index):
                    return index, places
        return None

    def word_columns(self, start: int = 0) -> list[int]:
        """The columns of single words. One that repeats a few labels, or is mostly empty, gives way."""
        places = [place for place in self.places if self._holds_words(place, start)]
        variety = {place: len(set(self._cells(place, start))) for place in places}
        return [place for place in places if 2 * variety[place] > max(variety.values())]

    def _named(self, header: str) -> tuple[int, int]:
        for index, row in enumerate(self.sample[: 1 if self.has_header else _TITLE_ROWS]):
            for place in row.filled:
                if _label(row.at(place)) == _label(header):
                    return index + 1, place
        raise self._unclear(f"has no column {header!r}")

    def _found(self, number: int | None) -> tuple[int, int]:
        """The first row of words, and their column."""
        if header := self.word_header():
            index, places = header
            start = index + 1 if self._is_header(index, places[0]) else 0
        else:
            start = int(self.has_header or self._starts_with_labels())
            places = self.places if len(self.places) == 1 else self.word_columns(start)
        if number is not None:
            if number - 1 not in self.places:
                raise self._unclear(f"has nothing in column {number}")
            places = [number - 1]
        if len(places) != 1:
            raise self._unclear(f"has {'several columns that may hold' if places else 'no column of'} words")
        first, text = self.rows[0], self.rows[0].at(places[0])
        if start and not header and not self.has_header:
            note(f"{self.name}: took line {first.line} ({text[:40]!r}) as a header.")
        elif header and header[0] == start == 0 and _is_word(text):
            note(
                f'{self.name}: took {text!r} on line {first.line} as a word. If it is a header, set column = "{text}".'
            )
        return start, places[0]

    def _is_header(self, index: int, place: int) -> bool:
        """`word` may head the column, or be its first word. In doubt it is a word, so that none is lost."""
        row, below = self.sample[index], self._cells(place, index + 1)
        text = row.at(place)
        if self.has_header or not _is_word(text) or (below and _case(text) not in map(_case, below)):
            return True
        if place == 1 and self._heads_row_numbers(index):
            return True
        others = {other: row.at(other) for other in row.filled if other != place}
        if any(_OTHER_HEADERS.fullmatch(_label(cell)) for cell in others.values()):
            return True
        return bool(others) and not any(
            _is_number(cell) or _DEFINITION.match(cell.lower()) or cell in self._cells(other, index + 1)
            for other, cell in others.items()
        )

    def _heads_row_numbers(self, index: int) -> bool:
        """pandas and R start a header with an empty cell, above the numbers of the rows."""
        return not self.sample[index].at(0) and self._cells(0, index + 1)[:1] in (["0"], ["1"])

    def _is_title(self, index: int) -> bool:
        """Whether a lone cell such as "Club words" stands above the real header, or above a wider table."""
        if self.has_header or len(self.sample[index].filled) > 1 or index + 1 == len(self.sample):
            return False
        if self._heads_row_numbers(index):
            return False
        row, below = self.sample[index : index + 2]
        is_phrase = not _is_word(row.at(row.filled[0]))
        is_above_header = any(_WORD_HEADERS[0].fullmatch(_label(cell)) for cell in below.cells)
        return (is_phrase or is_above_header) if len(below.filled) > 1 else (is_phrase and is_above_header)

    def _starts_with_labels(self) -> bool:
        """Whether the first row has a usual header, or a word above a column of numbers."""
        first = self.sample[0]
        if len(first.filled) < 2 or any(_is_number(first.at(place)) for place in first.filled):
            return False
        return any(_OTHER_HEADERS.fullmatch(_label(first.at(place))) for place in first.filled[1:]) or any(
            _is_word(first.at(place))
            and not _NO_NUMBER.fullmatch(first.at(place))
            and (below := self._cells(place, 1))
            and all(map(_is_number, below))
            for place in first.filled
        )

    def _cells(self, place: int, start: int) -> list[str]:
        return [cell for row in self.sample[start:] if (cell := row.at(place))]

    def _holds_words(self, place: int, start: int) -> bool:
        cells = self._cells(place, start)
        return bool(cells) and 2 * sum(map(_is_word, cells)) >= len(cells)

    def _unclear(self, problem: str) -> LexmillError:
        widest = max(self.sample[:_TITLE_ROWS], key=lambda row: len(row.filled))
        listed = ", ".join(f"{place + 1} {widest.at(place)[:30]!r}" for place in self.places[:20])
        return LexmillError(
            f"{self.name} {problem}. Its columns are {listed}. Put the header `word` above the right one, "
            "or set `column` to its header or number in dictionary.sources."
        )


def _label(cell: str) -> str:
    """
    >>> _label(" Missing_Word: ")
    'missing word'
    """
    return " ".join(re.findall(r"[^\W_]+", A_TO_Z.fold(cell[:200])))


def _is_word(cell: str) -> bool:
    return bool(_ONE_WORD.fullmatch(A_TO_Z.fold(cell)))


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _is_like(above: Row, row: Row, place: int) -> bool:
    """Whether a row above is data like this one, and so no title."""
    text = above.at(place)
    return _is_word(text) and (len(above.filled) >= len(row.filled) or text.islower())
