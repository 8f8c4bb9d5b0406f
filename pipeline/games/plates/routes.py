"""/api/plates: the solver, and games."""

from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from pipeline.games.plates import solver
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.play import choices
from pipeline.games.plates.play.config import Mode, PlayRules
from pipeline.games.plates.play.explain import explain
from pipeline.games.plates.play.lobby import Lobby
from pipeline.games.plates.play.view import Answered, GameView, game_view
from pipeline.lexicon.spelling import spellings
from pipeline.serving import Body, CurrentTables, Limit, ThisSite
from pipeline.store.query import Row

router = APIRouter()


async def _lobby(request: Request) -> Lobby:
    return request.app.state.site.part(Lobby)  # type: ignore[no-any-return]


ThisLobby = Annotated[Lobby, Depends(_lobby)]
Plate = Annotated[str, Query(max_length=20, examples=["ABT"])]
Name = Annotated[str, Field(min_length=1, max_length=40)]


class NewGame(Body):
    name: Name = "You"
    mode: Mode = "solo"
    route: Name | None = None
    driver: Name | None = Field(None, description="A computer rival. Without one, a race waits for a person.")
    seed: int | None = None
    repeat_words: bool = Field(True, description="If false, a word counts once a game, in any of its forms.")


class Joining(Body):
    code: Name
    name: Name = "Guest"


class Move(Body):
    number: int = Field(description="The puzzle's number, so that a late move cannot land on the next plate.")


class Answer(Move):
    word: str = Field(max_length=100)


class Pause(Body):
    is_wanted: bool


@router.post("/games/{token}/answer", response_model=Answered)
async def answer(request: Request, token: str, move: Answer) -> Response:
    """Play a word."""
    # The busiest route is matched first, and goes without FastAPI's injection and encoding, which cost as
    # much as the move.
    lobby = await _lobby(request)
    async with lobby.seat(token) as seat:
        answered = Answered(
            seat.room.game.answer(seat.player, move.number, move.word), game_view(lobby, seat)
        )
        return Response(msgspec.json.encode(answered), media_type="application/json")


@router.get("/solve")
def solve(
    tables: CurrentTables,
    plate: Plate,
    limit: Limit = 20,
    order: Literal["score", "shortest", "easiest"] = "score",
    skip: Annotated[int, Query(ge=0, le=10**7)] = 0,
) -> list[Row]:
    """A plate's answers, as `plates solve --json` gives them, after the first `skip`."""
    return solver.solve(plate, limit=skip + limit, order=order, root=tables)[skip:]


@router.get("/check")
def check(tables: CurrentTables, plate: Plate, word: Annotated[str, Query(max_length=100)]) -> Row:
    """Whether a word answers a plate, as `plates check --json` gives it."""
    return solver.check(plate, word, root=tables)


@router.get("/explain")
def explain_word(tables: CurrentTables, plate: Plate, word: Annotated[str, Query(max_length=100)]) -> Row:
    """What `check` gives, with the word's score and definition, and the reasons for its score and miles."""
    return explain(plate, word, tables)


@router.get("/spellings")
def spell(tables: CurrentTables, words: Annotated[str, Query(max_length=12_000)] = "") -> dict[str, str]:
    """How players see those of these comma-separated words that have accents or capitals."""
    return dict(spellings(tables, words.split(",")))


@router.get("/show")
def show(tables: CurrentTables, plate: Plate) -> Row | None:
    """Why a plate has its tier, as `plates show --json` gives it."""
    return solver.show(plate, root=tables)


@router.get("/draw")
def draw(
    tables: CurrentTables, count: Limit = 1, seed: int | None = None, tier: int | None = None
) -> list[Row]:
    """Random puzzles, as `plates draw --json` gives them."""
    return solver.draw(count, seed=seed, tier=tier, root=tables)


@router.get("/miles")
def miles(tables: CurrentTables, plate: Plate) -> list[Row]:
    """How many of a plate's answers travel each distance, with the most familiar clean one."""
    return solver.distances(plate, tables)


@router.get("/options")
def options(site: ThisSite, tables: CurrentTables) -> Row:
    """What a new game can be."""
    rules = site.config.section(PlayRules)
    return {
        "min_length": tables.rules(AnswerRules).min_length,
        "length": tables.rules(AnswerRules).length,
        **choices.choices(rules),
        "drivers": [driver.name for driver in rules.drivers],
    }


@router.get("/example")
def example(tables: CurrentTables) -> Row | None:
    """An easy plate with two of its answers, the second of which goes further."""
    return choices.example(tables)


@router.post("/games")
async def start(lobby: ThisLobby, new: NewGame) -> GameView:
    """Start a game on the current build. Keep the `token` to yourself, and give a rival the `code`."""
    seat = await lobby.start(new.name, new.mode, new.route, new.driver, new.seed, new.repeat_words)
    return game_view(lobby, seat)


@router.get("/invitation")
async def invitation(lobby: ThisLobby, code: Annotated[str, Query(max_length=40)]) -> dict[str, str]:
    """The mode of the race that waits under this code. It is not found if that is full or over."""
    return {"mode": lobby.waiting(code).state.mode}


@router.post("/join")
async def join(lobby: ThisLobby, joining: Joining) -> GameView:
    """Take the second seat of a race, which starts it."""
    return game_view(lobby, await lobby.join(joining.code, joining.name))


@router.get("/games/{token}")
async def look(lobby: ThisLobby, token: str) -> GameView:
    """The game as it stands."""
    async with lobby.seat(token) as seat:
        return game_view(lobby, seat)


@router.post("/games/{token}/skip")
async def skip(lobby: ThisLobby, token: str, move: Move) -> GameView:
    """Pass the puzzle, for no miles."""
    async with lobby.seat(token) as seat:
        seat.room.game.skip(seat.player, move.number)
        return game_view(lobby, seat)


@router.post("/games/{token}/pause")
async def pause(lobby: ThisLobby, token: str, wish: Pause) -> GameView:
    """Ask for a pause after the current puzzle, or end your pause."""
    async with lobby.seat(token) as seat:
        seat.room.game.pause(seat.player, wish.is_wanted)
        return game_view(lobby, seat)


@router.post("/games/{token}/carry-on")
async def carry_on(lobby: ThisLobby, token: str) -> GameView:
    """Stop waiting for a rival who is away. They earn nothing until they are back."""
    async with lobby.seat(token) as seat:
        lobby.carry_on(seat)
        return game_view(lobby, seat)


@router.post("/games/{token}/report")
async def report(lobby: ThisLobby, token: str) -> dict[str, str]:
    """Report your last word that fitted its plate, but that the dictionary lacked."""
    async with lobby.seat(token) as seat:
        return {"word": await lobby.report(seat)}


@router.post("/games/{token}/leave")
async def leave(lobby: ThisLobby, token: str) -> GameView:
    """Give up, which ends the game for both players."""
    async with lobby.seat(token) as seat:
        seat.room.game.leave(seat.player)
        return game_view(lobby, seat)
