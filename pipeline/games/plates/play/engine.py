"""One game, from its first plate to the end of the road. It reads no file and no keyboard."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.games.plates.play.config import Driver, Mode, PlayRules, Route
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.play.state import Effort, Outcome, Player, Puzzle, Round, State, Turn
from pipeline.games.plates.rules import Code, as_typed

# A player can skip, guess and report for ever, so memory needs bounds.
ROUNDS_KEPT = 20
REFUSED_KEPT = 20  # for each puzzle
MOST_REPORTS = 200  # for each player


@dataclass(frozen=True)
class Verdict:
    word: str
    accepted: bool
    miles: int
    reason: str | None
    is_reportable: bool
    spelling: str
    code: Code | None


def new_state(
    deck: Deck, rules: PlayRules, mode: Mode, route: Route, *, seed: int | None, repeat_words: bool
) -> State:
    return State(
        build=deck.build,
        letters=deck.alphabet.letters,
        mode=mode,
        route=route,
        seconds=rules.time_limits.get(mode),
        idle_limit=rules.idle_puzzles,
        repeat_words=repeat_words,
        seed=secrets.randbits(63) if seed is None else seed,
    )


class Game:
    """Players meet each puzzle together, and nobody moves until all have had their turn.

    Time passes only in `tick`, which every move calls first. A finished game never calls `deck`.
    """

    def __init__(
        self,
        state: State,
        deck: Callable[[], Deck],
        clock: Callable[[], float],
        record: Callable[[State, Puzzle, Player], None],
    ) -> None:
        self.state = state
        self._deck, self._clock, self._record = deck, clock, record
        self._draws: Iterator[tuple[str, int]] | None = None

    @property
    def seconds_left(self) -> float | None:
        puzzle, seconds = self.state.puzzle, self.state.seconds
        if puzzle is None or seconds is None:
            return None
        return max(0, puzzle.dealt + seconds - self._clock())

    def join(self, name: str, driver: Driver | None = None) -> Player:
        if self.state.phase != "waiting":
            raise LexmillError("this game has no free seat.")
        self.state.players.append(player := Player(name, driver))
        self._deal()
        return player

    def tick(self) -> None:
        """End the puzzle if its time is up. The next starts now, so none is lost while nobody looks."""
        if (puzzle := self.state.puzzle) and self.seconds_left == 0:
            for player in self._thinking():
                self._take_turn(puzzle, player, "timed_out")
            self._finish_if_done(puzzle)

    def answer(self, player: Player, number: int, text: str) -> Verdict:
        """A rejected word costs only time. `number` keeps a late word from landing on the next plate."""
        puzzle = self._open_puzzle(player, number)
        if puzzle is None:
            word = Alphabet(self.state.letters).fold(text.strip())
            return Verdict(
                word, False, 0, "too late: your turn at that puzzle is over", False, text.strip(), "too_late"
            )
        deck = self._deck()
        word, miles, code, reason = deck.judge(puzzle.plate, text)
        spelling = as_typed(text, deck.spelling(word), deck.alphabet)
        if miles and (earlier := player.played.get(deck.base_form(word))):
            miles, code, reason = 0, "already_played", f"already played: you used {earlier} in this game"
        is_reportable = code == "unknown_word" and word not in map(deck.alphabet.fold, player.reported)
        if is_reportable:
            player.missing = spelling, puzzle.plate
        if miles:
            self._take_turn(puzzle, player, "answered", word, spelling)
            self._finish_if_done(puzzle)
        else:
            _count_rejection(player.effort, spelling, is_missing=code == "unknown_word")
        return Verdict(word, code is None, miles, reason, is_reportable, spelling, code)

    def skip(self, player: Player, number: int) -> None:
        if puzzle := self._open_puzzle(player, number):
            self._take_turn(puzzle, player, "skipped")
            self._finish_if_done(puzzle)

    def pause(self, player: Player, is_wanted: bool) -> None:
        """Hold back the next plate, or stop holding it back. The clock of the current one runs on."""
        self.tick()
        player.wants_pause = is_wanted
        self._deal()

    def leave_behind(self, absent: Player) -> None:
        """Stop waiting for a player's turns, and for their pause, until they are back."""
        self.tick()
        absent.is_left_behind, absent.wants_pause = True, False
        if self.state.puzzle:
            self._finish_if_done(self.state.puzzle)
        self._deal()

    def to_report(self, player: Player) -> tuple[str, str]:
        """The word to report, and its plate. It stays on offer until the player marks it as reported."""
        if player.missing is None:
            raise LexmillError("there is no missing word to report.")
        if len(player.reported) >= MOST_REPORTS:
            raise LexmillError(f"a game takes at most {MOST_REPORTS} reports.")
        return player.missing

    def leave(self, player: Player) -> None:
        if self.state.phase != "finished":
            player.has_left, self.state.puzzle = True, None

    def forget_deck(self) -> None:
        """The draws hold on to it, and can be made again."""
        self._draws = None

    def _thinking(self) -> list[Player]:
        return [player for player in self.state.players if player.effort.turn is None]

    def _open_puzzle(self, player: Player, number: int) -> Puzzle | None:
        self.tick()
        puzzle = self.state.puzzle
        return puzzle if puzzle and puzzle.number == number and player.effort.turn is None else None

    def _deal(self) -> None:
        state = self.state
        if state.phase != "paused" or any(player.wants_pause for player in state.players):
            return
        deck = self._deck()
        # The seed and the count of puzzles are all that a stored game needs to go on with the same plates.
        self._draws = self._draws or islice(deck.draws(Random(state.seed)), state.puzzles_played, None)
        state.puzzle = puzzle = Puzzle(state.puzzles_played + 1, *next(self._draws), self._clock())
        for player in state.players:
            if player.driver:
                luck = Random(f"{state.seed} {puzzle.number}")
                word = deck.driver_word(puzzle.plate, player.driver, luck, player.played)
                self._take_turn(puzzle, player, "answered" if word else "skipped", word)

    def _take_turn(
        self, puzzle: Puzzle, player: Player, outcome: Outcome, word: str | None = None, typed: str = ""
    ) -> None:
        deck, plate = self._deck(), puzzle.plate
        spelling = word and (typed or deck.spelling(word))
        miles = deck.miles(plate, word) if word else 0
        further = None if player.driver else deck.further_word(plate, miles, player.played)
        player.effort.turn = Turn(
            outcome=outcome,
            word=word,
            miles=miles,
            seconds=round(min(self._clock() - puzzle.dealt, self.state.seconds or float("inf")), 2),
            further_word=further,
            further_miles=deck.miles(plate, further) if further else None,
            spelling=spelling,
            further_spelling=further and deck.spelling(further),
        )
        if word and spelling and not self.state.repeat_words:
            player.played[deck.base_form(word)] = spelling
        if not (player.driver or player.is_left_behind):
            self._record(self.state, puzzle, player)

    def _finish_if_done(self, puzzle: Puzzle) -> None:
        state, thinking = self.state, self._thinking()
        if not all(player.is_left_behind for player in thinking):
            return
        for player in thinking:
            self._take_turn(puzzle, player, "timed_out")
        turns = tuple(turn for player in state.players if (turn := player.effort.turn))
        state.rounds = [*state.rounds, Round(puzzle.number, puzzle.plate, puzzle.tier, turns)][-ROUNDS_KEPT:]
        for player, turn in zip(state.players, turns, strict=True):
            player.miles += turn.miles
            player.effort = Effort()
        state.puzzle = None
        self._pause_if_idle(turns)
        self._deal()

    def _pause_if_idle(self, turns: tuple[Turn, ...]) -> None:
        """Or a window left open would fill the log with puzzles that nobody saw."""
        state = self.state
        people = {each: turn for each, turn in zip(state.players, turns, strict=True) if not each.driver}
        is_idle = all(turn.outcome == "timed_out" for turn in people.values())
        state.idle_puzzles = state.idle_puzzles + 1 if is_idle else 0
        if state.is_idle:
            for person in people:
                person.wants_pause = not person.is_left_behind


def _count_rejection(effort: Effort, word: str, *, is_missing: bool) -> None:
    effort.rejected += 1
    if is_missing and word not in effort.refused and len(effort.refused) < REFUSED_KEPT:
        effort.refused.append(word)
