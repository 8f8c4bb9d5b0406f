"""Which column of a table holds the words, and whether a header stands above them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from pipeline.base.errors import LexmillError
from pipeline.sources import sheet
from pipeline.sources.lists import evidence
from pipeline.sources.lists.entries import Column, ColumnChoice, Entry, Listing
from pipeline.sources.lists.evidence import EVERY, SAMPLE, WORD_HEADERS, is_number, is_word, label
from pipeline.sources.sheet import Row

_LONE_HEADER = re.compile(r"words?|lemma|spelling|headword")  # as `lexmill sql` prints above one column
_NO_NUMBER = re.compile(r"nan?|inf(inity)?|null|none|unknown", re.IGNORECASE)
_TITLE_ROWS = 20
_FIRST_COLUMNS = 4


class Grid:
    """The rows of a table that are not empty. `has_header` is for formats whose first row is always one."""

    def __init__(self, name: object, rows: Iterable[Row], *, has_header: bool = False) -> None:
        self.name, self.has_header = name, has_header
        self.rows = [row for row in rows if "".join(row.cells).strip()]
        self._top = self.rows[: 1 if has_header else _TITLE_ROWS]

    @classmethod
    def of_text(cls, name: object, lines: Sequence[str]) -> "Grid":
        """The separator is that of a line with neither the most marks, as prose has, nor none, as a title has."""
        counts = {line: sum(map(line.count, sheet.SEPARATORS)) for line in lines[:SAMPLE]}
        marked = sorted(filter(counts.get, counts), key=counts.__getitem__)
        return cls(name, sheet.split(name, lines, marked[len(marked) // 2] if marked else ""))

    def listing(self, column: ColumnChoice = None, *, may_be_shuffled: bool = False) -> Listing:
        """A spreadsheet's columns mean something, so only typed rows `may_be_shuffled` words."""
        if not self.rows or (len(self.rows) == 1 and "word" in self.rows[0].cells[:_FIRST_COLUMNS]):
            return Listing([])  # a header alone, as from a query that found nothing
        is_named = isinstance(column, str) and column != EVERY
        start, places = self._named(str(column)) if is_named else self.word_header() or (self._start(), [])
        if isinstance(column, int):
            places = [column - 1]
            if column - 1 not in self._columns(start, SAMPLE):
                raise self._unclear(f"has nothing in column {column}")
        elif column == EVERY or (not places and self._is_one_list(start, may_be_shuffled)):
            entries = [Entry(row.line, row.at(place)) for row in self.rows[start:] for place in row.filled]
            return Listing(entries, self._headers(start))
        if len(places := places or self._word_columns(start)) != 1:
            raise self._unclear(f"has {'several columns that may hold' if places else 'no column of'} words")
        if column is None and start and self._is_second_header(start):
            raise self._unclear(f"seems to have a second header on line {self.rows[start].line}")
        [place], header = places, self.rows[start - 1] if start else Row(0, [])
        others = self._columns(start, None, but=place)
        places = sorted({*others, *header.filled} - {place})
        beside = [Column(header.at(other), other, others.get(other, {})) for other in places]
        notes = [*self._headers(start), *(_described(each) for each in beside if each.cells)]
        return Listing([Entry(row.line, row.at(place)) for row in self.rows[start:]], notes, beside=beside)

    def word_header(self) -> tuple[int, list[int]] | None:
        """The first row below a header that names a column of words, and the columns that it names."""
        for index, row in enumerate(self._top):
            below = self._columns(index + 1, SAMPLE) if any(map(_may_head_words, row.cells)) else {}
            for pattern in WORD_HEADERS if below or self.has_header else ():
                places = [place for place in row.filled if pattern.fullmatch(label(row.at(place)))]
                if pattern is not WORD_HEADERS[0]:  # "word count" heads no words
                    places = [place for place in places if evidence.are_words(below.get(place, {}).values())]
                if places and (self.has_header or self._is_header(index, places[0], below)):
                    return index + 1, places
        return None

    def has_words(self) -> bool:
        return any(evidence.are_words(cells.values()) for cells in self._columns(0, SAMPLE).values())

    def _word_columns(self, start: int) -> list[int]:
        """The columns of single words, less any after the first that only repeat a few labels."""
        columns = self._columns(start, SAMPLE)
        places = [place for place in sorted(columns) if evidence.are_words(columns[place].values())]
        places = [
            place for place in places if not (start and evidence.heads_people(self.rows[start - 1].at(place)))
        ]
        if len(columns) == 1 or not columns:
            return list(columns) or [0]
        return places[:1] + [
            place for place in places[1:] if not evidence.are_labels(columns[place].values())
        ]

    def _is_header(self, index: int, place: int, below: dict[int, dict[int, str]]) -> bool:
        """Rather than a title, or a row of data that happens to hold `word`."""
        row = self.rows[index]
        if any(
            is_word(above.at(place)) and len(above.filled) >= len(row.filled) for above in self.rows[:index]
        ):
            return False
        if len(row.filled) == 1:
            following = self.rows[index + 1]
            if is_word(text := row.at(place)):
                is_title = len(following.filled) > 1 and any(map(evidence.heads_words, following.cells))
                return not is_title and (bool(_LONE_HEADER.fullmatch(text.lower())) or not text.islower())
            return len(following.filled) == 1 and not evidence.heads_words(following.at(place))
        others = {other: row.at(other) for other in row.filled if other != place}
        if any(map(evidence.heads_other_things, others.values())) or self._tops_numbers(row, below):
            return True
        is_data = any(
            is_number(cell) or cell.count(" ") > 2 or cell in below.get(other, {}).values()
            for other, cell in others.items()
        )
        # `entry` may be only one more word, in rows that have nothing else.
        is_doubtful = label(row.at(place)) != "word" and len(others) > 1 and all(map(str.islower, row.cells))
        return not (is_data or self._is_one_list(index) or (is_doubtful and self._are_all_different(index)))

    def _is_second_header(self, index: int) -> bool:
        """As below a row that names groups of columns. Whoever wrote it left no number in it."""
        if index >= len(self.rows) or any(map(is_number, self.rows[index].cells)):
            return False
        return self._tops_numbers(self.rows[index], self._columns(index + 1, SAMPLE))

    def _are_all_different(self, start: int) -> bool:
        columns = self._columns(start, SAMPLE).values()
        return all(evidence.are_different_words(cells.values()) for cells in columns)

    def _start(self) -> int:
        """The first row of data: below any title, and below a header that names no column of words."""
        lone = takewhile(lambda row: len(row.filled) == 1 and not is_word(row.at(row.filled[0])), self._top)
        start = sum(1 for _ in lone)
        if self.has_header or start == len(self._top) or len((row := self.rows[start]).filled) == 1:
            return int(self.has_header)
        if any(is_number(row.at(place)) for place in row.filled):
            return start
        below = self._columns(start + 1, SAMPLE)
        is_labelled = any(evidence.heads_other_things(row.at(place)) for place in row.filled[1:])
        is_labelled |= evidence.heads_other_things(row.at(0)) and not evidence.are_words(
            below.get(0, {}).values()
        )
        return start + (self._tops_numbers(row, below) or (is_labelled and not self._is_one_list(start)))

    def _is_one_list(self, start: int, may_be_shuffled: bool = False) -> bool:
        rows = [[row.at(place) for place in row.filled[:SAMPLE]] for row in self.rows[start : start + SAMPLE]]
        if self.has_header or max(map(len, rows), default=0) < 2:
            return False
        if len(rows) == 1:
            return evidence.is_a_run(rows[0])
        return evidence.are_one_list(rows, may_be_shuffled=may_be_shuffled)

    @staticmethod
    def _tops_numbers(row: Row, below: dict[int, dict[int, str]]) -> bool:
        return any(
            is_word(row.at(place))
            and not _NO_NUMBER.fullmatch(row.at(place))
            and all(map(is_number, cells.values()))
            for place, cells in below.items()
        )

    def _columns(self, start: int, count: int | None, but: int | None = None) -> dict[int, dict[int, str]]:
        """The filled cells of some rows, by column and line."""
        columns: dict[int, dict[int, str]] = defaultdict(dict)
        for row in islice(self.rows, start, count and start + count):
            for place, cell in enumerate(row.cells):
                if place != but and (text := cell.strip()):
                    columns[place][row.line] = text
        return dict(columns)

    def _named(self, header: str) -> tuple[int, list[int]]:
        for index, row in enumerate(self._top):
            if places := [place for place in row.filled if label(row.at(place)) == label(header)]:
                return index + 1, places
        raise self._unclear(f"has no column {header!r}")

    def _headers(self, start: int) -> list[str]:
        texts = [(row.line, " ".join(map(row.at, row.filled))[:40]) for row in self.rows[:start]]
        return [] if self.has_header else [f"line {line} ({text!r}), as a header" for line, text in texts]

    def _unclear(self, problem: str) -> LexmillError:
        widest = max(self._top, key=lambda row: len(row.filled))
        listed = ", ".join(f"{place + 1} {widest.at(place)[:30]!r}" for place in widest.filled[:20])
        choices = f'the header or number of one, or "{EVERY}" for all'
        return evidence.unclear(self.name, f"{problem}. Its columns are {listed}", choices)


def _may_head_words(cell: str) -> bool:
    return any(header.fullmatch(label(cell)) for header in WORD_HEADERS)


def _described(column: Column) -> str:
    cells = list(islice(column.cells.values(), SAMPLE))
    kind = (
        "counts" if is_number(cells[0]) else "labels or hints" if evidence.are_words(cells) else "definitions"
    )
    return f"column {column.place + 1} ({(column.header or cells[0])[:40]!r}), as {kind}"
