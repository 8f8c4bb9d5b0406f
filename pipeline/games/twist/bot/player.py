"""Playing rounds: learn the rack, type its words, go on."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median

from pipeline.base.letters import alphagram
from pipeline.games.twist.bot.board import Board
from pipeline.games.twist.bot.desktop import Picture
from pipeline.games.twist.bot.marks import Marks
from pipeline.games.twist.bot.profile import Profile
from pipeline.games.twist.bot.progress import Progress
from pipeline.games.twist.bot.row import EntryRow
from pipeline.games.twist.bot.window import BoardGone, Stop, Window

DEAL_SECONDS = 1.0  # for a new round's tiles to fly in
HIDDEN_TRIES = 3
LATE = 2  # times as long as the row usually takes to empty


@dataclass
class Round:
    rack: str
    untyped: list[str]
    accepted: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)


class Player:
    def __init__(self, window: Window, profile: Profile, words_of: Callable[[str], Sequence[str]]) -> None:
        self._window, self._profile, self._words_of = window, profile, words_of
        self._board = Board(window, profile)
        self._may_be_hidden = profile.hides_between_rounds
        self._progress = Progress(window.grab())  # in the present layout
        self._fullest = self._progress  # in the last layout where a word was entered
        self._is_dealt_again = False  # by the game itself, since the round began
        self._delays: list[float] = []  # from submitting each word until it had left the row
        self.rounds: list[Round] = []  # kept up to date, so that a stop loses nothing

    def begin_round(self, timeout: float) -> Round:
        """Learn the rack of the round on screen, or of the next once one has been played."""
        rack = self._next_rack(timeout) if self.rounds else self._learn_rack()
        if rack is None:
            raise Stop(
                "no new round began" if self.rounds else "typing fills no rack, so no round is running"
            )
        self._is_dealt_again, self._fullest = False, Progress(self._window.grab())
        self.rounds.append(Round(alphagram(rack), list(self._words_of(rack))))
        return self.rounds[-1]

    def play(self, round: Round) -> None:
        """A row that takes no more words has moved, or the round is over. Looking for it tells which."""
        waiting = deque(round.untyped)
        if self._board.row:
            self._enter_all(waiting, round, self._board.row)
        while waiting and not self._is_dealt_again and (row := self._find_row(round.rack)):
            if not self._enter_all(waiting, round, row):
                break
        if not round.accepted and any(
            last.rack == round.rack for last in self.rounds[-2:-1] if last.accepted
        ):
            self.rounds.pop()  # the last round was still running, and had only changed its look

    def _enter_all(self, waiting: deque[str], round: Round, row: EntryRow) -> bool:
        """Enter words for as long as the row takes them. False if it took none."""
        start = self._window.grab()
        self._progress, marks = Progress(start), None if self._profile.refused_word_stays else Marks(start)
        has_entered = False
        try:
            with suppress(BoardGone):
                while waiting and row.spell(waiting[0]):
                    is_ready = self._submit(waiting, round, row, marks)
                    has_entered = True
                    if not is_ready:
                        break
        finally:
            for word in marks.unmarked() if marks else []:
                _move(word, round.accepted, round.refused)
        return has_entered

    def _submit(self, waiting: deque[str], round: Round, row: EntryRow, marks: Marks | None) -> bool:
        """Submit the first waiting word, which is in the row. False if the row can take no other."""
        if self._sees_new_deal(before := self._window.grab()):
            row.clear()
            return False
        has_left = row.submit() or not self._window.shows_board()
        if has_left and self._was_late(row) and self._has_moved_on(round):
            return False  # the game emptied the row for its next round, and never judged the word
        word = waiting.popleft()
        is_first_try = word in round.untyped
        _move(
            word,
            round.untyped if is_first_try else round.refused,
            round.accepted if has_left else round.refused,
        )
        self._may_be_hidden |= not round.untyped  # many games cover the board when it is cleared
        if has_left:
            self._delays.append(row.last_delay)
            self._window.wait(row.patience / 2 if marks else 0)
            after = self._window.grab()
            if marks:
                marks.record(word, before, after)
            if self._sees_new_deal(after):
                return False
            if self._window.shows_board():
                self._progress.record(after)
                self._fullest = self._progress
        elif not row.clear():  # it stayed because it ended the round, or moved the row
            _move(word, round.refused, round.accepted)
            return False
        elif is_first_try:  # a refusal looks the same as a run of lost keys
            waiting.append(word)
        return True

    def _was_late(self, row: EntryRow) -> bool:
        return bool(self._delays) and row.last_delay > LATE * median(self._delays)

    def _has_moved_on(self, round: Round) -> bool:
        return self._sees_new_deal(self._window.grab()) or not self._takes(round.rack)

    def _sees_new_deal(self, picture: Picture) -> bool:
        self._is_dealt_again |= self._progress.is_wiped(picture) and self._window.shows_board()
        return self._is_dealt_again

    def _find_row(self, rack: str) -> EntryRow | None:
        try:
            return self._board.find_row(rack)
        except BoardGone:
            if self._may_be_hidden:
                return None
            raise

    def _learn_rack(self) -> str | None:
        """Briefly where the row was, and then thoroughly wherever it is found."""
        with suppress(BoardGone):
            if self._board.row and (rack := self._board.row.learn_rack(tries=1)):
                return rack
        row = self._board.find_row() or self._board.row
        return row.learn_rack() if row else None

    def _next_rack(self, timeout: float) -> str | None:
        """Some games go on only when their clock runs out, so keep asking until `timeout` has passed."""
        last, end = self.rounds[-1].rack, self._window.now() + timeout
        is_over = is_late = False
        while not is_late:
            is_late = self._window.now() >= end  # a try takes long, so the last one starts after the end
            # Known before continuing, since the next round might deal the same rack.
            is_over = is_over or self._is_dealt_again or not (self._takes(last) or self._find_row(last))
            self._continue()
            is_over = is_over or self._fullest.is_wiped(self._window.grab())
            if (is_over or not self._takes(last)) and (rack := self._learn_rack()):
                return rack
        return None

    def _takes(self, rack: str) -> bool:
        with suppress(BoardGone):
            return self._board.row is not None and self._board.row.takes(rack)
        return False

    def _continue(self) -> None:
        """Ask for the next round, and return with the board in view."""
        for _ in range(HIDDEN_TRIES):
            for key in self._profile.continue_keys:
                self._require_board()
                self._window.press(key, self._profile.wait_ms / 1000, needs_board=False)
            if self._profile.continue_click:
                self._require_board()
                self._window.click(self._board.continue_button(), needs_board=False)
            self._window.wait(DEAL_SECONDS)
            if self._board.is_in_view():
                self._may_be_hidden = self._profile.hides_between_rounds
                return
        raise BoardGone

    def _require_board(self) -> None:
        if not self._board.is_in_view() and not self._may_be_hidden:
            raise BoardGone


def _move(word: str, source: list[str], target: list[str]) -> None:
    source.remove(word)
    target.append(word)
