"""Stage: each puzzle's difficulty and tier."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pyarrow import Table

from pipeline.console import note
from pipeline.games.plates.config import TIER_COUNT, TierRules
from pipeline.games.plates.offensive import offensive_plates
from pipeline.games.plates.rules import capitals
from pipeline.games.plates.tables import PUZZLES, TIERS
from pipeline.languages import Language
from pipeline.languages.english.word_notes import OWN_LICENCE, SENSITIVE_PLATES, read_sensitive_plates
from pipeline.letters import Alphabet
from pipeline.ranks import percentile_ranks, tiers_by_share
from pipeline.stage import Columns, Credit, Request, Source, checksum, stage


class SensitivePlates(Source):
    @classmethod
    def gather(cls, request: Request) -> Self:
        return cls()

    def credits(self) -> list[Credit]:
        return [Credit(f"bundled/{SENSITIVE_PLATES.name}", checksum(SENSITIVE_PLATES), OWN_LICENCE)]


@stage(PUZZLES, TIERS)
def puzzles(
    puzzle_facts: Table, words: Table, rules: TierRules, language: Language, sensitive: SensitivePlates
) -> tuple[Columns, Columns]:
    """Rate each puzzle and place it in a tier."""
    facts = {name: puzzle_facts[name].to_numpy() for name in puzzle_facts.column_names}
    position_rank = percentile_ranks(facts["position_difficulty"])
    frequency_rank = percentile_ranks(facts["frequency_score"])
    difficulty = rules.position_weight * position_rank + (1 - rules.position_weight) * (1 - frequency_rank)
    tier = _with_pins(
        tiers_by_share(difficulty, rules.tier_shares), facts["puzzle"], rules, language.alphabet
    )
    blocked = {capitals(language.alphabet.fold(plate)) for plate in rules.blocked}
    blocked |= offensive_plates(facts["puzzle"], read_sensitive_plates(), words)
    is_drawable = _is_drawable(facts, blocked, rules)
    rated = {"position_rank": position_rank, "frequency_rank": frequency_rank, "difficulty": difficulty}
    return facts | rated | {"tier": tier, "is_drawable": is_drawable}, {
        "tier": range(1, TIER_COUNT + 1),
        "draw_weight": rules.tier_weights,
        "puzzle_count": np.bincount(tier - 1, minlength=TIER_COUNT),
        "drawable_count": np.bincount(tier[is_drawable] - 1, minlength=TIER_COUNT),
    }


def _with_pins(
    tier: NDArray[np.intp], plates: NDArray[Any], rules: TierRules, alphabet: Alphabet
) -> NDArray[np.intp]:
    for plate, pinned in rules.pinned.items():
        is_pinned = plates == capitals(alphabet.fold(plate))
        if not is_pinned.any():
            note(f"plates.pinned names {plate}, which has no answer and so is not a puzzle.")
        tier[is_pinned] = pinned
    return tier


def _is_drawable(facts: Columns, blocked: set[str], rules: TierRules) -> NDArray[np.bool_]:
    rows = zip(facts["puzzle"], facts["best_word"], facts["clean_familiar_count"], strict=True)
    return np.array(
        [
            plate not in blocked and isinstance(hint, str) and familiar >= rules.min_familiar_answers
            for plate, hint, familiar in rows
        ],
        np.bool_,
    )
