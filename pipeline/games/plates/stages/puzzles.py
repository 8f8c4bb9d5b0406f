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
from pipeline.games.plates.stages.sensitive_plates import SensitivePlates
from pipeline.games.plates.tables import PUZZLES, TIERS
from pipeline.languages import Language
from pipeline.stage import Columns, stage
from pipeline.store.columns import by_word

LISTED_LENGTH = 3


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
    pins = _pins(facts["puzzle"], rules, language.alphabet)
    tier, blend_tier = (
        np.where(pins, pins, tiers_by_share(each, rules.tier_shares)) for each in (difficulty, blend)
    )
    blocked = {language.alphabet.upper(language.alphabet.fold(plate)) for plate in rules.blocked}
    blocked |= {
        *filter(sensitive.blocks, facts["puzzle"]),
        *map(language.alphabet.upper, _spelled_out(words, rules)),
    }
    is_drawable = _is_drawable(facts, blocked, rules)
    tiers = {
        "tier": range(1, TIER_COUNT + 1),
        "draw_weight": rules.tier_weights,
        "puzzle_count": np.bincount(tier - 1, minlength=TIER_COUNT),
        "drawable_count": np.bincount(tier[is_drawable] - 1, minlength=TIER_COUNT),
    }
    return (
        facts | {"difficulty": difficulty, "tier": tier, "is_drawable": is_drawable},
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


def _spelled_out(words: Table, rules: TierRules) -> list[str]:
    """Long plates are too many for a list, so one is also held back if it spells a word that is not clean."""
    if rules.length <= LISTED_LENGTH:
        return []
    return [word for word, is_clean in by_word(words, "is_clean").items() if not is_clean]


def _is_drawable(facts: Columns, blocked: set[str], rules: TierRules) -> NDArray[np.bool_]:
    rows = zip(facts["puzzle"], facts["best_word"], facts["clean_familiar_count"], strict=True)
    return np.array(
        [
            plate not in blocked and isinstance(hint, str) and familiar >= rules.min_familiar_answers
            for plate, hint, familiar in rows
        ],
        np.bool_,
    )
