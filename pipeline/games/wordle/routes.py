"""/api/wordle."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from pipeline.games.wordle import solver
from pipeline.games.wordle.config import LONGEST, LengthRules, QuickStrategy, TreeRules
from pipeline.serving import CurrentTables
from pipeline.store.query import Row

router = APIRouter()
MOST_TURNS = 12
MAX_TURNS_TEXT = MOST_TURNS * (2 * LONGEST + 2) - 1
_WITH_COMMAS = f"^[^,]*(,[^,]*){{0,{MOST_TURNS - 1}}}$"


def _commas(example: str) -> Any:
    return Query(max_length=MAX_TURNS_TEXT, pattern=_WITH_COMMAS, examples=[example])


@router.get("/suggest")
def suggest(
    tables: CurrentTables,
    turns: Annotated[str, _commas("crane:00120,blunt:00020")] = "",
    strategy: QuickStrategy | None = None,
    hard: bool = False,
    limit: Annotated[int, Query(ge=1, le=100)] = solver.SUGGESTIONS,
    show_sensitive: bool = False,
) -> Row:
    """The next guesses, as `wordle suggest --json` gives them. No request starts the `optimal` search."""
    played = turns.split(",") if turns else []
    return solver.suggest(
        played, strategy=strategy, hard=hard, limit=limit, show_sensitive=show_sensitive, root=tables
    )


@router.get("/grade")
def grade(
    tables: CurrentTables,
    guesses: Annotated[str, _commas("crane,moist,found")],
    answer: Annotated[str | None, Query(max_length=MAX_TURNS_TEXT)] = None,
    hard: bool = False,
    show_sensitive: bool = False,
) -> list[Row]:
    """A finished game's grades, as `wordle grade --json` gives them."""
    return solver.grade(
        guesses.split(","), answer=answer, hard=hard, show_sensitive=show_sensitive, root=tables
    )


@router.get("/guess")
def guess(tables: CurrentTables, word: Annotated[str, Query(max_length=MAX_TURNS_TEXT)]) -> Row:
    """A typed word as the letters of its tiles, and whether Lexmill knows it."""
    adviser = solver.open_adviser(None, False, tables)
    folded = adviser.board.parse_guess(word)
    return {"guess": folded, "is_known": folded in adviser.lists.wide.ids}


@router.get("/options")
def options(tables: CurrentTables) -> Row:
    """The size of the board."""
    return {"length": tables.rules(LengthRules).length, "max_guesses": tables.rules(TreeRules).max_guesses}
