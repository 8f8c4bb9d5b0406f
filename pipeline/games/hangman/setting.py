"""Setting a word: its points, and the costs by which one word beats another."""

import math
import re
from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.games.hangman.config import TileRules

Cost: TypeAlias = Callable[[dict[str, Any]], float]  # of a word's row; the highest is the best

COSTS: dict[str, Cost] = {
    "score": itemgetter("points"),
    "hard": itemgetter("hardness"),
    "rare": lambda row: 9 - row["zipf"],  # log10 of the words read between two uses
    "length": itemgetter("length"),
    "distinct": itemgetter("distinct_letters"),
}
MAX_WEIGHT = 1e9


class Bonus(NamedTuple):
    slot: int  # from 1
    factor: int
    is_for_word: bool


def tile_values(rules: TileRules, alphabet: Alphabet) -> dict[str, int]:
    """A letter that the config gives no value is worth its plain form, or else as much as any tile.

    >>> tile_values(TileRules({"n": 2, "z": 10}), Alphabet("nzñþ"))
    {'n': 2, 'z': 10, 'ñ': 2, 'þ': 10}
    """
    given, most = rules.tile_values, max(rules.tile_values.values())
    return {letter: given.get(letter, given.get(A_TO_Z.fold(letter), most)) for letter in alphabet.letters}


def points(word: str, values: Mapping[str, int], bonus: Bonus | None = None) -> int:
    """A word that stops short of the bonus slot gets no bonus.

    >>> [points("fez", {"f": 4, "e": 1, "z": 10}, parse_bonus(bonus, 8)) for bonus in ("3:TL", "1:DW", "4:TW")]
    [35, 30, 15]
    """
    total = sum(map(values.__getitem__, word))
    if bonus is None or bonus.slot > len(word):
        return total
    return total + (bonus.factor - 1) * (total if bonus.is_for_word else values[word[bonus.slot - 1]])


def parse_bonus(text: str, slots: int) -> Bonus:
    found = re.fullmatch(r"([0-9]{1,9}):([dt])([lw])", text.strip().lower())
    if not found:
        raise LexmillError(f"{text[:60]!r} is not a bonus. Give its slot and DL, TL, DW or TW, as in 3:TL.")
    if not 1 <= int(found[1]) <= slots:
        raise LexmillError(f"there is no slot {int(found[1])} for a bonus. Slots run from 1 to {slots}.")
    return Bonus(int(found[1]), 2 if found[2] == "d" else 3, found[3] == "w")


def parse_cost(text: str) -> Cost:
    """One of the costs, or a weighted sum of them.

    >>> parse_cost("hard=10,length")({"hardness": 0.5, "length": 4})
    9.0
    """
    terms = [_parse_term(term) for term in text.lower().split(",")]
    return lambda row: sum(weight * cost(row) for cost, weight in terms)


def _parse_term(term: str) -> tuple[Cost, float]:
    name, has_weight, number = (part.strip() for part in term.partition("="))
    if name not in COSTS:
        raise LexmillError(
            f"{name[:60]!r} is not a cost. Use one of {', '.join(COSTS)}, or a mix such as hard=50,score=1."
        )
    try:
        weight = float(number) if has_weight else 1
    except ValueError:
        weight = math.nan
    if not abs(weight) <= MAX_WEIGHT:
        raise LexmillError(
            f"the weight of {name} must be a number within {MAX_WEIGHT:,.0f} of 0, as in {name}=2."
        )
    return COSTS[name], weight
