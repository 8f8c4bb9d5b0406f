"""A server's games: bounded in number, dropped when idle, and found by their players' secret tokens."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from pipeline.base.errors import BusyError, LexmillError, NotFoundError
from pipeline.console import note
from pipeline.games.plates.play.config import Mode, PlayRules, pick
from pipeline.games.plates.play.dealer import Dealer
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.play.engine import Game, new_state
from pipeline.games.plates.play.log import PlayLog, play_line
from pipeline.games.plates.play.reports import report_missing
from pipeline.games.plates.play.saves import Save, Saves
from pipeline.games.plates.play.state import Player, Puzzle, State
from pipeline.serving import ServeRules, Site

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowel, so a code spells nothing
CODE_LENGTH = 5
SAVE_SECONDS = 1  # how often a game's clock is saved while nothing else changes


@dataclass
class Stored:
    state: State
    tokens: list[str]  # of the people, who are the first players


@dataclass(eq=False)
class Room:
    code: str
    stored: Stored
    seen: float  # when anyone last asked about it
    is_awake: bool = False  # a game read from disk stands still until a player is back
    deck: Deck | None = None  # only while it is awake and open
    game: Game = field(init=False)
    present: dict[Player, float] = field(default_factory=dict)  # when each person was last heard from
    saved: tuple[bytes, float] = (b"", 0)
    unlogged: list[bytes] = field(default_factory=list)

    @property
    def state(self) -> State:
        return self.stored.state

    def open_deck(self) -> Deck:
        assert self.deck
        return self.deck

    def let_go_of_deck(self) -> None:
        self.deck = None
        self.game.forget_deck()

    def record(self, state: State, puzzle: Puzzle, player: Player) -> None:
        self.unlogged.append(play_line(state, puzzle, player))


class Seat(NamedTuple):
    token: str
    room: Room
    player: Player


class Lobby:
    """Only the event loop touches the games, so they need no lock.

    Its clock runs only while a server does: it goes on from the last time that was saved.
    """

    def __init__(self, site: Site) -> None:
        self.site = site
        self.rules = site.config.section(PlayRules)
        self._limits = site.config.section(ServeRules)
        self._log = PlayLog(site.workspace, is_on=self.rules.log)
        self._dealer = Dealer(site)
        self._saves = Saves(site.workspace, self._limits.keep_days)
        self._rooms: dict[str, Room] = {}
        self._seats: dict[str, Seat] = {}
        self._reporting = asyncio.Lock()
        saves = self._saves.load()
        self._offset = max((save.seen for save in saves), default=0) - site.clock()
        for save in saves:
            try:
                self._add(Room(save.code, msgspec.json.decode(save.game, type=Stored), save.seen))
            except msgspec.DecodeError as error:
                note(f"{self._saves.path}: game {save.code} is damaged ({error}), and cannot go on.")

    def now(self) -> float:
        return self.site.clock() + self._offset

    async def start(
        self, name: str, mode: Mode, route: str | None, driver: str | None, seed: int | None, repeats: bool
    ) -> Seat:
        if mode == "solo" and driver is not None:
            raise LexmillError("a solo game has no other driver.")
        road = pick(self.rules.routes, route)
        rival = None if driver is None else pick(self.rules.drivers, driver)
        self._drop_expired()
        deck = await asyncio.to_thread(self._dealer.newest)
        self._make_room()
        state = new_state(deck, self.rules, mode, road, seed=seed, repeat_words=repeats)
        self._add(room := Room(self._new_code(), Stored(state, []), self.now(), is_awake=True, deck=deck))
        seat = self._seat_in(room, name)
        if rival:
            room.game.join(f"The {rival.name}", rival)
        self._save(room)
        return seat

    async def join(self, code: str, name: str) -> Seat:
        await self._wake(self.waiting(code))
        room = self.waiting(code)  # again, since another may have joined meanwhile
        seat = self._seat_in(room, name)
        self._save(room)
        return seat

    @asynccontextmanager
    async def seat(self, token: str) -> AsyncIterator[Seat]:
        """A player's seat, with the game's clock up to date. What the block changes is saved before any reply."""
        await self._wake(self._find(token).room)
        _, room, player = seat = self._find(token)
        room.seen = room.present[player] = self.now()
        try:
            room.game.tick()
            player.is_left_behind = False
            yield seat
        finally:
            self._save(room)

    def is_away(self, room: Room, player: Player) -> bool:
        if player.driver or room.state.phase == "finished":
            return False
        return player.is_left_behind or self.now() - room.present[player] > self.rules.away_seconds

    def carry_on(self, seat: Seat) -> None:
        """Go on without a rival who is away."""
        absent = [player for player in seat.room.state.players if self.is_away(seat.room, player)]
        if not absent:
            raise LexmillError("nobody is away from this game.")
        seat.room.game.leave_behind(*absent)

    async def report(self, seat: Seat) -> str:
        """One at a time, and marked only once it is written, so that none is lost or made twice."""
        async with self._reporting:
            word, plate = seat.room.game.to_report(seat.player)
            await asyncio.to_thread(report_missing, self.site.workspace, word, plate, seat.room.state.build)
            seat.player.mark_reported(word)
        return word

    def _find(self, token: str) -> Seat:
        seat = self._seats.get(token)
        if seat is None or self._has_expired(seat.room):
            raise NotFoundError("that game has expired. Start a new one.")
        return seat

    def waiting(self, code: str) -> Room:
        room = self._rooms.get(code.strip().upper())
        if room is None or self._has_expired(room) or room.state.phase != "waiting":
            raise NotFoundError("no race is waiting under that code.")
        return room

    async def _wake(self, room: Room) -> None:
        if room.is_awake:
            return
        try:
            is_open = room.state.phase != "finished"
            deck = await asyncio.to_thread(self._dealer.of, room.state) if is_open else None
        except LexmillError as error:
            note(f"Game {room.code} cannot go on: {error}")
            raise NotFoundError(
                "that game's dictionary is no longer on the server, so it cannot go on. Start a new one."
            ) from None
        if not room.is_awake:  # the rival may have woken it meanwhile
            now = self.now()
            if room.state.puzzle:
                room.state.puzzle.dealt += now - room.seen
            room.is_awake, room.deck, room.seen = True, deck, now
            room.present = dict.fromkeys(room.state.players, now)

    def _save(self, room: Room) -> None:
        """The game first and the log second, so a kill between them cannot make a turn be played and logged again."""
        is_open = room.state.phase != "finished"
        if not is_open:
            room.let_go_of_deck()
        game, (last_game, last_time) = msgspec.json.encode(room.stored), room.saved
        if room.code in self._rooms and (game != last_game or room.seen - last_time >= SAVE_SECONDS):
            self._saves.put(Save(room.code, room.state.build, is_open, room.seen, game.decode()))
            room.saved = game, room.seen
        while room.unlogged:
            self._log.append(room.unlogged.pop(0))

    def _add(self, room: Room) -> None:
        room.game = Game(room.state, room.open_deck, self.now, room.record)
        self._rooms[room.code] = room
        for token, player in zip(room.stored.tokens, room.state.players, strict=False):
            self._seats[token] = Seat(token, room, player)

    def _seat_in(self, room: Room, name: str) -> Seat:
        seat = Seat(secrets.token_hex(16), room, room.game.join(name))
        room.stored.tokens.append(seat.token)
        room.seen = room.present[seat.player] = self.now()
        self._seats[seat.token] = seat
        return seat

    def _new_code(self) -> str:
        while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))) in self._rooms:
            pass
        return code

    def _has_expired(self, room: Room) -> bool:
        return self.now() - room.seen > 60 * self._limits.idle_minutes

    def _drop_expired(self) -> None:
        for room in list(filter(self._has_expired, self._rooms.values())):
            self._drop(room)

    def _make_room(self) -> None:
        if len(self._rooms) >= self._limits.max_games:
            over = [
                room for room in self._rooms.values() if room.state.phase == "finished"
            ] or self._stranded()
            if not over:
                raise BusyError("the server is full. Try again later.")
            self._drop(min(over, key=lambda room: room.seen))

    def _stranded(self) -> list[Room]:
        """The saved games whose build is gone, and which cannot go on in the current one."""
        asleep = [room for room in self._rooms.values() if not room.is_awake]
        kept = self._dealer.kept() if asleep else {}
        return [
            room for room in asleep if room.state.build not in kept and not self._dealer.can_go_on(room.state)
        ]

    def _drop(self, room: Room) -> None:
        del self._rooms[room.code]
        for token in room.stored.tokens:
            del self._seats[token]
        self._saves.remove(room.code)
        room.let_go_of_deck()
