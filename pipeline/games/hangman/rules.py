"""A round of hangman: what the solver is shown, and what a guess does."""

from typing import NamedTuple

from pipeline.errors import LexmillError
from pipeline.games.hangman.config import FriendsRules
from pipeline.letters import A_TO_Z, LONGEST_WORD, SHORTEST_WORD, alphagram

BLANK = "?"


class Position(NamedTuple):
    """All that the solver knows."""

    template: str
    wrong: str  # sorted
    strikes_left: int
    vowels: str  # those of which the last was shown at the start

    def unguessed(self) -> str:
        return "".join([letter for letter in A_TO_Z.letters if letter not in self.template + self.wrong])

    def slots(self) -> list[str]:
        """The letters that may stand in each slot. A shown letter hides nowhere, and no vowel follows the last.

        >>> Position("?a?", "bcdfghjklmnpqrstvw", 1, "aeiou").slots()
        ['eiouxyz', 'a', 'xyz']
        """
        letters = self.unguessed()
        consonants = "".join([letter for letter in letters if letter not in self.vowels])
        last_vowel = max(map(self.template.rfind, self.vowels), default=-1)
        return [
            mark if mark != BLANK else letters if slot < last_vowel else consonants
            for slot, mark in enumerate(self.template)
        ]

    def after(self, letter: str, secret: str) -> "Position":
        """
        >>> Position("????e?", "", 6, "aeiou").after("p", "pepper").template
        'p?ppe?'
        """
        template, wrong, strikes_left, vowels = self
        if letter not in secret:
            return Position(template, alphagram(wrong + letter), strikes_left - 1, vowels)
        shown = [letter if hidden == letter else mark for mark, hidden in zip(template, secret, strict=True)]
        return Position("".join(shown), wrong, strikes_left, vowels)

    @property
    def is_won(self) -> bool:
        return BLANK not in self.template

    @property
    def is_lost(self) -> bool:
        return self.strikes_left <= 0


class Game(NamedTuple):
    """One set of rules."""

    lengths: range
    vowels: str
    strikes: int
    does_length_cost: bool

    @classmethod
    def friends(cls, rules: FriendsRules) -> "Game":
        return cls(
            range(rules.min_length, rules.max_length + 1), rules.vowels, rules.strikes_plus_length, True
        )

    @classmethod
    def classic(cls, strikes: int) -> "Game":
        return cls(range(SHORTEST_WORD, LONGEST_WORD + 1), "", strikes, False)

    def strikes_for(self, length: int) -> int:
        return self.strikes - length if self.does_length_cost else self.strikes

    def opening(self, secret: str) -> Position:
        """
        >>> Game(range(4, 9), "aeiou", 12, True).opening("banana")
        Position(template='?a?a?a', wrong='', strikes_left=6, vowels='aeiou')
        """
        last_vowel = next((letter for letter in reversed(secret) if letter in self.vowels), None)
        template = "".join([letter if letter == last_vowel else BLANK for letter in secret])
        return Position(template, "", self.strikes_for(len(secret)), self.vowels)

    @property
    def length_rule(self) -> str:
        return f"these rules take words of {self.lengths[0]} to {self.lengths[-1]} letters"


def parse_position(template: str, wrong: str, game: Game) -> Position:
    """What the user typed, or the reason that no round can stand so."""
    # A shell expands ?, so _ and . stand for it too.
    template = A_TO_Z.parse_letters(template.replace(" ", ""), "the template", "?_.")
    template = template.replace("_", BLANK).replace(".", BLANK)
    wrong = "".join(
        sorted(set(A_TO_Z.parse_letters(wrong.replace(",", "").replace(" ", ""), "the wrong letters")))
    )
    length = len(template)
    if length not in game.lengths:
        advice = " Plain hangman is `--rules classic`." if game.does_length_cost else ""
        raise LexmillError(f"the template's length is {length}, but {game.length_rule}.{advice}")
    if both := [letter for letter in wrong if letter in template]:
        raise LexmillError(f"{', '.join(both)} cannot be both shown and wrong.")
    strikes = game.strikes_for(length)
    position = Position(template, wrong, max(strikes - len(wrong), 0), game.vowels)
    # Gallows differ from table to table, so plain hangman is still answered once its strikes are spent.
    if position.is_lost and game.does_length_cost:
        raise LexmillError(
            f"the round is over: a word of {length} letters is lost on wrong letter {strikes}."
        )
    if not all(position.slots()):
        raise LexmillError("no letter is left that could fill the blanks.")
    return position
