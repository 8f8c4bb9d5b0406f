"""/api/bee."""

from typing import Annotated

from fastapi import APIRouter, Query

from lexmill_bee import solver
from pipeline.serving import CurrentTables
from pipeline.store.query import Row

router = APIRouter()


@router.get("/deal")
def deal(tables: CurrentTables, seed: int | None = None) -> Row:
    """A puzzle, as `bee deal --json` gives it."""
    return solver.deal(seed=seed, root=tables)


@router.get("/solve")
def solve(tables: CurrentTables, letters: Annotated[str, Query(max_length=20)]) -> Row:
    """The words of seven letters with the centre first, as `bee solve --json` gives them."""
    return solver.solve(letters, root=tables)
