"""/api/twist."""

from typing import Annotated

from fastapi import APIRouter, Query

from pipeline.config import Config
from pipeline.games.twist import solver
from pipeline.games.twist.config import RackRules, RoundRules
from pipeline.languages import Language
from pipeline.serving import CurrentTables
from pipeline.store.query import Row

router = APIRouter()
Rack = Annotated[str, Query(max_length=100, examples=["letter"])]
# The lower-case letters of Unicode's Latin blocks past ASCII. A page looks them up, so folding has one rule.
ACCENTED = [letter for letter in map(chr, (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))) if letter.islower()]


@router.get("/solve")
def solve(tables: CurrentTables, rack: Rack, wide: bool = False, show_sensitive: bool = True) -> list[Row]:
    """A rack's words, as `twist solve --json` gives them."""
    return solver.solve(rack, root=tables, wide=wide, show_sensitive=show_sensitive)


@router.get("/words")
def words(tables: CurrentTables, rack: Rack, wide: bool = False) -> list[Row]:
    """The same, with the words marked that a game should accept but not show."""
    return solver.held_words(rack, tables, wide)


@router.get("/deal")
def deal(tables: CurrentTables, level: int | None = None, seed: int | None = None) -> Row:
    """A fair rack, as `twist deal --json` gives it."""
    return solver.deal(level=level, seed=seed, root=tables)


@router.get("/options")
def options(tables: CurrentTables) -> Row:
    """How many levels there are, how long a round lasts, and what each accented letter counts as."""
    fold = tables.rules(Language).alphabet.fold
    return {
        "levels": len(tables.rules(RackRules).level_shares),
        "seconds": Config.load(tables.workspace).section(RoundRules).round_seconds,
        "folds": {letter: fold(letter) for letter in ACCENTED if fold(letter) != letter},
    }
