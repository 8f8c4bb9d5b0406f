"""Stage: each puzzle's difficulty and tier."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyarrow import Table

from pipeline.arrays.ranks import percentile_ranks, tiers_by_share
from pipeline.base.letters import Alphabet
from pipeline.console import note
from pipeline.games.plates.config import TIER_COUNT, TierRules
from pipeline.games.plates.learning.applying import FitFile
from pipeline.games.plates.learning.tables import FITTED
from pipeline.games.plates.stages.rude_readings import rude_readings
from pipeline.games.plates.stages.sensitive_plates import SensitivePlates
from pipeline.games.plates.tables import PUZZLES, TIERS
from pipeline.languages import Language
from pipeline.stage import Columns, stage


@stage(PUZZLES, TIERS, FITTED)
def puzzles(
    puzzle_facts: Table,
    words: Table,
    rules: TierRules,
    language: Language,
    sensitive: SensitivePlates,
    fit: FitFile,
) -> tuple[Columns, Columns, Columns]:
    """Rate each puzzle, by the fit to play if there is one, and place it in a tier."""
    facts = {name: puzzle_facts[name].to_numpy() for name in puzzle_facts.column_names}
    for rank, measure in (("position_rank", "position_difficulty"), ("frequency_rank", "frequency_score")):
        facts[rank] = percentile_ranks(facts[measure])
    share = rules.position_weight
    blend = share * facts["position_rank"] + (1 - share) * (1 - facts["frequency_rank"])
    fitted = fit.applied_to(facts)
    difficulty = percentile_ranks(fitted["seconds"]) if fitted else blend
    alphabet = language.alphabet
    pins = _pins(facts["puzzle"], rules, alphabet)
    tier, blend_tier = (
        np.where(pins, pins, tiers_by_share(each, rules.tier_shares)) for each in (difficulty, blend)
    )
    unfit = [*map(alphabet.fold, rules.blocked), *rude_readings(words, rules.length, alphabet)]
    blocked = {*map(alphabet.upper, unfit), *filter(sensitive.blocks, facts["puzzle"])}
    is_drawable = _is_drawable(facts, blocked, rules)
    drawable_count = np.bincount(tier[is_drawable] - 1, minlength=TIER_COUNT)
    draw_chance = _chances_by_tier(drawable_count, rules)[tier - 1] * is_drawable
    tiers = {
        "tier": range(1, TIER_COUNT + 1),
        "draw_weight": rules.tier_weights,
        "puzzle_count": np.bincount(tier - 1, minlength=TIER_COUNT),
        "drawable_count": drawable_count,
    }
    return (
        facts
        | {"difficulty": difficulty, "tier": tier, "is_drawable": is_drawable, "draw_chance": draw_chance},
        tiers,
        {**fitted, "blend_difficulty": blend, "blend_tier": blend_tier} if fitted else FITTED.from_rows([]),
    )


def _pins(plates: NDArray[Any], rules: TierRules, alphabet: Alphabet) -> NDArray[np.intp]:
    """Each plate's pinned tier, or 0."""
    pins = np.zeros(len(plates), np.intp)
    for plate, pinned in rules.pinned.items():
        is_pinned = plates == alphabet.upper(alphabet.fold(plate))
        if not is_pinned.any():
            note(f"plates.pinned names {plate}, which has no answer and so is not a puzzle.")
        pins[is_pinned] = pinned
    return pins


def _chances_by_tier(drawable_count: NDArray[np.intp], rules: TierRules) -> NDArray[np.float64]:
    """The chance that a draw gives any one of a tier's drawable puzzles. A tier with none is passed over."""
    weights = np.array(rules.tier_weights, np.float64) * (drawable_count > 0)
    return weights / np.maximum(drawable_count, 1) / (weights.sum() or 1)


def _is_drawable(facts: Columns, blocked: set[str], rules: TierRules) -> NDArray[np.bool_]:
    rows = zip(facts["puzzle"], facts["best_word"], facts["clean_familiar_count"], strict=True)
    return np.array(
        [
            plate not in blocked and isinstance(hint, str) and familiar >= rules.min_familiar_answers
            for plate, hint, familiar in rows
        ],
        np.bool_,
    )
