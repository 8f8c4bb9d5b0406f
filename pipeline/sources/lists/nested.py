"""The words in arrays and objects, as JSON and source code have them. An entry's `line` is its place."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from pipeline.base.errors import LexmillError
from pipeline.console import counted
from pipeline.sources.lists import evidence
from pipeline.sources.lists.columns import Grid
from pipeline.sources.lists.entries import Column, ColumnChoice, Entry, Listing, require_within_limits
from pipeline.sources.lists.evidence import ENOUGH, EVERY, SAMPLE, quoted
from pipeline.sources.sheet import Row

KEYS = "keys"  # as a column


def read(path: Path, value: Any, column: ColumnChoice) -> Listing:
    if not isinstance(value, list | dict):
        raise LexmillError(f"{path} must hold an array of words, or an object keyed by word.")
    require_within_limits(path, words=len(value))
    return (
        _of_object(path, value, column)
        if isinstance(value, dict)
        else of_items(path, [*enumerate(value, 1)], column)
    )


def of_items(path: Path, items: Sequence[tuple[int, Any]], column: ColumnChoice) -> Listing:
    if any(isinstance(item, dict) for _, item in items):
        if stray := next((number for number, item in items if not isinstance(item, dict)), None):
            raise LexmillError(f"{path}: item {stray} is not an object, as the others are.")
        return _of_records(path, items, column)
    if not any(isinstance(item, list) for _, item in items):
        return Listing([Entry(number, as_text(item).strip()) for number, item in items])
    rows = [(number, item if isinstance(item, list) else [item]) for number, item in items]
    if any(words_in(cell) for _, cells in rows[:SAMPLE] for cell in cells):  # as in ["easy", ["cat", "dog"]]
        records = [
            (number, {str(place): cell for place, cell in enumerate(cells, 1)}) for number, cells in rows
        ]
        return _of_records(path, records, str(column) if column else None)
    return Grid(path, (Row(number, [*map(as_text, cells)]) for number, cells in rows)).listing(
        column, may_be_shuffled=True
    )


def of_groups(path: Path, value: dict[str, Any], column: ColumnChoice) -> Listing:
    """An object whose keys are known not to be the words."""
    if isinstance(column, str) and isinstance(value.get(column), list | dict):
        names, column = [column], None
    else:
        names = [name for name in value if words_in(value[name]) and not evidence.heads_other_things(name)]
        names = names or [name for name, inner in value.items() if isinstance(inner, list | dict) and inner]
        if column != EVERY and len(names) > 1:
            names = [name for name in names if evidence.label(name) == "words"] or names
            if len(names) > 1 and (name := evidence.unwanted(names)):
                choices = f'one of {quoted(names)}, or "{EVERY}" for them all'
                raise evidence.unclear(path, f"has words under {name!r}, which may not be wanted", choices)
    others = sorted(value.keys() - set(names))
    notes = [f"{quoted(names)}, as the {'names of groups' if len(names) > 1 else 'name of the list'}"]
    notes += [f"{quoted(others)} beside the list, with what they hold"] if others else []
    return _joined(path, [value[name] for name in names], column, notes)


def words_in(value: object) -> list[str]:
    """Some of the words that an array or an object plainly holds, at any depth."""
    if isinstance(value, list):
        texts = [item for item in value[:SAMPLE] if isinstance(item, str) and len(item) > 1]
        inner = [_word_field(item) or words_in(item) for item in value[:SAMPLE]]
        return (texts if evidence.are_words(texts) else []) + [word for words in inner for word in words]
    if isinstance(value, dict):
        sample = dict(islice(value.items(), SAMPLE))
        inner = [words_in(item) for key, item in sample.items() if not evidence.heads_other_things(key)]
        is_keyed_by_word = len(sample) >= ENOUGH and evidence.are_words(sample)  # a record has fewer fields
        return list(sample) if is_keyed_by_word else [word for words in inner for word in words]
    return []


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()  # half a surrogate pair
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None or isinstance(value, list | dict) else str(value)


def _of_object(path: Path, value: dict[str, Any], column: ColumnChoice) -> Listing:
    if column == KEYS and KEYS not in value:
        return _of_keys(value)
    if table := _data_frame(value):
        rows = (Row(number, [*map(as_text, cells)]) for number, cells in enumerate(table))
        return Grid(path, rows, has_header=True).listing(column)
    sample = dict(islice(value.items(), SAMPLE))
    nested = {key: inner for key, inner in sample.items() if isinstance(inner, list | dict)}
    members = [words_in(inner) for inner in sample.values()]
    # One record, such as {"version": 2, "words": [...]}, has a few fields that hold different things.
    holders = [
        key
        for key, some in zip(sample, members, strict=True)
        if some and not evidence.heads_other_things(key)
    ]
    has_notes = any(
        inner and not evidence.is_word(as_text(inner)) for key, inner in sample.items() if key not in nested
    )
    is_headed = len(holders) == 1 and evidence.heads_words(holders[0])
    is_record = len(value) < ENOUGH and bool(holders) and (has_notes or is_headed)
    if is_record or (isinstance(column, str) and isinstance(value.get(column), list | dict)):
        return of_groups(path, value, column)
    are_groups = evidence.are_groups(list(sample), members)
    are_ids = not any(members) and 2 * sum(any(map(str.isdigit, key)) for key in sample) > len(sample)
    if are_ids or any(map(_word_field, sample.values())) or (not are_groups and column not in (None, EVERY)):
        items = of_items(path, [*enumerate(value.values(), 1)], column)
        return items._replace(passed_over=[f"the keys ({quoted(list(value))}), as ids", *items.passed_over])
    fields = [set(inner) for inner in nested.values() if isinstance(inner, dict) and inner]
    if (
        not any(members)
        and fields
        and (len(fields) == 1 or not set.intersection(*fields))
        and len(value) < ENOUGH
    ):
        are_groups = None  # as in {"easy": {"cat": "a pet"}, "hard": {"gnu": "an antelope"}}
    if are_groups is None and column is None:
        doubt = f"may have its words in its keys ({quoted(list(value))}), or under them"
        raise evidence.unclear(path, doubt, f'"{KEYS}" for the first, or "{EVERY}" for the others')
    return of_groups(path, value, column) if are_groups or (column and nested) else _of_keys(value)


def _of_keys(value: dict[str, Any]) -> Listing:
    cells = {
        number: text for number, inner in enumerate(value.values(), 1) if (text := as_text(inner).strip())
    }
    return Listing(
        [Entry(number, as_text(key).strip()) for number, key in enumerate(value, 1)],
        [f"what stands under {counted(len(value), 'key')}, as the word's count or definition"]
        if value
        else [],
        beside=[Column("", 0, cells)],
    )


def _of_records(path: Path, items: Sequence[tuple[int, dict[str, Any]]], column: ColumnChoice) -> Listing:
    """Each is a word with its fields, or a group that has its words in some of them."""
    sample = [item for _, item in items[:SAMPLE]]
    keys = list(dict.fromkeys(key for item in sample for key in item))
    members = {
        key: found for key in keys[:SAMPLE] if any(found := [words_in(item.get(key)) for item in sample])
    }
    lists = [key for key in members if not evidence.heads_other_things(key)]
    if column in members:
        lists, column = [str(column)], None
    elif not lists or column in keys or isinstance(column, int) or any(map(_word_field, sample)):
        rows = [Row(number, [as_text(item.get(key)) for key in keys]) for number, item in items]
        return Grid(path, [Row(0, keys), *rows], has_header=True).listing(column)
    elif named := [key for key in lists if evidence.heads_words(key)]:
        lists = named
    elif not column and (
        evidence.unwanted(lists) or not evidence.are_groups(["name"] * len(sample), members[lists[0]])
    ):
        raise evidence.unclear(path, "has several fields that may hold the words", f"one of {quoted(keys)}")
    others = [key for key in keys if key not in lists]
    notes = [f"the fields {quoted(others)} beside each group's words"] if others else []
    return _joined(path, [item[key] for _, item in items for key in lists if item.get(key)], column, notes)


def _joined(path: Path, groups: Sequence[Any], column: ColumnChoice, notes: Sequence[str]) -> Listing:
    def inside(group: Any) -> Listing:
        is_table = (
            column == EVERY and isinstance(group, list) and any(isinstance(item, dict) for item in group)
        )
        return read(path, group if isinstance(group, list | dict) else [group], None if is_table else column)

    listings = list(map(inside, groups))
    notes = list(dict.fromkeys([*notes, *(note for listing in listings for note in listing.passed_over)]))
    if len(listings) == 1:
        return listings[0]._replace(passed_over=notes)
    require_within_limits(path, words=sum(len(listing.entries) for listing in listings))
    texts = (text for listing in listings for _, text in listing.entries)
    return Listing([Entry(number, text) for number, text in enumerate(texts, 1)], notes)


def _word_field(value: object) -> list[str]:
    """The word of a record such as {"word": "cat", "day": 1}."""
    fields = value.items() if isinstance(value, dict) and len(value) < ENOUGH else ()
    return [inner for key, inner in fields if isinstance(inner, str) and evidence.heads_words(key)][:1]


def _data_frame(value: dict[str, Any]) -> list[Sequence[Any]] | None:
    """The header and the rows, if the object is a table as pandas saves one: split, or column by column."""
    if value.keys() - {"index"} == {"columns", "data"} and isinstance(value["data"], list):
        rows = [value["columns"], *value["data"]]
        return rows if all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows) else None
    columns = list(value.values())
    is_indexed = all(
        isinstance(cells, dict) and "0" in cells and cells.keys() == columns[0].keys() for cells in columns
    )
    if is_indexed:
        columns = [[cells[index] for index in columns[0]] for cells in columns]
    elif not any(key.lower() == "word" and len(words_in(cells)) > len(value) for key, cells in value.items()):
        return None
    is_flat = all(
        isinstance(cells, list)
        and 0 < len(cells) == len(columns[0])
        and not isinstance(cells[0], list | dict)
        for cells in columns
    )
    return [list(value), *zip(*columns, strict=True)] if columns and is_flat else None
