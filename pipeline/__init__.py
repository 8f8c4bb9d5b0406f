"""Lexmill: word-game tables, and solvers that query them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.base.errors import LexmillError

if TYPE_CHECKING:
    from os import PathLike

    from duckdb import DuckDBPyConnection

__all__ = ["LexmillError", "connect"]


def connect(root: str | PathLike[str] | None = None, build: str | None = None) -> DuckDBPyConnection:
    """A DuckDB connection with a view for each public table of one build, by default the current one."""
    from pipeline.registry import hooks
    from pipeline.store.query import open_tables  # late, since a build with nothing to do needs no DuckDB

    tables = open_tables(root, build)
    views = {
        name: sql for game in hooks("views").values() for name, sql in game.views(tables.workspace).items()
    }
    return tables.with_public_views(views)
