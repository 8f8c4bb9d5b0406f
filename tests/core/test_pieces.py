"""A table that is spliced from pieces, new or copied, is the table that its rows would make."""

import duckdb
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.runner import pieces
from pipeline.schema import Column, Schema
from pipeline.store import parquet
from pipeline.store.splicing import Splicer, row_groups

MIXED = Schema(
    "mixed",
    "",
    (
        Column("name", "VARCHAR", ""),
        Column("share", "DOUBLE", "", is_nullable=True),
        Column("parts", "VARCHAR[]", ""),
        Column("number", "BIGINT", ""),
    ),
    key=("name", "number"),
)
TEXT = st.text("abé", max_size=200)
ROW = st.tuples(
    TEXT, st.none() | st.floats(allow_nan=False), st.lists(TEXT, max_size=2), st.integers(-(2**40), 2**40)
)


def encoded(rows):
    return parquet.encoded(parquet.conform(MIXED.from_rows(rows), MIXED), MIXED)


@given(st.lists(st.lists(ROW, max_size=4), max_size=20))
def test_both_readers_get_the_rows_of_every_part(tmp_path_factory, parts):
    once, twice = (tmp_path_factory.getbasetemp() / name for name in ("once.parquet", "twice.parquet"))
    splicer = Splicer(once, encoded([]))
    for rows in parts:
        splicer.add(row_groups(encoded(rows)))
    splicer.close()
    rows = [row for part in parts for row in part]
    assert [tuple(row.values()) for row in pq.read_table(once).to_pylist()] == rows
    assert duckdb.execute("FROM read_parquet(?)", [str(once)]).fetchall() == rows
    splicer = Splicer(twice, encoded([]))
    splicer.add(row_groups(once.read_bytes()))
    splicer.close()
    assert twice.read_bytes() == once.read_bytes()


def test_an_added_word_makes_only_the_pieces_that_it_reaches(own, monkeypatch):
    made, make = [], pieces._groups
    monkeypatch.setattr(
        pieces, "_groups", lambda rows, schemas: made.append(rows[1]["puzzle"]) or make(rows, schemas)
    )
    own.run("words", "add", "quiz")
    own.run("build", "puzzles")
    assert {plates[0].as_py()[0] for plates in made} == {"Q", "U"}


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_table_of_several_row_groups_is_written_whole(tmp_path, monkeypatch, jobs):
    monkeypatch.setattr(pieces, "ROW_GROUP", 4)
    rows = [(f"name {number:02}", number / 2, ["a"] * (number % 3), number) for number in range(21)]
    pieces.write_whole(parquet.conform(MIXED.from_rows(rows), MIXED), MIXED, tmp_path / "whole", jobs)
    assert pq.read_metadata(tmp_path / "whole").num_row_groups == 6
    assert [tuple(row.values()) for row in pq.read_table(tmp_path / "whole").to_pylist()] == rows
