"""Querying one build through DuckDB."""

from __future__ import annotations

import glob
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import duckdb
import msgspec

from pipeline.config import Config, S
from pipeline.console import shown
from pipeline.errors import LexmillError
from pipeline.store.connections import connect
from pipeline.store.manifest import Build, find_build
from pipeline.store.verify import require_whole
from pipeline.workspace import Workspace

Row = dict[str, Any]
T = TypeVar("T")


class Tables:
    """One build, open for queries. It stays on that build, and threads may share it."""

    def __init__(self, workspace: Workspace, build: Build) -> None:
        self.workspace = workspace
        self.build = build
        # Views are made in memory, so the folder can move and a reader never blocks a build.
        self._connection = connect()
        self._without_view = set(build.manifest.tables)
        self._lock = threading.Lock()

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        return self._query(sql, parameters, fetch_rows)

    def row(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(self.rows(sql, *parameters)), None)

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self._query(sql, parameters, lambda cursor: cursor.fetchall())]

    def arrays(self, sql: str, *parameters: object) -> dict[str, Any]:
        """The result as NumPy arrays, by column."""
        return self._query(sql, parameters, lambda cursor: dict(cursor.fetchnumpy()))

    def has(self, table: str, column: str | None = None) -> bool:
        """A build from an earlier release lacks the tables and columns that came later."""
        if table not in self.build.manifest.tables:
            return False
        return column is None or column in self.column(f'DESCRIBE "{table}"')

    def column_or(self, table: str, column: str, otherwise: str) -> str:
        """SQL for a column, or for what stands in for it in a build that lacks it."""
        return column if self.has(table, column) else f"({otherwise})"

    def rules(self, kind: type[S]) -> S:
        """A section of the config as it was when these tables were built."""
        with suppress(
            KeyError, msgspec.ValidationError
        ):  # only an earlier release's build needs the defaults read
            return msgspec.convert(self.build.manifest.config[kind.TABLE], kind)
        return self._config.section(kind)

    def with_every_view(self, further: Mapping[str, str] = {}) -> duckdb.DuckDBPyConnection:
        """`further` views stand in a schema that is searched last, so that a user may take their names."""
        self._add_views(set(self.build.manifest.tables))
        if further:
            self._connection.execute("CREATE SCHEMA lexmill; SET search_path = 'main,lexmill'")
        for name, query in further.items():
            self._connection.execute(f'CREATE VIEW lexmill."{name}" AS {query}')
        return self._connection

    @cached_property
    def _config(self) -> Config:
        return Config.of_build(self.build.manifest.config, f"build {self.build.id}")

    def _query(self, sql: str, parameters: tuple[object, ...], fetch: Callable[[Any], T]) -> T:
        self._add_views(set(re.findall(r"\w+", sql)))  # each view costs a read of its file's footer
        try:
            with self._connection.cursor() as cursor:
                return fetch(cursor.execute(sql, parameters))
        except duckdb.CatalogException as error:
            if missing := re.search(r"Table with name \"?(\w+)", str(error)):
                raise LexmillError(f"this build has no table {missing[1]}. Run `lexmill build`.") from None
            raise
        except (duckdb.IOException, duckdb.InvalidInputException) as error:
            raise self._damaged(error) from None
        except (duckdb.Error, UnicodeDecodeError):  # a flipped bit can pass for any error
            require_whole(self.build)
            raise

    def _add_views(self, names: set[str]) -> None:
        with self._lock:
            for name in sorted(names & self._without_view):
                path = file_literal(self.build.path(name))
                quoted = name.replace('"', '""')
                try:
                    self._connection.execute(
                        f"""CREATE VIEW "{quoted}" AS FROM read_parquet({path}, hive_partitioning = false)"""
                    )
                except (duckdb.Error, UnicodeDecodeError) as error:
                    raise self._damaged(error) from None
                self._without_view.remove(name)

    def _damaged(self, error: Exception) -> LexmillError:
        cause = shown(str(error).partition("\n")[0])
        return LexmillError(
            f"build {self.build.id} cannot be read ({cause}). "
            "`lexmill builds verify` lists the damage. Run `lexmill build` to mend it."
        )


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
