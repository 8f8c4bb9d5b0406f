"""A server's games: bounded in number, dropped when idle, and found by their players' secret tokens."""

import secrets
import threading
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.errors import BusyError, LexmillError, NotFoundError
from pipeline.games.plates.play.config import Mode, PlayRules, pick
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.play.engine import Game, Player
from pipeline.games.plates.play.log import PlayLog
from pipeline.serving import ServeRules, Site

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowel, so a code spells nothing
CODE_LENGTH = 5


@dataclass
class Room:
    code: str
    game: Game
    last_seen: float
    tokens: list[str] = field(default_factory=list)


class Seat(NamedTuple):
    token: str
    room: Room
    player: Player


class Lobby:
    """Only the event loop touches the games, so they need no lock. `newest_deck` alone runs on a thread."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.rules = site.config.section(PlayRules)
        self._limits = site.config.section(ServeRules)
        self._log = PlayLog(site.workspace, is_on=self.rules.log)
        self._rooms: dict[str, Room] = {}
        self._seats: dict[str, Seat] = {}
        self._deck: Deck | None = None
        self._deck_lock = threading.Lock()

    def newest_deck(self) -> Deck:
        with self._deck_lock:
            tables = self.site.tables()
            if self._deck is None or self._deck.build != tables.build.id:
                self._deck = Deck(tables)
            return self._deck

    def start(
        self, deck: Deck, name: str, mode: Mode, route: str | None, driver: str | None, seed: int | None
    ) -> Seat:
        if mode == "solo" and driver is not None:
            raise LexmillError("a solo game has no other driver.")
        road = pick(self.rules.routes, route)
        rival = None if driver is None else pick(self.rules.drivers, driver)
        self._make_room()
        game = Game(deck, self.rules, mode, road, seed=seed, clock=self.site.clock, record=self._log.record)
        room = Room(self._new_code(), game, self.site.clock())
        self._rooms[room.code] = room
        seat = self._seat_in(room, name)
        if rival:
            game.join(f"The {rival.name}", rival)
        return seat

    def join(self, code: str, name: str) -> Seat:
        room = self._rooms.get(code.strip().upper())
        if room is None or self._has_expired(room) or room.game.phase != "waiting":
            raise NotFoundError("no race is waiting under that code.")
        return self._seat_in(room, name)

    def seat(self, token: str) -> Seat:
        seat = self._seats.get(token)
        if seat is None or self._has_expired(seat.room):
            raise NotFoundError("that game has expired. Start a new one.")
        seat.room.last_seen = self.site.clock()
        return seat

    def _seat_in(self, room: Room, name: str) -> Seat:
        seat = Seat(secrets.token_hex(16), room, room.game.join(name))
        room.tokens.append(seat.token)
        room.last_seen = self.site.clock()
        self._seats[seat.token] = seat
        return seat

    def _new_code(self) -> str:
        while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))) in self._rooms:
            pass
        return code

    def _has_expired(self, room: Room) -> bool:
        return self.site.clock() - room.last_seen > 60 * self._limits.idle_minutes

    def _make_room(self) -> None:
        for room in list(filter(self._has_expired, self._rooms.values())):
            self._drop(room)
        if len(self._rooms) >= self._limits.max_games:
            finished = [room for room in self._rooms.values() if room.game.phase == "finished"]
            if not finished:
                raise BusyError("the server is full. Try again later.")
            self._drop(min(finished, key=lambda room: room.last_seen))

    def _drop(self, room: Room) -> None:
        del self._rooms[room.code]
        for token in room.tokens:
            del self._seats[token]
