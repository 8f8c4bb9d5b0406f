"""A stage's input tables. Of a table that is divided by word list, a game sees only its own lists' rows."""

from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from pipeline.registry import MAIN_LIST, games
from pipeline.runner import graph
from pipeline.runner.fingerprint import digest
from pipeline.stage import Stage
from pipeline.store.parquet import read_table


def read_input(stage: Stage, name: str, path: Path) -> pa.Table:
    table = read_table(path)
    if (game := graph.game_of(stage)) and (column := graph.schema_of(name).list_column):
        lists = pa.array([MAIN_LIST, *games()[game].declared("WORD_LISTS")])
        return table.filter(pc.is_in(table[column], lists))
    return table


def input_checksum(stage: Stage, name: str, path: Path, of_file: str) -> str:
    """So that one game's list leaves the other games up to date."""
    if graph.game_of(stage) and graph.schema_of(name).list_column:
        return digest(read_input(stage, name, path).to_pydict())
    return of_file
