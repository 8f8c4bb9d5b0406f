"""/api/hangman."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from pipeline.games.hangman import solver
from pipeline.games.hangman.advice import Adviser
from pipeline.games.hangman.rules import parse_position
from pipeline.serving import CurrentTables, Limit
from pipeline.store.query import Row

router = APIRouter()
Text = Annotated[str, Query(max_length=100)]


@router.get("/solve")
def solve(
    tables: CurrentTables,
    template: Annotated[str, Query(max_length=100, examples=["?op?er"])],
    wrong: Text = "",
    strategy: Text = "auto",
    rules: Text = "friends",
    absent: Text = "",
    show_sensitive: bool = False,
) -> Row:
    """The next letter, as `hangman solve --json` gives it. A search stops at `hangman.hint_steps`."""
    return solver.solve(
        template,
        wrong=wrong,
        strategy=strategy,
        rules=rules,
        root=tables,
        absent=absent,
        show_sensitive=show_sensitive,
    )


@router.get("/round")
def round_(
    tables: CurrentTables,
    template: Annotated[str, Query(max_length=100, examples=["?op?er"])],
    wrong: Text = "",
    strategy: Text = "auto",
    rules: Text = "friends",
    absent: Text = "",
    show_sensitive: bool = False,
) -> Row:
    """The same for a page, which also shows a round that is lost."""
    adviser = Adviser(tables, strategy, rules)
    return adviser.advise(parse_position(template, wrong, adviser.game, absent), show_sensitive)


@router.get("/words")
def words(
    tables: CurrentTables,
    tiles: Annotated[str, Query(max_length=100, examples=["aeiorstzfcpl"])],
    cost: Text = "score",
    bonus: Annotated[str | None, Query(max_length=100)] = None,
    progress: int = 0,
    limit: Limit = 20,
    show_sensitive: bool = False,
) -> Row:
    """The best words to set as a page shows them, and how many sensitive ones are held back."""
    return solver.offered(tables, tiles, cost, bonus, progress, limit, show_sensitive)


@router.get("/make")
def make(offer: Annotated[Row, Depends(words)]) -> list[Row]:
    """The best words to set, as `hangman make --json` gives them."""
    return solver.as_made(offer["words"])
