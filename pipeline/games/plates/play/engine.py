"""One game, from its first plate to the end of the road. It reads no file and no keyboard."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from pipeline.errors import LexmillError
from pipeline.games.plates.play.config import Driver, Mode, PlayRules, Route
from pipeline.games.plates.play.deck import Deck
from pipeline.letters import A_TO_Z

Outcome = Literal["answered", "skipped", "timed_out"]
Phase = Literal["waiting", "playing", "paused", "finished"]
ROUNDS_KEPT = 20  # a player can skip for ever, so memory needs a bound


@dataclass(frozen=True)
class Verdict:
    word: str
    accepted: bool
    miles: int
    reason: str | None
    is_reportable: bool = False


@dataclass(frozen=True)
class Turn:
    """What one player made of a puzzle, and the most familiar word that would have gone further."""

    outcome: Outcome
    word: str | None
    miles: int
    seconds: float
    further_word: str | None
    further_miles: int | None


@dataclass(frozen=True)
class Round:
    """A finished puzzle, with a turn for each player in the order that they joined."""

    number: int
    plate: str
    tier: int
    turns: tuple[Turn, ...]


@dataclass(eq=False)
class Player:
    name: str
    driver: Driver | None = None
    miles: int = 0
    wants_pause: bool = False
    has_left: bool = False
    missing: tuple[str, str] | None = None  # the last word that the dictionary lacked, and its plate


@dataclass
class Puzzle:
    number: int
    plate: str
    tier: int
    dealt: float
    turns: dict[Player, Turn] = field(default_factory=dict)


class Game:
    """Players meet each puzzle together, and nobody moves until all have had their turn.

    Time passes only in `tick`, which every move calls first.
    """

    def __init__(
        self,
        deck: Deck,
        rules: PlayRules,
        mode: Mode,
        route: Route,
        *,
        seed: int | None,
        clock: Callable[[], float],
        record: Callable[["Game", Puzzle, Turn], None],
    ) -> None:
        self.deck, self.mode, self.route = deck, mode, route
        self.seconds = rules.seconds(mode)
        self.players: list[Player] = []
        self.puzzle: Puzzle | None = None
        self.rounds: deque[Round] = deque(maxlen=ROUNDS_KEPT)
        self._clock, self._record = clock, record
        # Two streams, so that a seed gives the same plates whoever drives.
        self._draws, self._luck = deck.draws(Random(seed)), Random(seed)
        self._idle_limit, self._idle_puzzles = rules.idle_puzzles, 0

    @property
    def phase(self) -> Phase:
        if self.winners or any(player.has_left for player in self.players):
            return "finished"
        if len(self.players) < (1 if self.mode == "solo" else 2):
            return "waiting"
        return "playing" if self.puzzle else "paused"

    @property
    def winners(self) -> list[Player]:
        """Those who have arrived. Two who arrive on the same puzzle share the win."""
        return [player for player in self.players if player.miles >= self.route.miles]

    @property
    def puzzles_played(self) -> int:
        return self.rounds[-1].number if self.rounds else 0

    @property
    def seconds_left(self) -> float | None:
        if self.puzzle is None or self.seconds is None:
            return None
        return max(0, self.puzzle.dealt + self.seconds - self._clock())

    def join(self, name: str, driver: Driver | None = None) -> Player:
        if self.phase != "waiting":
            raise LexmillError("this game has no free seat.")
        self.players.append(Player(name, driver))
        self._deal()
        return self.players[-1]

    def tick(self) -> None:
        """End the puzzle if its time is up. The next starts now, so none is lost while nobody looks."""
        if (puzzle := self.puzzle) and self.seconds_left == 0:
            for player in [player for player in self.players if player not in puzzle.turns]:
                self._take_turn(puzzle, player, "timed_out")

    def answer(self, player: Player, number: int, text: str) -> Verdict:
        """A rejected word costs only time. `number` keeps a late word from landing on the next plate."""
        puzzle = self._open_puzzle(player, number)
        if puzzle is None:
            return Verdict(A_TO_Z.fold(text.strip()), False, 0, "too late: your turn at that puzzle is over")
        word, miles, reason = self.deck.judge(puzzle.plate, text)
        if miles:
            self._take_turn(puzzle, player, "answered", word)
        elif self.deck.lacks(word):
            player.missing = word, puzzle.plate
        return Verdict(word, reason is None, miles, reason, self.deck.lacks(word))

    def skip(self, player: Player, number: int) -> None:
        if puzzle := self._open_puzzle(player, number):
            self._take_turn(puzzle, player, "skipped")

    def pause(self, player: Player, is_wanted: bool) -> None:
        """Hold back the next plate, or stop holding it back. The clock of the current one runs on."""
        self.tick()
        player.wants_pause = is_wanted
        self._deal()

    def take_missing(self, player: Player) -> tuple[str, str]:
        """The word to report, and its plate. Each rejection can be reported once."""
        missing, player.missing = player.missing, None
        if missing is None:
            raise LexmillError("there is no missing word to report.")
        return missing

    def leave(self, player: Player) -> None:
        if self.phase != "finished":
            player.has_left, self.puzzle = True, None

    def _open_puzzle(self, player: Player, number: int) -> Puzzle | None:
        self.tick()
        puzzle = self.puzzle
        return puzzle if puzzle and puzzle.number == number and player not in puzzle.turns else None

    def _deal(self) -> None:
        if self.phase != "paused" or any(player.wants_pause for player in self.players):
            return
        self.puzzle = puzzle = Puzzle(self.puzzles_played + 1, *next(self._draws), self._clock())
        for player in self.players:
            if player.driver:
                word = self.deck.driver_word(puzzle.plate, player.driver, self._luck)
                self._take_turn(puzzle, player, "answered" if word else "skipped", word)

    def _take_turn(self, puzzle: Puzzle, player: Player, outcome: Outcome, word: str | None = None) -> None:
        miles = self.deck.miles(puzzle.plate, word) if word else 0
        seconds = round(min(self._clock() - puzzle.dealt, self.seconds or float("inf")), 2)
        further = None if player.driver else self.deck.further_word(puzzle.plate, miles)
        further_miles = self.deck.miles(puzzle.plate, further) if further else None
        puzzle.turns[player] = turn = Turn(outcome, word, miles, seconds, further, further_miles)
        if not player.driver:
            self._record(self, puzzle, turn)
        if len(puzzle.turns) == len(self.players):
            self._finish(puzzle)

    def _finish(self, puzzle: Puzzle) -> None:
        turns = tuple(puzzle.turns[player] for player in self.players)
        self.rounds.append(Round(puzzle.number, puzzle.plate, puzzle.tier, turns))
        for player, turn in puzzle.turns.items():
            player.miles += turn.miles
        self.puzzle = None
        self._pause_if_idle(puzzle)
        self._deal()

    def _pause_if_idle(self, puzzle: Puzzle) -> None:
        """Or a window left open would fill the log with puzzles that nobody saw."""
        people = [player for player in self.players if not player.driver]
        is_idle = all(puzzle.turns[person].outcome == "timed_out" for person in people)
        self._idle_puzzles = self._idle_puzzles + 1 if is_idle else 0
        if self._idle_puzzles >= self._idle_limit:
            for person in people:
                person.wants_pause = True
