"""An indexed SQLite file, for an app or a server."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.calendar.days import Days
from pipeline.console import progress
from pipeline.exporting.formats import FORMAT_VERSION, credits, meta
from pipeline.games.plates.exports.flat import TABLES, select
from pipeline.games.plates.hooks.daily import DAILY
from pipeline.games.plates.tables import ANSWERS
from pipeline.schema import Schema
from pipeline.store.query import Tables

BATCH_ROWS = 50_000

# The two columns of fractions that no game needs would nearly double the file.
_ANSWERS = ANSWERS._replace(columns=ANSWERS.pick("puzzle", "word", "score", "miles"))
_TYPES = {"VARCHAR": "TEXT", "VARCHAR[]": "TEXT", "DOUBLE": "REAL", "FLOAT": "REAL"}
_START = f"""
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE meta (format_version INTEGER, build TEXT, created TEXT, credit TEXT);
    CREATE TABLE calendar (date TEXT PRIMARY KEY, puzzle TEXT) WITHOUT ROWID;
    CREATE TABLE credits (source TEXT, licence TEXT);"""


def write_sqlite(tables: Tables, path: Path) -> None:
    """It needs no journal, as the file is a draft until it is whole."""
    rows = tables.build.manifest.tables[ANSWERS.name].rows  # nearly all of them
    try:
        with closing(sqlite3.connect(path)) as database, database, progress("export", rows) as advance:
            database.executescript(_START)
            database.execute(
                "INSERT INTO meta VALUES (:format_version, :build, :created, :credit)", meta(tables.build)
            )
            database.executemany("INSERT INTO credits VALUES (:source, :licence)", credits(tables.build))
            database.executemany(
                "INSERT INTO calendar VALUES (:date, :puzzle)", Days(DAILY, tables).to_ship()
            )
            for schema in (_ANSWERS if schema is ANSWERS else schema for schema in TABLES):
                database.execute(_create(schema))
                for batch in _batches(tables, schema):
                    _insert(database, schema, batch)
                    advance(len(batch))
            database.execute("CREATE INDEX puzzles_to_draw ON puzzles (tier, is_drawable)")
    except sqlite3.OperationalError as error:
        raise LexmillError(f"nothing was exported: {error}.") from None


def is_sqlite_export(path: Path) -> bool:
    """An export to which an app has added tables of its own is no longer one."""
    address = f"{path.as_uri()}?immutable=1"  # so that looking leaves no journal beside it
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        database.execute(
            "SELECT format_version, build, licence, draw_weight FROM meta, credits, tiers LIMIT 0"
        )
        names = {name for [name] in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        return names <= {"meta", "calendar", "credits", *(schema.name for schema in TABLES)}
    return False


def _create(schema: Schema) -> str:
    columns = ", ".join(f"{name} {_TYPES.get(kind, 'INTEGER')}" for name, kind, *_ in schema.columns)
    return f"CREATE TABLE {schema.name} ({columns}, PRIMARY KEY ({', '.join(schema.key)})) WITHOUT ROWID"


def _batches(tables: Tables, schema: Schema) -> Iterator[list[tuple[object, ...]]]:
    """In the order of the key, so that SQLite only appends."""
    cursor = tables.with_public_views().execute(f"{select(schema, tables)} ORDER BY {', '.join(schema.key)}")
    return iter(lambda: cursor.fetchmany(BATCH_ROWS), [])


def _insert(database: sqlite3.Connection, schema: Schema, rows: Sequence[tuple[object, ...]]) -> None:
    """Many rows to a statement, which is far quicker than one. Any SQLite takes 999 parameters."""
    marks, step = f"({', '.join('?' * len(schema.columns))})", 999 // len(schema.columns)
    for start in range(0, len(rows), step):
        some = rows[start : start + step]
        values = ", ".join([marks] * len(some))
        database.execute(f"INSERT INTO {schema.name} VALUES {values}", [*chain.from_iterable(some)])
