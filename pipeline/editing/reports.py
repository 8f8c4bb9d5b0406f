"""A file of players' reports: how many people miss each word."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.console import counted, note
from pipeline.languages import Language
from pipeline.sources.lists.counts import counts_in
from pipeline.sources.lists.entries import ColumnChoice, Entry, Listing
from pipeline.sources.lists.evidence import heads_people, label
from pipeline.sources.wordlist import fold_entry, read_listing, visible

_NOBODY = ("", "anonymous", "anon", "guest", "unknown", "null", "none", "n/a")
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
    counts, players = counts_in(path, listing, "reports"), _players(path, listing)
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


def _players(path: Path, listing: Listing) -> dict[int, str]:
    for column in listing.beside:
        if heads_people(column.header):
            note(f"Counted each {column.header!r} of {path.name} once for a word.")
            return {
                line: name
                for line, cell in column.cells.items()
                if (name := _EDGES.sub("", cell[:_LONGEST].casefold())) not in _NOBODY
            }
    return {}
