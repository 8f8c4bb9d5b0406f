"""The words in arrays and objects, as JSON and source code have them. An entry's `line` is its place."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from pipeline.base.errors import LexmillError
from pipeline.console import counted
from pipeline.sources.lists import evidence
from pipeline.sources.lists.columns import Grid
from pipeline.sources.lists.entries import Column, ColumnChoice, Entry, Listing, Row, require_within_limits
from pipeline.sources.lists.evidence import EVERY_COLUMN, SAMPLE, Grouping, quoted

KEYS = "keys"
_MOST_FIELDS = 50
_WRAPPERS = ("words", "wordlist", "word list", "entries", "dictionary", "data")


def read(path: Path, value: Any, column: ColumnChoice) -> Listing:
    if isinstance(value, dict):
        return _of_object(path, value, column)
    if not isinstance(value, list):
        raise LexmillError(f"{path} must hold an array of words, or an object keyed by word.")
    return of_items(path, list(enumerate(value, 1)), column)


def of_items(path: Path, items: Sequence[tuple[int, Any]], column: ColumnChoice) -> Listing:
    require_within_limits(path, words=len(items))
    if any(isinstance(item, dict) for _, item in items):
        if stray := next((number for number, item in items if not isinstance(item, dict)), None):
            raise LexmillError(f"{path}: item {stray} is not an object, as the others are.")
        return _of_records(path, items, column)
    if any(isinstance(item, list) for _, item in items):
        rows = [(number, item if isinstance(item, list) else [item]) for number, item in items]
        if any(
            holds_words(cell) for _, cells in rows[:SAMPLE] for cell in cells
        ):  # as ["easy", ["cat", "dog"]]
            return _of_records(
                path,
                [
                    (number, dict(zip(map(str, range(1, _MOST_FIELDS)), cells, strict=False)))
                    for number, cells in rows
                ],
                column,
            )
        grid = Grid(path, [Row(number, list(map(as_text, cells))) for number, cells in rows])
        return grid.listing(column, is_typed=True)
    return Listing([Entry(number, as_text(item).strip()) for number, item in items])


def of_groups(path: Path, value: dict[str, Any], column: ColumnChoice) -> Listing:
    """An object whose keys are known not to be the words."""
    if isinstance(column, str) and isinstance(value.get(column), list | dict):
        names, column = [column], None
    elif (wrapper := _wrapper(value)) and column != EVERY_COLUMN:
        names = [wrapper]
    else:
        nested = [name for name, inner in value.items() if isinstance(inner, list | dict)]
        names = [
            name for name in nested if holds_words(value[name]) and not evidence.heads_other_things(name)
        ]
        names = names or [name for name in nested if value[name]]
        if len(names) > 1 and column != EVERY_COLUMN and (name := evidence.unwanted(names)):
            raise evidence.unclear(
                path,
                f"the words under {name!r} may not be wanted",
                f'`column` to one of {quoted(names)}, or to "{EVERY_COLUMN}" for them all',
            )
    others = [name for name in value if name not in set(names)]
    notes = [f"{quoted(names)}, as the {'names of groups' if len(names) > 1 else 'name of the list'}"]
    notes += [f"{quoted(others)} beside the list, with what they hold"] if others else []
    return _joined(
        path, [read(path, value[name], None if column == EVERY_COLUMN else column) for name in names], notes
    )


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()  # half a surrogate pair
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None or isinstance(value, list | dict) else str(value)


def _of_object(path: Path, value: dict[str, Any], column: ColumnChoice) -> Listing:
    require_within_limits(path, words=len(value))
    if column == KEYS and KEYS not in value:
        return _of_keys(value)
    if table := _data_frame(value):
        require_within_limits(path, words=len(table) - 1)
        rows = [Row(number, list(map(as_text, cells))) for number, cells in enumerate(table)]
        return Grid(path, rows, has_header=True).listing(column)
    sample = dict(islice(value.items(), SAMPLE))
    is_chosen = isinstance(column, str) and isinstance(value.get(column), list | dict)
    if is_chosen or _wrapper(value):
        return of_groups(path, value, column)
    kind = evidence.grouping(list(sample), [_words_in(inner, name) for name, inner in sample.items()])
    are_ids = 2 * sum(map(evidence.is_word, sample)) < len(sample) and evidence.name_groups(sample)
    if any(map(_has_word_field, sample.values())) or kind is Grouping.NAMES:
        if column not in (None, EVERY_COLUMN) or are_ids:
            items = of_items(path, list(enumerate(value.values(), 1)), column)
            return items._replace(
                passed_over=[f"the keys ({quoted(list(value))}), as ids", *items.passed_over]
            )
        if column is None or not any(map(holds_words, sample.values())):
            return _of_keys(value)
    if kind is Grouping.UNCLEAR and column is None:
        raise evidence.unclear(
            path,
            f"the words may be its keys ({quoted(list(value))}), or the lists under them",
            f'`column = "{KEYS}"` for the first, or `column = "{EVERY_COLUMN}"` for the lists',
        )
    return of_groups(path, value, column)


def _of_keys(value: dict[str, Any]) -> Listing:
    rows = [Row(number, [as_text(inner)]) for number, inner in enumerate(value.values(), 1)]
    return Listing(
        [Entry(number, as_text(key).strip()) for number, key in enumerate(value, 1)],
        [f"what stands under {counted(len(value), 'key')}, as the word's count or definition"]
        if value
        else [],
        beside=[Column("", 0, rows)],
    )


def _of_records(path: Path, items: Sequence[tuple[int, dict[str, Any]]], column: ColumnChoice) -> Listing:
    """Each is a word with its fields, or a group that has its words in one of them."""
    sample = [item for _, item in items[:SAMPLE]]
    keys = list(dict.fromkeys(key for item in sample for key in item))
    lists = [key for key in keys if any(holds_words(item.get(key)) for item in sample)]
    if column in lists:
        return _of_fields(path, items, keys, [str(column)], None)
    lists = [key for key in lists if not evidence.heads_other_things(key)]
    if lists and not any(map(_has_word_field, sample)) and column not in keys and not isinstance(column, int):
        named = [key for key in lists if evidence.heads_words(key)]
        kind = Grouping.MEMBERS if named or column else _grouping(sample, keys, lists)
        if kind is Grouping.UNCLEAR or (not named and not column and evidence.unwanted(lists)):
            raise evidence.unclear(
                path, "several fields may hold the words", f"`column` to one of {quoted(keys)}"
            )
        if kind is Grouping.MEMBERS:
            return _of_fields(path, items, keys, named or lists, None if column == EVERY_COLUMN else column)
    rows = [Row(number, [_as_cell(item.get(key)) for key in keys]) for number, item in items]
    return Grid(path, [Row(0, keys), *rows], has_header=True).listing(column)


def _grouping(records: Sequence[dict[str, Any]], keys: list[str], lists: list[str]) -> Grouping:
    """Whether each record's single word is an entry, or the name of the words in its lists."""
    singles = [key for key in keys if evidence.are_words([as_text(record.get(key)) for record in records])]
    if any(map(evidence.heads_answers, singles)):
        return Grouping.NAMES
    if all(map(evidence.heads_themes, singles)):
        return Grouping.MEMBERS
    members = [[word for key in lists for word in _words_in(record.get(key), key)] for record in records]
    kind = evidence.grouping([as_text(record.get(singles[0])) for record in records], members)
    has_group_field = evidence.name_groups([key for key in lists if not key.isdecimal()])
    return Grouping.MEMBERS if kind is Grouping.UNCLEAR and has_group_field else kind


