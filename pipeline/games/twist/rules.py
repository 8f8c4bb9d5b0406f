"""What a rack is, and what a word is worth."""

import shlex
from collections.abc import Collection
from itertools import permutations
from random import Random

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.games.twist.config import LONGEST_RACK, WordRules

# A shorter plural is mostly that of a letter or a particle (ems, hes, ins), and only borrows its familiarity.
SHORTEST_REQUIRED_PLURAL = 4
# SQL over `twist_words`. A round asks for these words, and any other is a bonus.
IS_REQUIRED = f"""(is_familiar AND is_hintable
    AND (length >= {SHORTEST_REQUIRED_PLURAL} OR form IS DISTINCT FROM 'plural'))"""


def parse_rack(text: str, alphabet: Alphabet) -> str:
    """Blanks, or too many letters, are a question for `words find`."""
    typed = "".join(text.split())
    quoted = shlex.quote(typed[:60])
    anagrams = f"For any number of letters, with ? for a blank, run `lexmill words find --letters {quoted}`."
    if set(typed) & set("?_.*"):
        pattern = f"For a crossword pattern, run `lexmill words find {quoted}`."
        advice = pattern if set(typed) & set("_.*") else f"{anagrams} {pattern}"
        raise LexmillError(f"a rack has no blanks. {advice}")
    rack = alphabet.parse_letters(typed, "the rack")
    if not 1 <= len(rack) <= LONGEST_RACK:
        advice = f" {anagrams}" if rack else ""
        raise LexmillError(
            f"a rack has 1 to {LONGEST_RACK} letters, but {text[:60]!r} has {len(rack)}.{advice}"
        )
    return rack


def fits(word: str, rules: WordRules) -> bool:
    return rules.min_length <= len(word) <= LONGEST_RACK


def points(word: str, rules: WordRules) -> int:
    return int(rules.points_factor * len(word) ** rules.points_exponent)


def scrambled(rack: str, unwanted: Collection[str], random: Random) -> str:
    """The rack in a random order that spells out as few of the unwanted words as any order does.

    >>> scrambled("aab", ["ab"], Random(0))
    'baa'
    """
    orders = sorted({"".join(order) for order in permutations(rack)})
    random.shuffle(orders)
    return min(orders, key=lambda order: sum(word in order for word in unwanted))
