"""All that a game is at one moment, as plain data that can be stored. `engine` has the moves."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from pipeline.games.plates.play.config import Driver, Mode, Route

Outcome = Literal["answered", "skipped", "timed_out"]
Phase = Literal["waiting", "playing", "paused", "finished"]


def _random_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Turn:
    """What one player made of a puzzle, and the most familiar word that would have gone further."""

    outcome: Outcome
    word: str | None
    miles: int
    seconds: float
    further_word: str | None
    further_miles: int | None
    spelling: str | None  # `word` as the player typed it
    further_spelling: str | None


@dataclass(frozen=True)
class Round:
    """A finished puzzle, with a turn for each player in the order that they joined."""

    number: int
    plate: str
    tier: int
    turns: tuple[Turn, ...]


@dataclass
class Effort:
    """One player's work on the current puzzle."""

    turn: Turn | None = None
    rejected: int = 0
    refused: list[str] = field(default_factory=list)  # the words that fit, but that the dictionary lacks


@dataclass(eq=False)
class Player:
    name: str
    driver: Driver | None = None
    id: str = field(default_factory=_random_id)
    miles: int = 0
    wants_pause: bool = False
    has_left: bool = False
    is_left_behind: bool = False  # away, and the rival no longer waits
    effort: Effort = field(default_factory=Effort)
    played: dict[str, str] = field(default_factory=dict)  # spellings by base form, where words may not repeat
    missing: tuple[str, str] | None = (
        None  # the last word that can be reported, as it was typed, and its plate
    )
    reported: list[str] = field(default_factory=list)

    def mark_reported(self, word: str) -> None:
        self.reported.append(word)
        if self.missing and self.missing[0] == word:
            self.missing = None


@dataclass
class Puzzle:
    number: int
    plate: str
    tier: int
    dealt: float


@dataclass
class State:
    build: str
    letters: str  # the build's alphabet
    mode: Mode
    route: Route
    seconds: float | None
    idle_limit: int
    repeat_words: bool
    seed: int
    id: str = field(default_factory=_random_id)
    players: list[Player] = field(default_factory=list)
    puzzle: Puzzle | None = None
    rounds: list[Round] = field(default_factory=list)
    idle_puzzles: int = 0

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
    def is_idle(self) -> bool:
        """Whether it has paused itself, as nobody was playing."""
        return self.puzzle is None and self.idle_puzzles >= self.idle_limit

    @property
    def puzzles_played(self) -> int:
        return self.rounds[-1].number if self.rounds else 0
