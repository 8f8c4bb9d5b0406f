"""A stage's input tables. Of a table that is divided by word list, a game sees only its own lists' rows."""

from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from pipeline.registry import MAIN_LIST, games
from pipeline.runner import graph
from pipeline.runner.fingerprint import digest
from pipeline.stage import Stage
from pipeline.store.parquet import read_table

KEPT_BYTES = 16 * 2**20

# Most stages read the same few tables of evidence, so the last version of each small table is kept.
_kept: dict[str, tuple[str, pa.Table]] = {}


class Input(NamedTuple):
    name: str
    path: Path
    checksum: str

    def read_by(self, stage: Stage) -> pa.Table:
        kept = _kept.pop(self.name, None)
        table = kept[1] if kept and kept[0] == self.checksum else read_table(self.path)
        if table.nbytes <= KEPT_BYTES:
            _kept[self.name] = self.checksum, table
        if lists := self._lists_of(stage):
            return table.filter(pc.is_in(table[graph.schema_of(self.name).list_column], pa.array(lists)))
        return table

    def checksum_for(self, stage: Stage) -> str:
        """So that one game's list leaves the other games up to date."""
        return digest(self.read_by(stage).to_pydict()) if self._lists_of(stage) else self.checksum

    def _lists_of(self, stage: Stage) -> list[str] | None:
        """None if the stage sees every row."""
        if (game := graph.game_of(stage)) and graph.schema_of(self.name).list_column:
            return [MAIN_LIST, *games()[game].declared("WORD_LISTS")]
        return None
