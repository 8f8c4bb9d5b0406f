"""Daily puzzles that stay put, for any game. A game takes part by a `hooks/daily.py` that has a `DAILY`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from pipeline.base.letters import Alphabet
from pipeline.base.workspace import Workspace
from pipeline.calendar.draws import Pool, Pools
from pipeline.store.query import Row, Tables


class Daily(NamedTuple):
    """What the calendar knows of a game. Its config table needs the key `weekday_tiers`."""

    game: str
    noun: str  # what its puzzles are called, such as "word"
    table: str  # the one without which a build has no puzzles
    # SQL for each puzzle that can be played: `puzzle`, `tier` (1 is the easiest), the tier's `draw_weight`, and
    # `is_drawable`, which is false for one that only the maker's own hand may schedule.
    puzzles: str
    for_more: str  # how to get more puzzles, as a sentence without its full stop
    written: Callable[[str, Alphabet], str] = lambda letters, _: letters  # from folded letters to `puzzle`
    file_name: str = ""  # calendar-GAME.tsv unless given
    salt: str | None = None  # what sets its draws apart from other games'; its name unless given

    def path(self, workspace: Workspace) -> Path:
        return workspace.raw / (self.file_name or f"calendar-{self.game}.tsv")

    def pools(self, tables: Tables) -> Pools:
        rows = tables.rows(
            f"""SELECT tier, draw_weight, list(puzzle ORDER BY puzzle) AS puzzles
            FROM ({self.puzzles}) WHERE is_drawable GROUP BY ALL ORDER BY tier"""
        )
        salt = self.game if self.salt is None else self.salt
        return {row["tier"]: Pool(row["draw_weight"], row["puzzles"], salt) for row in rows}

    def playable(self, puzzles: Iterable[str], tables: Tables) -> dict[str, Row]:
        """The rows of those that have an answer."""
        query = f"FROM ({self.puzzles}) WHERE puzzle IN (SELECT unnest(string_split(?, ' ')))"
        return {row["puzzle"]: row for row in tables.rows(query, " ".join(puzzles))}
