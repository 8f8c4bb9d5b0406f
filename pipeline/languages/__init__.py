"""What a language is. A stage takes a `Language` argument, and a solver calls `tables.rules(Language)`.

All else is in one of two packages, `english` and `generic`, which have the same parts: `default_words`, `stages`
that end in the table `_tags`, a `linguist` that tags any other word, and `advice` on edits.
"""

import codecs
from importlib import import_module
from types import ModuleType
from typing import Annotated

from msgspec import Meta

from pipeline.base.letters import A_TO_Z, MOST_LETTERS, Alphabet
from pipeline.config import Section

ENGLISH, GENERIC = "pipeline.languages.english", "pipeline.languages.generic"

Letters = Annotated[str, Meta(pattern=r"^[^\W\d_]*$")]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]
Ending = Annotated[str, Meta(pattern=r"^([^\W\d_]*>)?[^\W\d_]*\??$")]

_ROW = 11  # keys that fit across a phone


class Language(Section, frozen=True):
    TABLE = "language"
    code: str
    name: str
    wordfreq: Annotated[str, Meta(pattern="^[a-z]{2,3}$")]
    has_a_to_z: bool
    own_letters: Letters
    accented_letters: Letters
    folds: dict[Mark, Letters]
    capitals: dict[Mark, Mark]
    keyboard: tuple[Letters, ...]
    code_page: str
    capital_nouns: bool
    plural_endings: tuple[Ending, ...]
    verb_endings: tuple[Letters, ...]
    compound_links: tuple[Letters, ...]

    def __post_init__(self) -> None:
        alphabet = self.alphabet
        for letter in self.own_letters:
            if letter.isascii() or not letter.islower():
                raise ValueError(f"own_letters has {letter!r}. Give lower-case letters outside a to z")
        if not 2 <= len(alphabet.letters) <= MOST_LETTERS:
            raise ValueError(
                f"own_letters makes an alphabet of {len(alphabet.letters)}. It needs 2 to {MOST_LETTERS} letters"
            )
        for letter in alphabet.letters:  # plates are capitals, and ß has none
            capital = alphabet.upper(letter)
            if len(capital) != 1 or alphabet.lower(capital) != letter:
                raise ValueError(
                    f"own_letters has {letter!r}, which has no capital of its own. Give it one in language.capitals"
                )
        for mark, plain in self.folds.items():
            if mark in alphabet.letters or mark != alphabet.lower(mark) or plain.strip(alphabet.letters):
                raise ValueError(
                    f"folds has {mark!r}. Fold a lower-case mark outside the alphabet into letters"
                )
        try:
            codecs.lookup(self.code_page)
        except LookupError:
            raise ValueError(f"code_page cannot be {self.code_page!r}. Give one such as cp1250") from None

    @property
    def alphabet(self) -> Alphabet:
        letters = "".join(sorted({*(A_TO_Z.letters if self.has_a_to_z else ""), *self.own_letters}))
        folds, capitals = (tuple(sorted(table.items())) for table in (self.folds, self.capitals))
        return Alphabet(letters, self.code_page, folds, capitals, self.accented_letters)

    @property
    def keyboard_rows(self) -> list[str]:
        """Every letter once: the description's rows, then rows of any letters that those lack."""
        left = dict.fromkeys(self.alphabet.letters, True)
        rows = ["".join(key for key in row if left.pop(key, False)) for row in self.keyboard]
        rest = "".join(left)
        return [*filter(None, rows), *(rest[at : at + _ROW] for at in range(0, len(rest), _ROW))]

    def for_scripts(self) -> dict[str, object]:
        """What `alphabetOf` in `web/static/letters.js` takes, as JSON."""
        alphabet = self.alphabet
        return {
            "code": self.code,
            "own_letters": self.own_letters,
            "letters": alphabet.letters,
            "folds": dict(alphabet.folds),
            "capitals": dict(alphabet.capitals),
            "keyboard": self.keyboard_rows,
        }

    @property
    def is_english(self) -> bool:
        return self.wordfreq == "en"

    @property
    def package(self) -> str:
        return ENGLISH if self.is_english else GENERIC

    def part(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")