def _of_fields(
    path: Path,
    items: Sequence[tuple[int, dict[str, Any]]],
    keys: list[str],
    taken: list[str],
    column: ColumnChoice,
) -> Listing:
    found = [item[key] for _, item in items for key in taken if item.get(key) is not None]
    listings = [read(path, inner if isinstance(inner, list | dict) else [inner], column) for inner in found]
    others = [key for key in keys if key not in taken]
    return _joined(
        path, listings, [f"the fields {quoted(others)} beside each group's words"] if others else []
    )


def _as_cell(value: object) -> str:
    """An array or an object is no word, but shows that its column is not empty."""
    return "[…]" if value and isinstance(value, list | dict) else as_text(value)


def _joined(path: Path, listings: Sequence[Listing], notes: Sequence[str]) -> Listing:
    notes = list(dict.fromkeys([*notes, *(note for listing in listings for note in listing.passed_over)]))
    if len(listings) == 1:
        return listings[0]._replace(passed_over=notes)
    require_within_limits(path, words=sum(len(listing.entries) for listing in listings))
    texts = (text for listing in listings for _, text in listing.entries)
    return Listing([Entry(number, text) for number, text in enumerate(texts, 1)], notes)


def _has_word_field(value: object) -> bool:
    return isinstance(value, dict) and any(
        isinstance(inner, str) and evidence.heads_words(key)
        for key, inner in islice(value.items(), _MOST_FIELDS)
    )


