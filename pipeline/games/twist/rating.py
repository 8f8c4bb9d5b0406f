"""How hard each rack is, and whether it is fair to deal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.ranks import percentile_ranks, tiers_by_share
from pipeline.base.letters import sub_racks
from pipeline.games.twist.config import RackRules
from pipeline.games.twist.rules import SHORTEST_REQUIRED_PLURAL


class WordFacts(NamedTuple):
    """Arrays over the game's words."""

    points: NDArray[np.int32]
    frequency: NDArray[np.float64]
    familiarity: NDArray[np.float64]
    is_familiar: NDArray[np.bool_]
    is_clean: NDArray[np.bool_]
    is_hintable: NDArray[np.bool_]
    length: NDArray[np.int32]
    form: NDArray[np.object_]


def rate_racks(alphagrams: Sequence[str], words: WordFacts, rules: RackRules) -> dict[str, Any]:
    """The columns of `twist_racks`, from each word's alphagram and facts."""
    places = {key: place for place, key in enumerate(sorted(set(alphagrams)))}
    racks = [key for key in places if len(key) == rules.rack_size]
    word_places = np.array([places[key] for key in alphagrams], np.intp)
    rack_places = np.array([places[rack] for rack in racks], np.intp)
    holders, held = _holdings(racks, places, rules)

    def over_anagrams(values: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(word_places, values, len(places))

    def over_rack(values: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(holders, over_anagrams(values)[held], len(racks))

    word_count = over_rack(np.ones(len(alphagrams)))
    is_short_plural = (words.form == "plural") & (words.length < SHORTEST_REQUIRED_PLURAL)
    is_required = words.is_familiar & words.is_hintable & ~is_short_plural
    familiar_count = over_rack(is_required)
    # Rounded, so that a processor's last bit decides no rank.
    known_share = (over_rack(words.familiarity) / word_count).round(6)
    winner_frequency = over_anagrams(words.frequency)[rack_places].round(6)
    log_frequency = np.log(
        words.frequency, out=np.zeros(len(alphagrams)), where=is_required & (words.frequency > 0)
    )
    required_frequency = np.exp(over_rack(log_frequency) / np.maximum(familiar_count, 1)).round(2)
    ease = rules.winner_weight * percentile_ranks(winner_frequency)
    difficulty = (1 - ease - (1 - rules.winner_weight) * percentile_ranks(required_frequency)).round(6)
    is_fair = (
        (over_anagrams(is_required)[rack_places] > 0)
        & (over_anagrams(~words.is_clean)[rack_places] == 0)
        & (familiar_count >= rules.min_familiar_words)
    )
    levels = iter(tiers_by_share(difficulty[is_fair], rules.level_shares).tolist())
    return {
        "rack": racks,
        "word_count": word_count.astype(np.int32),
        "familiar_count": familiar_count.astype(np.int32),
        "total_points": over_rack(words.points).astype(np.int32),
        "known_share": known_share,
        "winner_frequency": winner_frequency,
        "required_frequency": required_frequency,
        "difficulty": difficulty,
        "is_fair": is_fair,
        "level": [next(levels) if fair else None for fair in is_fair],
    }


def _holdings(racks: Sequence[str], places: dict[str, int], rules: RackRules) -> NDArray[np.intp]:
    """Two rows: a rack's number above the place of each alphagram that it holds."""
    pairs = [
        (number, places[key])
        for number, rack in enumerate(racks)
        for key in sorted(places.keys() & sub_racks(rack, rules.min_length, rules.rack_size))
    ]
    return np.array(pairs, np.intp).reshape(-1, 2).T
