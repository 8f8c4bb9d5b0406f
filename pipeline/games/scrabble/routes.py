"""/api/scrabble. A request carries the text of its record or position, never a path."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Base64Bytes, Field

from pipeline.base.errors import BusyError
from pipeline.base.text import decode
from pipeline.games.scrabble import viewer
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.serving import Body, CurrentTables, Site, ThisSite
from pipeline.store.query import Row

# A search takes a second or two, and 300 MB. Those that wait hold few of the server's threads.
SEARCHES_AT_ONCE = 2
SEARCHES_WAITING = 6
EXAMPLE = ">Ann: EIQSTUV 8D QUIET +48 48\n>Bo: ADEHLOW E6 LO.D +5 5"

RulesName = Literal["standard", "friends"]

router = APIRouter()


class RecordFile(Body):
    content: Base64Bytes


class RecordText(Body):
    gcg: Annotated[str, Field(examples=[EXAMPLE])]
    rules: RulesName = "standard"


class RecordTurn(RecordText):
    turn: Annotated[int, Field(ge=1)]


class TurnQuery(RecordTurn):
    show_sensitive: bool = False


class MovesQuery(TurnQuery):
    simulate: bool = False


class RepliesQuery(TurnQuery):
    move: Annotated[str, Field(max_length=60)] = ""


class _Searches:
    def __init__(self, _: Site) -> None:
        self._admitted = Semaphore(SEARCHES_AT_ONCE + SEARCHES_WAITING)
        self._running = Semaphore(SEARCHES_AT_ONCE)

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise BusyError("the server is busy with other Scrabble positions. Try again in a moment.")
        try:
            with self._running:
                yield
        finally:
            self._admitted.release()


@router.get("/board")
def board(tables: CurrentTables, rules: RulesName = "standard") -> Row:
    """The premium squares, and each letter's points."""
    return viewer.board(Setup(tables, rules))


@router.post("/text")
def text(file: RecordFile) -> Row:
    """The text of a file, in whichever encoding it was saved."""
    return {"gcg": decode(file.content, "that")}


@router.post("/record")
def record(tables: CurrentTables, game: RecordText) -> Row:
    """The game before each of a record's lines, and at its end."""
    return viewer.turns(game.gcg, Setup(tables, game.rules))


@router.post("/moves")
def moves(site: ThisSite, tables: CurrentTables, asked: MovesQuery) -> Row:
    """A turn's best moves, and what the play that was made lost."""
    with site.part(_Searches).place():
        return viewer.best_moves(
            asked.gcg, asked.turn, asked.show_sensitive, asked.simulate, Setup(tables, asked.rules)
        )


@router.post("/course")
def course(site: ThisSite, tables: CurrentTables, asked: RecordText) -> Row:
    """The first player's winning chance before each turn, and what each play gave up."""
    with site.part(_Searches).place():
        return viewer.course(asked.gcg, Setup(tables, asked.rules))


@router.post("/replies")
def replies(site: ThisSite, tables: CurrentTables, asked: RepliesQuery) -> Row:
    """The opponent's best replies to a move on this turn, or to a pass."""
    with site.part(_Searches).place():
        return viewer.replies_to(
            asked.gcg, asked.turn, asked.move, asked.show_sensitive, Setup(tables, asked.rules)
        )


@router.post("/kept")
def kept(site: ThisSite, tables: CurrentTables, asked: RecordTurn) -> Row:
    """What the opponent likely kept from the play before this turn."""
    with site.part(_Searches).place():
        return viewer.kept_tiles(asked.gcg, asked.turn, Setup(tables, asked.rules))
