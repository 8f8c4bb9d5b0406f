"""The words that fit a crossword pattern, or that some letters spell."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.registry import MAIN_LIST
from pipeline.store.query import Row, Tables

MOST_MARKS = 200
_BLANK, _RUN = "?", "*"

_DICTIONARY = "SELECT word, length, frequency, is_clean FROM words"
_MARKED = "SELECT word FROM _overrides WHERE tag IN ('sensitivity', 'topic') AND value NOT IN ('0', 'none')"
_REACHED = f"""WITH RECURSIVE reached AS ({_MARKED} UNION
    SELECT built.word FROM (
        SELECT word, unnest(made_from) AS root FROM _tags UNION ALL SELECT word, unnest(made_from) FROM _wide_tags
    ) AS built JOIN reached ON root = reached.word
) FROM reached"""
_WIDE = f"""SELECT word, length, frequency, is_clean
    FROM _wide_tags ANTI JOIN (FROM _game_entries WHERE list = '{MAIN_LIST}' AND action = 'remove') USING (word)"""


class Found(NamedTuple):
    """The words are not rows until a caller needs that, since many letters spell a hundred thousand."""

    words: list[str]
    common: set[str]  # those of the dictionary
    sensitive: set[str]
    spellings: Mapping[str, str]
    total: int  # the words that there would be with no limit
    held_back: int

    def rows(self) -> list[Row]:
        return [
            {
                "word": word,
                "spelling": self.spellings.get(word, word),
                "is_rare": word not in self.common,
                "is_clean": word not in self.sensitive,
            }
            for word in self.words
        ]


def search(
    tables: Tables, pattern: str, letters: str, use_all: bool, limit: int, show_sensitive: bool
) -> Found:
    """The best-known words come first, and the wide list's last."""
    condition = _condition(pattern, letters, use_all, tables.rules(Language).alphabet)

    def fitting(query: str) -> tuple[list[str], set[str]]:
        [(words, unclean)] = tables.column(
            f"""SELECT (list(word ORDER BY frequency DESC, word), list(word) FILTER (NOT is_clean))
            FROM ({query}) WHERE {condition}"""
        )
        return words or [], set(unclean or ())

    words, sensitive = fitting(_DICTIONARY)
    common = set(words)
    if tables.has("_wide_tags"):  # a word that the maker has added is in both lists
        rare, unclean = fitting(_WIDE)
        words += [word for word in rare if word not in common]
        # The wide list is tagged without the edits, so a word is held back if an edit may have made it sensitive.
        if rare and tables.column(_MARKED):
            unclean.update(set(rare).intersection(tables.column(_REACHED)))
        sensitive |= unclean - common
    shown = words if show_sensitive else [word for word in words if word not in sensitive]
    first = shown[: limit or None]
    return Found(first, common, sensitive, spellings(tables, first), len(shown), len(words) - len(shown))


def _condition(pattern: str, letters: str, use_all: bool, alphabet: Alphabet) -> str:
    """SQL on `word` and `length`. Only the alphabet's letters reach it."""
    pattern = _parsed(pattern, "the pattern", alphabet, _BLANK + _RUN)
    letters = _parsed(letters, "the list of letters", alphabet, _BLANK)
    if use_all and not letters:
        raise LexmillError("there are no letters to use. Give them with --letters.")
    if not pattern and not letters:
        raise LexmillError(
            "give a pattern such as c?o??w*d, or some letters. The option for those is --letters."
        )
    conditions = []
    if pattern:
        expression = pattern.replace(_BLANK, ".").replace(_RUN, ".*")
        conditions.append(f"regexp_full_match(word, '{expression}')")
    if letters:
        conditions.append(f"length {'=' if use_all else '<='} {len(letters)}")
        conditions.append(_spelled_from(letters))
    return " AND ".join(conditions)


def _spelled_from(letters: str) -> str:
    """A rack's second e has a use in a word that is LIKE '%e%e%'. Blanks must stand for the letters left over."""
    uses = [
        "(word LIKE '%{}')::INTEGER".format(f"{tile}%" * copy)
        for tile, copies in Counter(letters.replace(_BLANK, "")).items()
        for copy in range(1, copies + 1)
    ]
    return f"length <= {' + '.join([str(letters.count(_BLANK)), *uses])}"


def _parsed(text: str, what: str, alphabet: Alphabet, wildcards: str) -> str:
    if len(text) > MOST_MARKS:
        raise LexmillError(f"{what} is too long: {MOST_MARKS} characters is the most.")
    # A phone turns three dots into one mark. Blanks are found before folding, which may drop a dot.
    marks = re.sub(r"[._]", _BLANK, "".join(text.replace("…", "...").split()))
    return alphabet.parse_letters(marks, what, also=wildcards)