def holds_words(value: object) -> bool:
    return next(_each_word(value), None) is not None


def _words_in(value: object, name: str) -> list[str]:
    return [] if name in ("meta", "metadata") else list(islice(_each_word(value), SAMPLE))


def _each_word(value: object) -> Iterator[str]:
    """Some of the words that an array or an object plainly holds."""
    if isinstance(value, list):
        texts = [item for item in value[:SAMPLE] if isinstance(item, str) and len(item) > 1]
        if evidence.are_words(texts) and not evidence.are_parts_of_speech(texts):
            yield from texts
        for item in value[:SAMPLE]:
            if isinstance(item, list) or _has_word_field(item):
                yield from _each_word(item)
            elif isinstance(item, dict):
                yield from _under_keys(item)
    elif isinstance(value, dict):
        if _has_word_field(value):
            yield next(
                inner for key, inner in value.items() if isinstance(inner, str) and evidence.heads_words(key)
            )
        elif inner := list(islice(_under_keys(value), SAMPLE)):
            yield from inner
        elif _is_keyed_by_word(dict(islice(value.items(), SAMPLE))):
            yield from filter(evidence.is_word, islice(value, SAMPLE))


def _is_keyed_by_word(value: dict[str, Any]) -> bool:
    """Rather than by the names of a record's fields, which are few and hold different things."""
    is_uniform = len(set(map(type, value.values()))) == 1
    has_fields = any(map(evidence.heads_other_things, value)) or all(map(evidence.is_part_of_speech, value))
    return len(value) > _MOST_FIELDS or (is_uniform and not has_fields)


def _under_keys(value: dict[str, Any]) -> Iterator[str]:
    for key, inner in islice(value.items(), SAMPLE):
        if isinstance(inner, list | dict) and not evidence.heads_other_things(key):
            yield from _each_word(inner)


def _data_frame(value: dict[str, Any]) -> list[Sequence[Any]] | None:
    """The header and the rows, if the object is a table as pandas saves one: split, or column by column."""
    if value.keys() - {"index"} == {"columns", "data"} and isinstance(value["data"], list):
        rows = [value["columns"], *value["data"]]
        return rows if all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows) else None
    columns = list(value.values())
    first = columns[0] if columns else None
    if isinstance(first, dict) and first and all(map(str.isdecimal, first)):
        if not all(isinstance(cells, dict) and cells.keys() == first.keys() for cells in columns):
            return None
        columns = [[cells[index] for index in first] for cells in columns]
        is_flat = not any(isinstance(cells[0], list | dict) for cells in columns)
        is_table = ("0" in first and is_flat) or _look_like_columns(list(value), columns)
    else:
        is_table = _look_like_columns(list(value), columns)
    return [list(value), *zip(*columns, strict=True)] if is_table else None


def _look_like_columns(names: Sequence[str], columns: Sequence[Any]) -> bool:
    """Words with as many synonyms each look much the same, but they outnumber those, and have no numbers."""
    if not all(isinstance(cells, list) and 1 < len(cells) == len(columns[0]) for cells in columns):
        return False
    has_word_column = any(
        name.lower() in ("word", "words") and any(as_text(cell).isalpha() for cell in cells)
        for name, cells in zip(names, columns, strict=True)
    )
    has_numbers = any(isinstance(cells[0], int | float) for cells in columns)
    return has_word_column and (has_numbers or len(columns[0]) >= len(columns))


def _wrapper(value: dict[str, Any]) -> str | None:
    """The key of the list in an object like {"version": 2, "words": [...]}."""
    for key, inner in value.items():
        if isinstance(inner, list | dict) and key.lower().replace("_", " ") in _WRAPPERS:
            alike = sum(type(other) is type(inner) for other in value.values())
            if alike == 1 or (len(inner) > len(value) and not _is_record(inner, value)):
                return key
    return None


def _is_record(inner: object, value: dict[str, Any]) -> bool:
    """Whether it has the fields of the others, as when `data` is one more word with its definition."""
    others = [other for other in value.values() if other is not inner]
    return isinstance(inner, dict) and all(
        isinstance(other, dict) and other.keys() & inner.keys() for other in others
    )
