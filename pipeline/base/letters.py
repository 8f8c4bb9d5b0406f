"""What a word is made of, for every game."""

import unicodedata
from functools import cache
from itertools import combinations
from string import ascii_lowercase
from typing import NamedTuple

from pipeline.base.errors import LexmillError

SHORTEST_WORD = 2
LONGEST_WORD = 45
MOST_LETTERS = 64  # so that a set of them fits a machine word

# Letters that Unicode does not decompose, as an alphabet without them spells them.
_SPELLED_OUT = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ς": "σ"}

Pairs = tuple[tuple[str, str], ...]


class Alphabet(NamedTuple):
    """A language's letters, into which every other accented letter folds. `web/static/letters.js` is its twin."""

    letters: str  # in lower case, in the order of their code points
    code_page: str = "cp1252"  # in which Windows saves them
    folds: Pairs = ()  # marks that fold otherwise than by losing an accent
    capitals: Pairs = ()  # letters whose capitals are not Unicode's usual ones
    accented: str = ""  # the letters that fold and that its words may have; if none is named, any

    @property
    def described(self) -> str:
        others = self.letters.removeprefix(ascii_lowercase)
        return ", ".join(others if others == self.letters else ["a to z", *others])

    @property
    def word_pattern(self) -> str:
        """Text with no `flaw`, for array code."""
        return f"^[{self.letters}]{{{SHORTEST_WORD},{LONGEST_WORD}}}$"

    def fold(self, text: str) -> str:
        """The text in lower case, without the accents that the alphabet lacks.

        >>> A_TO_Z.fold("Œuvre"), A_TO_Z.fold("Añejó"), Alphabet(A_TO_Z.letters + "ñ").fold("Añejó")
        ('oeuvre', 'anejo', 'añejo')
        """
        if text.isascii() and not (self.folds or self.capitals):
            return text.lower()
        return unicodedata.normalize("NFC", text).translate(_folding(self))

    def respelled(self, text: str) -> str:
        """The text with the language's own letter for each mark that only stands in for one.

        >>> Alphabet("aorș", folds=(("ş", "ș"), ("·", ""))).respelled("o·raş")
        'o·raș'
        """
        for mark, letter in self.folds:
            if letter and not letter.isascii():
                text = text.replace(mark, letter)
        return text

    def upper(self, text: str) -> str:
        """The text in capitals. Those of a folded word are as many as its letters, and fold back to it.

        >>> Alphabet("ikrı", capitals=(("i", "İ"),)).upper("kir kır")
        'KİR KIR'
        """
        for letter, capital in self.capitals:
            text = text.replace(letter, capital)
        return text.upper()

    def lower(self, text: str) -> str:
        """The text in lower case, with its accents."""
        for letter, capital in self.capitals:
            text = text.replace(capital, letter)
        return text.lower()

    def is_letters(self, text: str) -> bool:
        """Whether the text is one or more of the alphabet's letters, in either case."""
        others = text.strip(self.letters)
        return text != "" and not (others and others.strip(self.letters + self.upper(self.letters)))

    def foreign_letter(self, text: str) -> str | None:
        """The first letter that the language neither has nor folds. In a file, it often shows a wrong encoding.

        >>> german = Alphabet(A_TO_Z.letters + "äöü", accented="ßé")
        >>> german.foreign_letter("schšn"), german.foreign_letter("Café"), A_TO_Z.foreign_letter("šašlik")
        ('š', None, None)
        """
        for mark in unicodedata.normalize("NFC", text.strip(self.letters)):
            if mark.isalpha() and not self.is_letters(mark):
                plain = self.lower(unicodedata.normalize("NFKC", mark))  # a ligature is no accent
                known = self.letters + self.accented + "".join(dict(self.folds))
                if self.fold(mark).strip(self.letters) or (self.accented and plain.strip(known)):
                    return mark
        return None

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


A_TO_Z = Alphabet(ascii_lowercase)


class _Folding(dict[int, str]):
    """A table for `str.translate`, filled as marks are met."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._lower = alphabet.lower
        self._given = _SPELLED_OUT | dict(alphabet.folds) | {letter: letter for letter in alphabet.letters}

    def __missing__(self, code: int) -> str:
        small = self._lower(chr(code))
        parts = [small] if small in self._given else unicodedata.normalize("NFKD", small).lower()
        plain = "".join(self._given.get(part, part) for part in parts if unicodedata.category(part) != "Mn")
        self[code] = plain
        return plain


_folding = cache(_Folding)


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
