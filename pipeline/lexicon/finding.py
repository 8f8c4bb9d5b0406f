"""The words that fit a crossword pattern, or that some letters spell."""

import re
from collections import Counter
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import LONGEST_WORD, Alphabet
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.registry import MAIN_LIST
from pipeline.store.query import Row, Tables

MOST_MARKS = 200
_BLANK, _RUN = "?", "*"

_DICTIONARY = "SELECT word, length, frequency, is_clean, false AS is_rare FROM words"
# The wide list is tagged without the edits, so a word is held back if an edit may have made it sensitive.
_WIDE = f"""SELECT word, length, frequency, true AS is_rare, is_clean AND NOT list_has_any([word] || made_from, (
        SELECT coalesce(list(word), []) FROM _overrides
        WHERE tag IN ('sensitivity', 'topic') AND value NOT IN ('0', 'none'))) AS is_clean
    FROM _wide_tags ANTI JOIN (FROM _game_entries WHERE list = '{MAIN_LIST}' AND action = 'remove') USING (word)"""


class Found(NamedTuple):
    rows: list[Row]
    count: int  # of the rows that there would be with no limit
    held_back: int


def search(
    tables: Tables, pattern: str, letters: str, use_all: bool, limit: int, show_sensitive: bool
) -> Found:
    """The best-known words come first, and the wide list's last."""
    condition = _condition(pattern, letters, use_all, tables.rules(Language).alphabet)
    lists = [_DICTIONARY, _WIDE] if tables.has("_wide_tags") else [_DICTIONARY]
    words = " UNION ALL BY NAME ".join(f"FROM ({each}) WHERE {condition}" for each in lists)
    [found] = tables.rows(
        f"""SELECT list(word) AS words, list(is_rare) AS are_rare, list(is_clean) AS are_clean
        FROM (FROM ({words}) ORDER BY is_rare, frequency DESC, word)"""
    )
    marks: dict[str, tuple[bool, bool]] = {}
    for word, is_rare, is_clean in zip(*(column or () for column in found.values()), strict=True):
        marks.setdefault(word, (is_rare, is_clean))  # a word that was added to the dictionary is in both
    shown = [word for word, (_, is_clean) in marks.items() if is_clean or show_sensitive]
    written = spellings(tables, first := shown[: limit or None])
    rows = [
        {
            "word": word,
            "spelling": written.get(word, word),
            "is_rare": marks[word][0],
            "is_clean": marks[word][1],
        }
        for word in first
    ]
    return Found(rows, len(shown), len(marks) - len(shown))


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
        conditions.append(f"word LIKE '{re.sub(r'[*]+', '%', pattern).replace(_BLANK, '_')}'")
    if letters:
        conditions.append(f"length {'=' if use_all else '<='} {len(letters)}")
        conditions.append(_spelled_from(letters))
    return " AND ".join(conditions)


def _spelled_from(letters: str) -> str:
    """The blanks must stand for every letter that the others cannot. The first test only saves time."""
    tiles, blanks = Counter(letters.replace(_BLANK, "")), min(letters.count(_BLANK), LONGEST_WORD)
    if not tiles:
        return "true"
    own = f"[{''.join(tiles)}]*"
    covered = " + ".join(
        f"least(length - length(replace(word, '{tile}', '')), {copies})" for tile, copies in tiles.items()
    )
    return (
        f"if(regexp_full_match(word, '{own}(.{own}){{0,{blanks}}}'), length - ({covered}) <= {blanks}, false)"
    )


def _parsed(text: str, what: str, alphabet: Alphabet, wildcards: str) -> str:
    if len(text) > MOST_MARKS:
        raise LexmillError(f"{what} is too long: {MOST_MARKS} characters is the most.")
    # A phone turns three dots into one mark. Blanks are found before folding, which may drop a dot.
    marks = re.sub(r"[._]", _BLANK, "".join(text.replace("…", "...").split()))
    return alphabet.parse_letters(marks, what, also=wildcards)
