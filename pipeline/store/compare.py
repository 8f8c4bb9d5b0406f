"""Comparing the rows of two builds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pipeline.store.query import Row, Tables


class Compared(NamedTuple):
    table: str
    key: str
    columns: Mapping[str, str]  # those whose changes are listed, by the name of the list


def both_have(old: Tables, new: Tables, table: str) -> bool:
    return old.has(table) and new.has(table)


def table_changes(old: Tables, new: Tables, compared: Compared) -> Row:
    """The keys that came and went, and the values that changed. All are empty if a build lacks the table."""
    table, key, columns = compared
    query = f"SELECT {key}, {', '.join(columns.values())} FROM {table}"
    before, after = (
        {row[key]: row for row in tables.rows(query)} if both_have(old, new, table) else {}
        for tables in (old, new)
    )
    changes: Row = {
        f"{table}_added": sorted(after.keys() - before.keys()),
        f"{table}_removed": sorted(before.keys() - after.keys()),
    }
    for name, column in columns.items():
        then, now = ({each: row[column] for each, row in rows.items()} for rows in (before, after))
        changes[name] = value_changes(then, now, key)
    return changes


def value_changes(before: Mapping[str, Any], after: Mapping[str, Any], key_name: str) -> list[Row]:
    changed = (key for key in before.keys() & after.keys() if before[key] != after[key])
    return [{key_name: key, "old": before[key], "new": after[key]} for key in sorted(changed)]
