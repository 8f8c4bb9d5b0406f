"""Querying one build through DuckDB."""

from __future__ import annotations

import glob
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import duckdb

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.config import S
from pipeline.store import upgrade
from pipeline.store.connections import connect
from pipeline.store.manifest import Build, find_build
from pipeline.store.verify import require_whole

Row = dict[str, Any]


class Tables:
    """One build, open for queries. It stays on that build, and threads may share it."""

    def __init__(self, workspace: Workspace, build: Build) -> None:
        self.workspace = workspace
        self.build = build
        # Views are made in memory, so the folder can move and a reader never blocks a build.
        self._connection = connect()
        self._views = upgrade.views(build, partial(_stored, build), partial(_columns_of, self._connection))
        self._without_view = set(self._views)
        self._sections: dict[type, Any] = {}
        self._lock = threading.Lock()

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        with self._cursor_for(sql) as cursor:
            return fetch_rows(cursor.execute(sql, parameters))

    def row(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(self.rows(sql, *parameters)), None)

    def column(self, sql: str, *parameters: object) -> list[Any]:
        with self._cursor_for(sql) as cursor:
            return [row[0] for row in cursor.execute(sql, parameters).fetchall()]

    def arrays(self, sql: str, *parameters: object) -> dict[str, Any]:
        """The result as NumPy arrays, by column."""
        with self._cursor_for(sql) as cursor:
            return dict(cursor.execute(sql, parameters).fetchnumpy())

    def arrow(self, sql: str, *parameters: object) -> Any:
        """The result as a pyarrow Table."""
        with self._cursor_for(sql) as cursor:
            result: Any = cursor.sql(sql, params=parameters or None)
            return result.to_arrow_table().combine_chunks()

    def has(self, table: str) -> bool:
        """A build lacks the tables of any stage or game that it was not asked for."""
        return table in self._views

    def rules(self, kind: type[S]) -> S:
        """A section of the config as it was when these tables were built."""
        if kind not in self._sections:
            self._sections[kind] = upgrade.section(self.build, kind)
        return self._sections[kind]  # type: ignore[no-any-return]

    def with_public_views(self, further: Mapping[str, str] = {}) -> duckdb.DuckDBPyConnection:
        """`further` views stand in a schema that is searched last, so that a user may take their names."""
        self._add_views({name for name in self._views if not name.startswith("_")})
        if further:
            self._connection.execute("CREATE SCHEMA lexmill; SET search_path = 'main,lexmill'")
        for name, query in further.items():
            self._connection.execute(f'CREATE VIEW lexmill."{name}" AS {query}')
        return self._connection

    @contextmanager
    def _cursor_for(self, sql: str) -> Iterator[duckdb.DuckDBPyConnection]:
        self._add_views(set(re.findall(r"\w+", sql)))  # each view costs a read of its file
        try:
            with self._connection.cursor() as cursor:
                yield cursor
        except duckdb.CatalogException as error:
            if missing := re.search(r"Table with name \"?(\w+)", str(error)):
                raise LexmillError(f"this build has no table {missing[1]}. Run `lexmill build`.") from None
            raise
        except (duckdb.Error, UnicodeDecodeError):  # a file may have been damaged or pruned since its check
            require_whole(self.build)
            raise

    def _add_views(self, names: set[str]) -> None:
        with self._lock:
            for name in sorted(names & self._without_view):
                quoted = name.replace('"', '""')
                self._connection.execute(f'CREATE VIEW "{quoted}" AS {self._views[name]()}')
                self._without_view.remove(name)


# These two are no methods, since a view that held its Tables would keep the connection open until a collection.
def _stored(build: Build, table: str) -> str:
    """A flipped bit may give a wrong answer and no error, so no file is read unchecked."""
    require_whole(build, [table])
    return f"FROM read_parquet({file_literal(build.path(table))}, hive_partitioning = false)"


def _columns_of(connection: duckdb.DuckDBPyConnection, query: str) -> list[str]:
    return [row[0] for row in connection.execute(f"DESCRIBE {query}").fetchall()]


# How every solver takes its workspace: a folder, None to find one, or tables that are already open.
Root: TypeAlias = "str | PathLike[str] | Tables | None"


def open_tables(root: Root = None, build: str | None = None) -> Tables:
    if isinstance(root, Tables):
        return root
    workspace = Workspace.find(root)
    return Tables(workspace, find_build(workspace, build))


def file_literal(path: Path) -> str:
    """A path as SQL for DuckDB's readers, which take it for a glob."""
    text = path.as_posix()
    # A glob splits at a backslash and so finds nothing. DuckDB then tries the text as a plain name.
    return "'{}'".format((text if "\\" in text else glob.escape(text)).replace("'", "''"))


def fetch_rows(cursor: duckdb.DuckDBPyConnection) -> list[Row]:
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
