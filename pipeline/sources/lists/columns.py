"""Which columns of a table hold the words, and whether a header stands above them."""

import re
from collections.abc import Sequence
from itertools import islice, takewhile
from statistics import mode

from pipeline.base.errors import LexmillError
from pipeline.console import note
from pipeline.sources.lists import evidence
from pipeline.sources.lists.entries import Column, ColumnChoice, Entry, Listing, Row
from pipeline.sources.lists.evidence import (
    EVERY_COLUMN,
    SAMPLE,
    WORD_HEADERS,
    case,
    heads_other_things,
    is_number,
    is_word,
    label,
)

_NO_NUMBER = re.compile(r"nan?|inf(inity)?|null|none|unknown", re.IGNORECASE)
_DEFINITION = re.compile(r"(an?|to) |(\S+ ){3}")
_TITLE_ROWS = 20


class Grid:
    """The rows of a table that are not empty. `has_header` is for formats whose first row is always one."""

    def __init__(self, name: object, rows: Sequence[Row], *, has_header: bool = False) -> None:
        self.name, self.has_header = name, has_header
        self.rows = [row for row in rows if "".join(row.cells).strip()]
        self.sample = self.rows[:SAMPLE]
        self.places = sorted({place for row in self.sample for place in row.filled})

    def listing(
        self, column: ColumnChoice = None, *, is_typed: bool = False, may_have_hints: bool = False
    ) -> Listing:
        """Rows that are `is_typed` as text, unlike a spreadsheet's, are not expected to have a header."""
        if not self.rows:
            return Listing([])
        if column == EVERY_COLUMN:
            start = self._below_title()
            return self._every_cell(start + (self.has_header or self._starts_with_labels(start)))
        if column is None and self._is_one_list(start := self._below_title(), is_typed, may_have_hints):
            return self._every_cell(start)
        start, place = self._named(column) if isinstance(column, str) else self._found(column, may_have_hints)
        rows = self.rows[start:]
        later = {other for row in self.rows[SAMPLE:] if len(row.cells) > 1 for other in row.filled}
        others = [other for other in sorted({*self.places, *later}) if other != place]
        beside = [Column(self.rows[start - 1].at(other) if start else "", other, rows) for other in others]
        return Listing(
            [Entry(row.line, row.at(place)) for row in rows],
            [*self._headers(start), *filter(None, map(self._described, beside))],
            beside=beside,
        )

    def word_header(self) -> tuple[int, list[int]] | None:
        """The row that names a word column, below any title, and the columns that it names."""
        for index, row in enumerate(self.sample[: 1 if self.has_header else _TITLE_ROWS]):
            for pattern in WORD_HEADERS:
                places = [place for place in row.filled if pattern.fullmatch(label(row.at(place)))]
                if pattern is not WORD_HEADERS[0]:  # "word count" heads no words
                    places = [place for place in places if self._holds_words(place, index + 1)]
                is_below_data = places and any(
                    _is_like(above, row, places[0]) for above in self.sample[:index]
                )
                if places and pattern is not WORD_HEADERS[0] and self._is_row_of_words(index, places[0]):
                    continue
                if places and not is_below_data and not self._is_title(index):
                    return index, places
        return None

    def word_columns(self, start: int = 0) -> list[int]:
        """The columns of single words. One that repeats a few labels, or has a note here and there, gives way."""
        places = [place for place in self.places if self._holds_words(place, start)]
        variety = {place: len(set(self._cells(place, start))) for place in places}
        return [
            place
            for place in places
            if (2 * variety[place] > max(variety.values()) or self._is_short_list(place, start))
            and not (len(places) > 1 and evidence.are_parts_of_speech(self._cells(place, start)))
        ]

    def _is_row_of_words(self, index: int, place: int) -> bool:
        """Whether a cell such as `entry` may be only one more word, in a table that has nothing else."""
        row = self.sample[index]
        is_amid_words = place != row.filled[0] and len(row.filled) > 2 and not self.has_header
        has_labels = any(map(heads_other_things, row.cells)) or any(map(evidence.heads_themes, row.cells))
        return is_amid_words and not has_labels and self._are_alike(index)

    def _is_short_list(self, place: int, start: int) -> bool:
        cells = self._cells(place, start)
        is_unbroken = all(row.at(place) for row in self.sample[start : start + len(cells)])
        return len(cells) > 2 and is_unbroken and evidence.are_different_words(cells)

    def _is_one_list(self, start: int, is_typed: bool, may_have_hints: bool) -> bool:
        """Whether the rows are nothing but words, with nothing to set one column apart."""
        rows = [[row.at(place) for place in row.filled[:SAMPLE]] for row in self.sample[start:]]
        width = max(map(len, rows))
        if self.has_header or width == 1 or not self._are_alike(start):
            return False
        headers = sum(evidence.heads_words(cell) or heads_other_things(cell) for cell in rows[0])
        if 2 * headers > len(rows[0]) or (headers > 1 and len(rows) > 1 and width < 8):
            return False
        if evidence.are_one_list(rows):
            return True
        if len(rows) == 1:
            is_labelled = evidence.is_part_of_speech(rows[0][-1]) and width == 3
            return not is_labelled if width > 2 else is_typed and not (headers or may_have_hints)
        is_headed = evidence.heads_words(rows[0][0]) or (width < 4 and "word" in map(label, rows[0]))
        is_list = evidence.are_different_words([cell for row in rows for cell in row])
        return is_typed and width > 2 and is_list and not is_headed

    def _are_alike(self, start: int) -> bool:
        """Whether every column holds different words in the same case, the first row included."""
        rows = self.sample[start:]
        if len(rows) == 1:
            cells = [rows[0].at(place) for place in rows[0].filled[:SAMPLE]]
            return len(cells) <= 1.25 * sum(map(is_word, cells))
        columns = [cells for place in self.places[:50] if (cells := self._cells(place, start))]
        lines = [
            [rows[0].at(place) for place in rows[0].filled],
            *(cells for cells in columns if len(cells) > 1),
        ]
        is_wordy = all(
            evidence.are_words(cells) and not evidence.are_parts_of_speech(cells) for cells in lines
        )
        has_labels = any(3 * len(set(cells)) <= 2 * len(cells) for cells in columns)
        has_forms = all(
            row.at(place).startswith(row.at(row.filled[0])) for row in rows for place in row.filled
        )
        return (
            is_wordy
            and not (has_labels or has_forms)
            and len({mode(map(case, cells)) for cells in lines}) == 1
        )

    def _below_title(self) -> int:
        """Past the lone phrases that stand above a wider table."""
        lone = takewhile(lambda row: len(row.filled) == 1 and not is_word(row.at(row.filled[0])), self.sample)
        start = sum(1 for _ in lone)
        return start if start < len(self.sample) and not self.has_header else 0

    def _every_cell(self, start: int) -> Listing:
        entries = [Entry(row.line, row.at(place)) for row in self.rows[start:] for place in row.filled]
        return Listing(entries, self._headers(start))

    def _headers(self, start: int) -> list[str]:
        if self.has_header:
            return []
        texts = [(row.line, " ".join(map(row.at, row.filled))[:40]) for row in self.rows[:start]]
        return [f"line {line} ({text!r}), as a header" for line, text in texts]

    def _described(self, column: Column) -> str | None:
        cells = list(islice(filter(None, (row.at(column.place) for row in column.rows)), SAMPLE))
        if not cells:
            return None
        if 2 * sum(map(is_number, cells)) > len(cells):
            kind = "counts"
        else:
            kind = "labels or hints" if evidence.are_words(cells) else "definitions"
        return f"column {column.place + 1} ({(column.header or cells[0])[:40]!r}), as {kind}"

    def _named(self, header: str) -> tuple[int, int]:
        for index, row in enumerate(self.sample[: 1 if self.has_header else _TITLE_ROWS]):
            for place in row.filled:
                if label(row.at(place)) == label(header):
                    return index + 1, place
        raise self._unclear(f"has no column {header!r}")

    def _found(self, number: int | None, may_have_hints: bool) -> tuple[int, int]:
        """The first row of words, and their column."""
        if header := self.word_header():
            index, places = header
            start = index + 1 if self._is_header(index, places[0]) else 0
        else:
            start = int(self.has_header or self._starts_with_labels())
            places = self.places if len(self.places) == 1 else self.word_columns(start)
            places = [
                place for place in places if not (start and evidence.heads_people(self.rows[0].at(place)))
            ]
            places = self._before_hints(start, places) if may_have_hints else places
        if number is not None:
            if number - 1 not in self.places:
                raise self._unclear(f"has nothing in column {number}")
            places = [number - 1]
        if len(places) != 1:
            raise self._unclear(f"has {'several columns that may hold' if places else 'no column of'} words")
        first, text = self.rows[0], self.rows[0].at(places[0])
        if header and header[0] == start == 0 and is_word(text):
            note(
                f'{self.name}: took {text!r} on line {first.line} as a word. If it is a header, set column = "{text}".'
            )
        return start, places[0]

    def _before_hints(self, start: int, places: list[int]) -> list[int]:
        """Between tabs, what follows a word is its hint, unless it is only more of the same."""
        first = self.places[0]
        if places and first not in places:
            return [first, *places] if self._holds_words(first, start) else places
        return places if len(places) > 2 and len(self.rows) > 1 and self._are_alike(start) else [first]

    def _is_header(self, index: int, place: int) -> bool:
        """`word` may head the column, or be its first word. In doubt it is a word, so that none is lost."""
        row, below = self.sample[index], self._cells(place, index + 1)
        text = row.at(place)
        if self.has_header or not is_word(text) or (below and case(text) not in map(case, below)):
            return True
        if place == 1 and self._heads_row_numbers(index):
            return True
        others = {other: row.at(other) for other in row.filled if other != place}
        if any(heads_other_things(cell) for cell in others.values()):
            return True
        return bool(others) and not any(
            is_number(cell) or _DEFINITION.match(cell.lower()) or cell in self._cells(other, index + 1)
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
        is_phrase = not is_word(row.at(row.filled[0]))
        is_above_header = any(WORD_HEADERS[0].fullmatch(label(cell)) for cell in below.cells)
        return (is_phrase or is_above_header) if len(below.filled) > 1 else (is_phrase and is_above_header)

    def _starts_with_labels(self, index: int = 0) -> bool:
        """Whether the first row has a usual header, or a word above a column of numbers."""
        first = self.sample[index]
        if len(first.filled) < 2 or any(is_number(first.at(place)) for place in first.filled):
            return False
        is_first_a_word = self._holds_words(first.filled[0], index + 1) or index + 1 == len(self.sample)
        return any(heads_other_things(first.at(place)) for place in first.filled[is_first_a_word:]) or any(
            is_word(first.at(place))
            and not _NO_NUMBER.fullmatch(first.at(place))
            and (below := self._cells(place, index + 1))
            and all(map(is_number, below))
            for place in first.filled
        )

    def _cells(self, place: int, start: int) -> list[str]:
        return [cell for row in self.sample[start:] if (cell := row.at(place))]

    def _holds_words(self, place: int, start: int) -> bool:
        return evidence.are_words(self._cells(place, start))

    def _unclear(self, problem: str) -> LexmillError:
        widest = max(self.sample[:_TITLE_ROWS], key=lambda row: len(row.filled))
        listed = ", ".join(f"{place + 1} {widest.at(place)[:30]!r}" for place in self.places[:20])
        return LexmillError(
            f"{self.name} {problem}. Its columns are {listed}. Put the header `word` above the right one, "
            f'or set `column` in dictionary.sources to its header or number, or to "{EVERY_COLUMN}" for all.'
        )


def _is_like(above: Row, row: Row, place: int) -> bool:
    """Whether a row above is data like this one, and so no title."""
    text = above.at(place)
    return is_word(text) and (len(above.filled) >= len(row.filled) or text.islower())
