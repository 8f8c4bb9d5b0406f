"""A round of hangman: what the solver is shown, and what a guess does."""

import shlex
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, LONGEST_WORD, SHORTEST_WORD, Alphabet, alphagram
from pipeline.games.hangman.config import FriendsRules

BLANK = "?"


class Position(NamedTuple):
    """All that the solver knows."""

    template: str
    wrong: str  # sorted
    strikes_left: int
    vowels: str  # those of which the last was shown at the start
    alphabet: Alphabet = A_TO_Z
    absent: str = ""  # ruled out at no cost

    def unguessed(self) -> str:
        guessed = self.template + self.wrong + self.absent
        return "".join([letter for letter in self.alphabet.letters if letter not in guessed])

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
        template, wrong, strikes_left, vowels, alphabet, absent = self
        if letter not in secret:
            return Position(
                template, alphagram(wrong + letter), max(strikes_left - 1, 0), vowels, alphabet, absent
            )
        shown = [letter if hidden == letter else mark for mark, hidden in zip(template, secret, strict=True)]
        return Position("".join(shown), wrong, strikes_left, vowels, alphabet, absent)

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
    alphabet: Alphabet = A_TO_Z

    @classmethod
    def friends(cls, rules: FriendsRules, alphabet: Alphabet) -> "Game":
        return cls(
            range(rules.min_length, rules.max_length + 1),
            "".join(vowel for vowel in rules.vowels if vowel in alphabet.letters),
            rules.strikes_plus_length,
            True,
            alphabet,
        )

    @classmethod
    def classic(cls, strikes: int, alphabet: Alphabet) -> "Game":
        return cls(range(SHORTEST_WORD, LONGEST_WORD + 1), "", strikes, False, alphabet)

    def strikes_for(self, length: int) -> int:
        return self.strikes - length if self.does_length_cost else self.strikes

    def opening(self, secret: str) -> Position:
        """
        >>> Game(range(4, 9), "aeiou", 12, True).opening("banana")[:3]
        ('?a?a?a', '', 6)
        """
        last_vowel = next((letter for letter in reversed(secret) if letter in self.vowels), None)
        template = "".join([letter if letter == last_vowel else BLANK for letter in secret])
        return Position(template, "", self.strikes_for(len(secret)), self.vowels, self.alphabet)

    def family(self, secret: str) -> str:
        """The opening with only the last copy of its vowel. Words of two families never look alike.

        >>> Game(range(4, 9), "aeiou", 12, True).family("bananas")
        '?????a?'
        """
        for place in range(len(secret) - 1, -1, -1):
            if secret[place] in self.vowels:
                return (BLANK * place + secret[place]).ljust(len(secret), BLANK)
        return BLANK * len(secret)

    def is_over(self, position: Position) -> bool:
        """Gallows differ from table to table, so plain hangman goes on once its strikes are spent."""
        return position.is_lost and self.does_length_cost

    @property
    def length_rule(self) -> str:
        return f"these rules take words of {self.lengths[0]} to {self.lengths[-1]} letters"


def parse_template(text: str, alphabet: Alphabet) -> str:
    """A shell expands ?, so _ and . stand for it too."""
    template = alphabet.parse_letters("".join(text.split()), "the template", "?_.")
    return template.replace("_", BLANK).replace(".", BLANK)


def crossword_advice(template: str) -> str:
    command = f"lexmill words find {shlex.quote(template[:60])}"
    return f"For a crossword, where a shown letter may come again, run `{command}`."


def parse_position(template: str, wrong: str, game: Game, absent: str = "") -> Position:
    """What the user typed, or the reason that no round can stand so."""

    def letter_set(text: str, what: str) -> set[str]:
        return set(game.alphabet.parse_letters("".join(text.replace(",", "").split()), what))

    if "*" in template:
        raise LexmillError(
            f"a template has a blank for each letter, so it takes no '*'. {crossword_advice(template)}"
        )
    template = parse_template(template, game.alphabet)
    wrong = "".join(sorted(letter_set(wrong, "the wrong letters")))
    absent = "".join(sorted(letter_set(absent, "the absent letters") - set(wrong)))
    length = len(template)
    if length not in game.lengths:
        advice = " Plain hangman is `--rules classic`." if game.does_length_cost else ""
        advice += f" {crossword_advice(template)}" if template and not wrong else ""
        raise LexmillError(f"the template's length is {length}, but {game.length_rule}.{advice}")
    for kind, letters in (("wrong", wrong), ("absent", absent)):
        if both := [letter for letter in letters if letter in template]:
            raise LexmillError(f"{', '.join(both)} cannot be both shown and {kind}.")
    strikes = game.strikes_for(length)
    position = Position(template, wrong, max(strikes - len(wrong), 0), game.vowels, game.alphabet, absent)
    if not all(position.slots()):
        raise LexmillError("no letter is left that could fill the blanks.")
    return position
