"""Helping with a game, turn by turn, in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.base.errors import LexmillError
from pipeline.console import ask, note, print_table
from pipeline.games.wordle.rules import Turn, split_turn
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Row

if TYPE_CHECKING:
    from pipeline.games.wordle.advice import Adviser

HELP = """\
Type the word that you played, or its number in the list, and then its colours:
00120, bbygb or the pasted squares. `undo` takes a step back, and `quit` ends."""


class Assistant:
    def __init__(self, adviser: Adviser, limit: int) -> None:
        self._adviser, self._limit = adviser, limit
        self._turns: list[Turn] = []
        self._advice = [adviser.advise([], limit)]  # after each number of turns
        self._guess: str | None = None  # played, and waiting for its colours

    def run(self) -> None:
        """Advise until the game is won, or the input ends."""
        print(HELP)
        self._show()
        while not self._advice[-1]["is_solved"]:
            line = ask(f"Colours of {self._guess}: " if self._guess else f"Guess {len(self._turns) + 1}: ")
            order = line.lower()
            if order in ("quit", "q"):
                return
            if order in ("help", "?"):
                print(HELP)
            elif order in ("undo", "u"):
                self._undo()
            elif line:
                try:
                    self._take(line)
                except LexmillError as error:
                    note(f"Refused: {error}")
        note(f"To grade it: lexmill wordle grade {' '.join(turn.guess for turn in self._turns)}")

    def _take(self, line: str) -> None:
        """A guess, its colours, or both at once."""
        board, (word, colours) = self._adviser.board, split_turn(line)
        if self._guess is None or (len(word) == board.length and colours):
            listed = {
                str(number): row["word"] for number, row in enumerate(self._advice[-1]["suggestions"], 1)
            }
            self._guess = board.parse_guess(listed.get(word, word))
            if self._guess not in self._adviser.lists.wide.ids:
                note(f"{self._guess} is not a word that Lexmill knows. If it is a slip, type `undo`.")
        else:
            colours = line
        if colours:
            turns = [*self._turns, Turn(self._guess, board.parse_feedback(colours))]
            self._advice.append(self._adviser.advise(turns, self._limit))
            self._turns, self._guess = turns, None
            self._show()

    def _undo(self) -> None:
        if self._guess:
            self._guess = None
        elif self._turns:
            print(f"Took back {self._turns.pop()}.")
            self._advice.pop()
            self._show()
        else:
            note("There is nothing to undo.")

    def _show(self) -> None:
        print()
        print_advice(self._advice[-1])


def print_advice(advice: Row) -> None:
    print(advice["summary"])
    if advice["suggestions"]:
        rows = [
            {"#": number} | row | {"word": row["spelling"]}
            for number, row in enumerate(advice["suggestions"], 1)
        ]
        print_table(rows, ["#", "word", "strategy", "reason"])
    note_held_back(advice["held_back"])
