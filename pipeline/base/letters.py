"""What a word is made of, for every game."""

import unicodedata
from functools import cache
from itertools import combinations
from typing import NamedTuple

from pipeline.base.errors import LexmillError

SHORTEST_WORD = 2
LONGEST_WORD = 45
MOST_OWN_LETTERS = 6  # so that a letter fits five bits, and a set of them 32

# Letters that Unicode does not decompose, as an alphabet without them spells them.
_SPELLED_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})


class Alphabet(NamedTuple):
    """A language's letters: a to z, then any of its own. Every other accented letter folds into them."""

    letters: str
    code_page: str = "cp1252"  # in which Windows saves them

    @property
    def described(self) -> str:
        return ", ".join(["a to z", *self.letters[26:]])

    @property
    def word_pattern(self) -> str:
        """Text with no `flaw`, for array code."""
        return f"^[{self.letters}]{{{SHORTEST_WORD},{LONGEST_WORD}}}$"

    def fold(self, text: str) -> str:
        """The text in lower case, without the accents that the alphabet lacks.

        >>> A_TO_Z.fold("Œuvre"), A_TO_Z.fold("Añejó"), Alphabet(A_TO_Z.letters + "ñ").fold("Añejó")
        ('oeuvre', 'anejo', 'añejo')
        """
        if text.isascii():
            return text.lower()
        return unicodedata.normalize("NFC", text).lower().translate(_folding(self.letters))

    def is_letters(self, text: str) -> bool:
        return text.isalpha() and (text.isascii() or not text.lower().strip(self.letters))

    def flaw(self, word: str) -> str | None:
        """Why folded text cannot be a word, or None if it can.

        >>> A_TO_Z.flaw("apple"), A_TO_Z.flaw("ice-cream")
        (None, 'has a hyphen')
        """
        if self.is_letters(word):
            if len(word) < SHORTEST_WORD:
                return "is a single letter"
            return f"is longer than {LONGEST_WORD} letters" if len(word) > LONGEST_WORD else None
        for marks, name in (("'’", "an apostrophe"), ("-‐–", "a hyphen"), (" \t", "a space")):
            if any(mark in word for mark in marks):
                return f"has {name}"
        return f"has a character outside {self.described}" if word else "is empty"

    def parse_word(self, text: str) -> str:
        """A word that the user typed, as the tables store it."""
        word = self.fold(text.strip())
        if reason := self.flaw(word):
            raise LexmillError(f"{text[:60]!r} cannot be a word: it {reason}.")
        return word

    def parse_letters(self, text: str, what: str, also: str = "") -> str:
        """Letters that the user typed, folded. `also` names other marks to allow, such as "?" for a blank."""
        letters = self.fold(text.strip())
        if stray := next((mark for mark in letters if mark not in self.letters + also), None):
            allowed = f"{self.described} and {' '.join(also)}" if also else self.described
            raise LexmillError(f"{what} {text[:60]!r} has {stray!r} in it. Use only {allowed}.")
        return letters


A_TO_Z = Alphabet("abcdefghijklmnopqrstuvwxyz")


class _Folding(dict[int, str]):
    """A table for `str.translate`, filled as marks are met."""

    def __missing__(self, code: int) -> str:
        plain = self[code] = _plain(chr(code))
        return plain


@cache
def _folding(letters: str) -> _Folding:
    return _Folding({ord(letter): letter for letter in letters})


def _plain(mark: str) -> str:
    decomposed = unicodedata.normalize("NFKD", mark).casefold().translate(_SPELLED_OUT)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def alphagram(letters: str) -> str:
    """The letters sorted, which anagrams share."""
    return "".join(sorted(letters))


def sub_racks(rack: str, shortest: int, longest: int) -> set[str]:
    """The alphagram of every way to pick from a rack, with no tile used twice.

    >>> sorted(sub_racks("bab", 2, 3))
    ['ab', 'abb', 'bb']
    """
    tiles = alphagram(rack)
    return {"".join(picked) for size in range(shortest, longest + 1) for picked in combinations(tiles, size)}
