"""The rules, which the stages and the solver share."""

from itertools import combinations

from pipeline.config import Count, Item, Positive, Section, Share

HIVE = 7


class Rank(Item, frozen=True):
    name: str
    share: Share


class BeeRules(Section, frozen=True):
    TABLE = "bee"
    min_length: Positive
    pangram_bonus: Count
    without_letters: str
    min_common_words: Count
    max_common_words: Positive
    ranks: tuple[Rank, ...]


def letters_of(word: str) -> str:
    return "".join(sorted(set(word)))


def letter_sets(letters: str) -> list[str]:
    """Every `letters_of` that a word made from these letters can have."""
    return ["".join(some) for size in range(1, HIVE + 1) for some in combinations(letters_of(letters), size)]


def points(word: str, rules: BeeRules) -> int:
    base = 1 if len(word) == rules.min_length else len(word)
    return base + rules.pangram_bonus * (len(set(word)) == HIVE)
