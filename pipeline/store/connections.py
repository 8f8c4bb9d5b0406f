"""Opening DuckDB. That takes as long as the rest of a solver's imports, and can go on beside them."""

from threading import Thread

import duckdb

_opening: list[Thread] = []
_spare: list[duckdb.DuckDBPyConnection] = []


def open_ahead() -> None:
    """Start on the connection that the next `connect` gives."""
    if not _opening:
        _opening.append(Thread(target=lambda: _spare.append(_opened())))
        _opening[0].start()


def connect() -> duckdb.DuckDBPyConnection:
    """A database of its own, in memory."""
    try:
        _opening.pop().join()
        return _spare.pop()
    except IndexError:
        return _opened()


def _opened() -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute("SET parquet_metadata_cache = true")
    return connection
