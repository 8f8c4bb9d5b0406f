"""`lexmill sql`."""

import csv
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice

import click
import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.text import as_cell, decode
from pipeline.base.workspace import Workspace
from pipeline.command_line import Command, json_option
from pipeline.console import note, print_table
from pipeline.store.manifest import find_build
from pipeline.store.verify import require_whole

ROWS_SHOWN = 200
BATCH_ROWS = 10_000

Rows = Iterator[Sequence[object]]


@click.command("sql", cls=Command, example='lexmill sql "SELECT tier, count(*) FROM puzzles GROUP BY tier"')
@click.argument("query")
@click.option("--build", metavar="ID", help="Query an earlier build.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@json_option
def command(query: str, build: str | None, as_csv: bool, as_json: bool, root: str | None) -> None:
    """Run a DuckDB query over the tables. A QUERY of - is read from standard input."""
    import duckdb

    from pipeline import connect

    if as_csv and as_json:
        raise LexmillError("give --csv or --json, not both.")
    if query == "-":
        query = decode(sys.stdin.buffer.read() if sys.stdin else b"", "standard input")
    try:
        cursor = connect(root, build).execute(query.encode(errors="replace").decode())
        if cursor is None or cursor.description is None:
            raise LexmillError("the query is empty. Try: lexmill sql 'FROM tiers'")
        names = _distinct([column[0] for column in cursor.description])
        # The first batch is fetched before anything is printed, since most errors come with it.
        batches = chain([cursor.fetchmany(BATCH_ROWS)], iter(lambda: cursor.fetchmany(BATCH_ROWS), []))
        (_print_csv if as_csv else _print_json if as_json else _print_aligned)(
            names, chain.from_iterable(batches)
        )
    except (duckdb.Error, UnicodeDecodeError) as error:
        require_whole(find_build(Workspace.find(root), build))
        is_table_missing = "Table with name" in str(error)
        advice = "\nIf it is one of Lexmill's tables, run `lexmill build`." if is_table_missing else ""
        raise LexmillError(f"{str(error).strip()}{advice}") from None


def _distinct(names: list[str]) -> list[str]:
    """A join can repeat a column's name, and a JSON object would keep only one of the two."""
    distinct: list[str] = []
    for name in names:
        numbered = chain([name], (f"{name}_{number}" for number in count(1)))
        distinct.append(next(candidate for candidate in numbered if candidate not in distinct))
    return distinct


def _print_csv(names: list[str], rows: Rows) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows(map(as_cell, row) for row in chain([names], rows))


def _print_json(names: list[str], rows: Rows) -> None:
    encoder = msgspec.json.Encoder(enc_hook=str, decimal_format="number")
    print(encoder.encode([dict(zip(names, row, strict=True)) for row in rows]).decode())


def _print_aligned(names: list[str], rows: Rows) -> None:
    """Columns are as wide as the first rows need. Only a terminal is spared the rest."""
    first = [dict(zip(names, row, strict=True)) for row in islice(rows, ROWS_SHOWN)]
    rest = (dict(zip(names, row, strict=True)) for row in rows)
    print_table(first, names, more=() if sys.stdout.isatty() else rest)
    if next(rest, None):
        note(f"These are the first {ROWS_SHOWN} rows. A file, a pipe, --csv and --json get them all.")
