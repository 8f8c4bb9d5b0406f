"""A game as one of its players may see it: no plate before its time, and no rival's word before theirs."""

from dataclasses import dataclass

from pipeline.games.plates.play.choices import RouteView, route_view
from pipeline.games.plates.play.config import Mode
from pipeline.games.plates.play.engine import Verdict
from pipeline.games.plates.play.lobby import Lobby, Seat
from pipeline.games.plates.play.state import Phase, Round, Turn


@dataclass
class PlayerView:
    name: str
    miles: int
    is_done: bool  # with the current puzzle
    wants_pause: bool
    has_arrived: bool
    has_left: bool
    is_away: bool
    is_left_behind: bool


@dataclass
class PuzzleView:
    number: int
    plate: str
    tier: int
    seconds_left: float | None
    your_turn: Turn | None  # once you are done with it


@dataclass
class GameView:
    token: str
    code: str
    build: str
    mode: Mode
    phase: Phase
    seconds: float | None
    route: RouteView
    you: int  # a place in `players`, and in each round's `turns`
    players: list[PlayerView]
    puzzle: PuzzleView | None
    rounds: list[Round]
    letters: str  # the build's alphabet
    repeat_words: bool
    reportable: str | None  # your last missing word, until you report it
    is_idle: bool  # it has paused itself


@dataclass
class Answered:
    verdict: Verdict
    game: GameView


def game_view(lobby: Lobby, seat: Seat) -> GameView:
    token, room, you = seat
    state = room.state
    puzzle, winners = state.puzzle, state.winners
    return GameView(
        token=token,
        code=room.code,
        build=state.build,
        mode=state.mode,
        phase=state.phase,
        seconds=state.seconds,
        route=route_view(state.route),
        you=state.players.index(you),
        players=[
            PlayerView(
                name=each.name,
                miles=each.miles,
                is_done=bool(puzzle and each.effort.turn),
                wants_pause=each.wants_pause,
                has_arrived=each in winners,
                has_left=each.has_left,
                is_away=lobby.is_away(room, each),
                is_left_behind=each.is_left_behind,
            )
            for each in state.players
        ],
        puzzle=PuzzleView(puzzle.number, puzzle.plate, puzzle.tier, room.game.seconds_left, you.effort.turn)
        if puzzle
        else None,
        rounds=state.rounds,
        letters=state.letters,
        repeat_words=state.repeat_words,
        reportable=you.missing[0] if you.missing else None,
        is_idle=state.is_idle,
    )
