"""The plate game's settings, split by what each of them affects."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr

from pipeline.base.letters import LONGEST_WORD, SHORTEST_WORD
from pipeline.config import Count, Section, Share, Weight

TIER_COUNT = 6
PlateLength = Annotated[int, Meta(ge=2, le=4)]
Tier = Annotated[int, Meta(ge=1, le=TIER_COUNT)]


class AnswerRules(Section, frozen=True):
    TABLE = "plates"
    length: PlateLength
    min_length: Annotated[int, Meta(ge=SHORTEST_WORD, le=LONGEST_WORD)]
    max_length: Count
    max_sensitivity: Annotated[int, Meta(ge=0, le=2)]
    mile_thresholds: tuple[Annotated[float, Meta(ge=0, lt=1)], ...]
    skip_cost: Share  # at most a letter's cost before the match, which makes the leftmost match the cheapest
    frequency_exponent: Annotated[float, Meta(ge=0, le=4)]

    def __post_init__(self) -> None:
        force_setattr(self, "min_length", max(self.min_length, self.length))  # no shorter word holds a plate
        if 0 < self.max_length < self.min_length:
            raise ValueError("max_length must be 0 (no cap), or at least min_length and length")
        if any(low >= high for low, high in pairwise(self.mile_thresholds)):
            raise ValueError("mile_thresholds must rise from first to last")


class TierRules(Section, frozen=True):
    TABLE = "plates"
    length: PlateLength
    position_weight: Share
    tier_shares: tuple[Weight, ...]
    tier_weights: tuple[Weight, ...]
    min_familiar_answers: Count
    blocked: tuple[str, ...]
    pinned: dict[str, Tier]

    def __post_init__(self) -> None:
        for name, values in (("tier_shares", self.tier_shares), ("tier_weights", self.tier_weights)):
            if len(values) != TIER_COUNT:
                raise ValueError(f"{name} has {len(values)} values, but there are {TIER_COUNT} tiers")
            if not any(values):
                raise ValueError(f"{name} needs a value above 0")
        for name, plates in (("blocked", self.blocked), ("pinned", self.pinned)):
            for plate in plates:
                if len(plate) != self.length or not plate.isalpha():
                    raise ValueError(f"{name} has {plate[:20]!r}, but a plate is {self.length} letters")
