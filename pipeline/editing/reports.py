"""A file of players' reports: how many people miss each word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.console import counted, note
from pipeline.languages import Language
from pipeline.sources.lists.entries import Column, ColumnChoice, Entry, Listing
from pipeline.sources.lists.evidence import label
from pipeline.sources.wordlist import fold_entry, read_listing, visible

_COUNT_HEADER = re.compile(
    r"((number|num|no|n|total)( of)? )?((up)?votes?|reports?|requests?|counts?|times|players|users|occurrences)"
    r"( count| total| reported)?|total|tally|n"
)
_PEOPLE_HEADER = re.compile(
    r"(player|user|reporter|account|device|seat)( ?(id|name))?|e ?mail( address)?|reported by"
)
_NOBODY = ("", "anonymous", "anon", "guest", "unknown", "null", "none", "n/a")
_COUNT = re.compile(r"([0-9]{1,3}(?:[,.'\s][0-9]{3}){1,4}|[0-9]{1,15})(?:[.,]0{1,2})?")
_EDGES = re.compile(r"^[\W_]+|(?<![\W_])[\W_]+$")
_MARKS = re.compile(r"[\W_]+")
_LONGEST = 200
_LEAST_SURE_TOTAL = 10


class Report(NamedTuple):
    spelling: str  # as most of the players wrote it
    reports: int


def read_reports(path: Path, column: ColumnChoice, language: Language) -> dict[str, Report]:
    """By folded word. Spellings that differ only by case, accents or punctuation are one."""
    listing = read_listing(path, column, alphabet=language.alphabet)
    counts, players = _counts(path, listing), _players(path, listing)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    seen = set()
    for line, text in _with_words(path, _but_a_total(path, listing.entries, counts)):
        spelling = _spelling(text, language)
        folded = fold_entry(spelling, language.alphabet)
        key, player = _MARKS.sub("", folded) or folded, players.get(line)
        spellings[key][spelling] += (key, player) not in seen if player else counts.get(line, 1)
        seen.add((key, player))
    reports = {}
    for written in spellings.values():
        _, _, spelling = max((text.isalpha(), count, text) for text, count in written.items())
        reports[fold_entry(spelling, language.alphabet)] = Report(spelling, written.total())
    return reports


def _but_a_total(path: Path, entries: Sequence[Entry], counts: Mapping[int, int]) -> Sequence[Entry]:
    """A few small counts may add up by chance, so those also need the name."""
    *others, last = [counts.get(line, 0) for line, _ in entries] or [0]
    is_sum = last == sum(others) and sum(map(bool, others)) > 1
    if is_sum and (
        last >= _LEAST_SURE_TOTAL or label(entries[-1].text) in ("total", "totals", "sum", "grand total")
    ):
        line, text = entries[-1]
        note(f"{path}: passed over line {line} ({text[:40]!r}), whose count is the sum of the others.")
        return entries[:-1]
    return entries


def _with_words(path: Path, entries: Sequence[Entry]) -> list[Entry]:
    """A row with no word may be a total, which would lead the ranking."""
    if empty := [line for line, text in entries if not text]:
        note(f"{path}: passed over {counted(len(empty), 'row')} with no word, such as line {empty[0]}.")
    return [entry for entry in entries if entry.text]


def _spelling(text: str, language: Language) -> str:
    """Without the marks around it. A player's capitals say nothing, unless the language's nouns have them."""
    text = visible(text)
    if len(text) <= _LONGEST and any(map(str.isalpha, text)):
        text = _EDGES.sub("", text)
    return text if language.capital_nouns and text.istitle() else language.alphabet.lower(text)


def _counts(path: Path, listing: Listing) -> dict[int, int]:
    for column in _count_columns(listing.beside):
        cells = column.cells
        counts = {line: found[1] for line, cell in cells.items() if (found := _COUNT.fullmatch(cell))}
        if not cells or 2 * sum(cell[0].isalpha() for cell in cells.values()) > len(cells):
            continue  # a column called `report` may hold its text
        if line := min(cells.keys() - counts.keys(), default=0):
            raise LexmillError(
                f"{path}, line {line}: {cells[line][:60]!r} is not a count. Write a whole number."
            )
        name = f"the column {column.header!r}" if column.header else "the number beside each word"
        note(f"Took {name} as the count of reports.")
        return {line: int(re.sub(r"\D", "", count)) for line, count in counts.items()}
    return {}


def _count_columns(columns: Sequence[Column]) -> Iterator[Column]:
    """By the header. Without one, the only numbers, unless they just go up, as ids and times do."""
    yield from (column for column in columns if _COUNT_HEADER.fullmatch(label(column.header)))
    unnamed = [(column, list(column.cells.values())) for column in columns if not column.header]
    numbers = [(column, cells) for column, cells in unnamed if cells and all(map(_COUNT.fullmatch, cells))]
    numbers = [(column, cells) for column, cells in numbers if not _only_go_up(cells)]
    if len(numbers) == 1:
        yield numbers[0][0]


def _only_go_up(cells: list[str]) -> bool:
    return len(cells) > 2 and cells == sorted(set(cells), key=lambda cell: (len(cell), cell))


def _players(path: Path, listing: Listing) -> dict[int, str]:
    for column in listing.beside:
        if _PEOPLE_HEADER.fullmatch(label(column.header)):
            note(f"Counted each {column.header!r} of {path.name} once for a word.")
            return {
                line: name
                for line, cell in column.cells.items()
                if (name := _EDGES.sub("", cell[:_LONGEST].casefold())) not in _NOBODY
            }
    return {}
