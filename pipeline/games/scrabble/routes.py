"""/api/scrabble. A request carries its record's text, never a path, and asks about one turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore
from typing import Annotated

from fastapi import APIRouter
from pydantic import Base64Bytes, Field

from pipeline.base.errors import BusyError
from pipeline.base.text import decode
from pipeline.games.scrabble import viewer
from pipeline.serving import Body, CurrentTables, Site, ThisSite
from pipeline.store.query import Row

# A search takes about a second of one core, and 300 MB. Those that wait hold few of the server's threads.
SEARCHES_AT_ONCE = 2
SEARCHES_WAITING = 6
EXAMPLE = ">Ann: EIQSTUV 8D QUIET +48 48\n>Bo: ADEHLOW E6 LO.D +5 5"

router = APIRouter()


class RecordFile(Body):
    content: Base64Bytes


class RecordText(Body):
    gcg: Annotated[str, Field(examples=[EXAMPLE])]


class RecordTurn(RecordText):
    turn: Annotated[int, Field(ge=1)]


class MovesQuery(RecordTurn):
    show_sensitive: bool = False


class RepliesQuery(MovesQuery):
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
def board(tables: CurrentTables) -> Row:
    """The premium squares, and each letter's points."""
    return viewer.board(tables)


@router.post("/text")
def text(file: RecordFile) -> Row:
    """The text of a file, in whichever encoding it was saved."""
    return {"gcg": decode(file.content, "that")}


@router.post("/record")
def record(tables: CurrentTables, game: RecordText) -> Row:
    """The game before each of a record's lines, and at its end."""
    return viewer.turns(game.gcg, tables)


@router.post("/moves")
def moves(site: ThisSite, tables: CurrentTables, asked: MovesQuery) -> Row:
    """A turn's best moves, and what the play that was made lost."""
    with site.part(_Searches).place():
        return viewer.best_moves(asked.gcg, asked.turn, asked.show_sensitive, tables)


@router.post("/replies")
def replies(site: ThisSite, tables: CurrentTables, asked: RepliesQuery) -> Row:
    """The opponent's best replies to a move on this turn, or to a pass."""
    with site.part(_Searches).place():
        return viewer.replies_to(asked.gcg, asked.turn, asked.move, asked.show_sensitive, tables)


@router.post("/kept")
def kept(site: ThisSite, tables: CurrentTables, asked: RecordTurn) -> Row:
    """What the opponent likely kept from the play before this turn."""
    with site.part(_Searches).place():
        return viewer.kept_tiles(asked.gcg, asked.turn, tables)
