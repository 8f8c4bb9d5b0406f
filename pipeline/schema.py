"""How a table is declared. Writers, checks and the data dictionary all follow the declaration."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple


class Column(NamedTuple):
    name: str
    type: str  # as DuckDB spells it: VARCHAR, INTEGER, DOUBLE, BOOLEAN, BLOB, VARCHAR[] ...
    description: str
    is_nullable: bool = False


class Schema(NamedTuple):
    name: str  # a leading underscore marks a private table
    description: str
    columns: tuple[Column, ...]
    key: tuple[str, ...]
    order: tuple[str, ...] = ()  # sorts before the key does; "-score" descends
    checks: Mapping[str, str] = {}  # what must hold -> SQL for the rows that break it
    # The columns that are stored as places in a list of their values. By default, all but the key's last.
    repeating: tuple[str, ...] | None = None
    list_column: str | None = None  # names each row's word list; a game's stage gets only its own rows

    @property
    def sort_order(self) -> tuple[str, ...]:
        """A total order, since it ends with the key."""
        return (*self.order, *(name for name in self.key if name not in self.order))

    def pick(self, *names: str) -> tuple[Column, ...]:
        """Some of the columns, for a table that repeats them."""
        by_name = {column.name: column for column in self.columns}
        return tuple(by_name[name] for name in names)

    def from_rows(self, rows: Collection[Sequence[Any]]) -> dict[str, list[Any]]:
        """Rows in the declared column order, as the columns that a stage returns."""
        return {column.name: [row[place] for row in rows] for place, column in enumerate(self.columns)}
