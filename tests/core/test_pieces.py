"""A table that is spliced from pieces, new or copied, is the table that its rows would make."""

import duckdb
import fastparquet
import pyarrow.parquet as pq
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


def test_fastparquet_reads_a_column_of_many_different_words(tmp_path):
    schema = Schema("t", "", (Column("word", "VARCHAR", ""), Column("lemma", "VARCHAR", "")), key=("word",))
    words = [f"a long word of number {number:06}" for number in range(70_000)]
    parquet.write_table(parquet.conform({"word": words, "lemma": words}, schema), schema, tmp_path / "t")
    with (tmp_path / "t").open("rb") as file:
        assert fastparquet.ParquetFile(file).to_pandas()["lemma"].tolist() == words
