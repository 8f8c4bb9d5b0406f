"""What a rack is, and what a word is worth."""

from collections.abc import Collection
from itertools import permutations
from random import Random

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.games.twist.config import LONGEST_RACK, WordRules


def parse_rack(text: str, alphabet: Alphabet) -> str:
    rack = alphabet.parse_letters("".join(text.split()), "the rack")
    if not 1 <= len(rack) <= LONGEST_RACK:
        raise LexmillError(f"a rack has 1 to {LONGEST_RACK} letters, but {text[:60]!r} has {len(rack)}.")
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
