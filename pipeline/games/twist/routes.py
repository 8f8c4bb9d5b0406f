"""/api/twist."""

from typing import Annotated

from fastapi import APIRouter, Query

from pipeline.config import Config
from pipeline.games.twist import solver
from pipeline.games.twist.config import RackRules, RoundRules
from pipeline.serving import CurrentTables
from pipeline.store.query import Row

router = APIRouter()
Rack = Annotated[str, Query(max_length=100, examples=["letter"])]


@router.get("/solve")
def solve(tables: CurrentTables, rack: Rack, wide: bool = False, show_sensitive: bool = False) -> list[Row]:
    """A rack's words, as `twist solve --json` gives them."""
    return solver.solve(rack, root=tables, wide=wide, show_sensitive=show_sensitive)


@router.get("/words")
def words(tables: CurrentTables, rack: Rack, wide: bool = False) -> list[Row]:
    """The same, for a game: every word, marked if it is required, or is to be accepted but not shown."""
    return solver.held_words(rack, tables, wide)


@router.get("/deal")
def deal(tables: CurrentTables, level: int | None = None, seed: int | None = None) -> Row:
    """A fair rack, as `twist deal --json` gives it."""
    return solver.deal(level=level, seed=seed, root=tables)


@router.get("/options")
def options(tables: CurrentTables) -> Row:
    """How many levels there are, how long a round lasts, and a word's least length."""
    rules = tables.rules(RackRules)
    return {
        "levels": len(rules.level_shares),
        "seconds": Config.load(tables.workspace).section(RoundRules).round_seconds,
        "shortest": rules.min_length,
    }
