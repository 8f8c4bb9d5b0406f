"""Helping with a whole round, turn by turn, in the terminal."""

import re
from collections.abc import Callable

from pipeline.base.errors import LexmillError
from pipeline.console import ask, note
from pipeline.games.hangman.rules import BLANK, Position, parse_template
from pipeline.store.query import Row

HELP = """\
After each guess, type `no` if it is wrong, or else the slots that it fills (`2 5`) or the word as it now stands.
If you played another letter, put it first: `e no`, `e 2 5`. `undo` takes a turn back, and `quit` ends."""
_REPLY = re.compile(r"(?:([^\W\d_])[\s:]+)?(no|n|-|[0-9]{1,2}(?:[\s,]+[0-9]{1,2})*)", re.IGNORECASE)


class Assistant:
    def __init__(
        self, start: Position, advise: Callable[[Position], Row], show: Callable[[Row], None]
    ) -> None:
        self._advise, self._show_advice, self._upper = advise, show, start.alphabet.upper
        self._turns = [(start, advise(start))]

    def run(self) -> None:
        """Advise until the word is complete, or the input ends. A lost round stays open, for `undo`."""
        print(HELP)
        self._show()
        while not self._turns[-1][0].is_won:
            guess = self._turns[-1][1]["guess"]
            line = ask(f"Is {self._upper(guess)} there? " if guess else "`undo` or `quit`: ")
            if (order := line.lower()) in ("quit", "q"):
                return
            if order in ("help", "?"):
                print(HELP)
            elif order in ("undo", "u"):
                self._undo()
            elif line:
                try:
                    position = after_reply(self._turns[-1][0], guess, line)
                    self._turns.append((position, self._advise(position)))
                    self._show()
                except LexmillError as error:
                    note(f"Refused: {error}")

    def _undo(self) -> None:
        if len(self._turns) == 1:
            note("There is nothing to undo.")
            return
        self._turns.pop()
        print("Took back a turn.")
        self._show()

    def _show(self) -> None:
        position, advice = self._turns[-1]
        wrong = f"   wrong: {position.wrong}" if position.wrong else ""
        print(f"\n{' '.join(position.template).replace(BLANK, '_')}{wrong}")
        if position.is_won:
            print("Complete, but only after the strikes were spent." if position.is_lost else "Solved.")
        else:
            self._show_advice(advice)


def after_reply(position: Position, guess: str | None, reply: str) -> Position:
    """The position that a reply of the user's leads to, or the reason that none can.

    >>> [after_reply(Position("????e?", "", 6, "aeiou"), "p", reply)[:2] for reply in ("1 3", "_o__e_", "s no")]
    [('p?p?e?', ''), ('?o??e?', ''), ('????e?', 's')]
    """
    if guess is None:
        raise LexmillError("the round is lost.")
    upper = position.alphabet.upper
    if found := _REPLY.fullmatch(reply):
        letter = position.alphabet.parse_letters(found[1] or guess, "the guess")
        filled = {int(number) - 1: letter for number in re.findall("[0-9]+", found[2])}
        if len(letter) != 1 or letter not in position.unguessed():
            raise LexmillError(f"{upper(letter)} is no letter that is left to guess.")
        if not filled:
            return position.after(letter, "")
    else:
        filled = _new_letters(position, reply)
    slots = position.slots()
    for slot, letter in filled.items():
        if not 0 <= slot < len(slots):
            raise LexmillError(f"there is no slot {slot + 1}. Slots run from 1 to {len(slots)}.")
        if letter not in slots[slot]:
            raise LexmillError(
                f"{upper(letter)} cannot stand in slot {slot + 1}: {_why(position, slot, letter)}."
            )
    shown = [filled.get(slot, mark) for slot, mark in enumerate(position.template)]
    return position._replace(template="".join(shown))


def _new_letters(position: Position, reply: str) -> dict[int, str]:
    template = parse_template(reply, position.alphabet)
    if len(template) != len(position.template) or template == position.template:
        raise LexmillError(
            f"type `no`, the slots that the letter fills, or all {len(position.template)} slots with it filled in."
        )
    return {slot: mark for slot, mark in enumerate(template) if mark != position.template[slot]}


def _why(position: Position, slot: int, letter: str) -> str:
    if position.template[slot] != BLANK:
        return f"it holds {position.alphabet.upper(position.template[slot])}"
    return (
        "no vowel follows the last"
        if letter in position.unguessed()
        else "it was guessed or ruled out before"
    )
