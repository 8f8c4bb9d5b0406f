"""The settings of `plates report` and `plates fit`, which shape no table."""

from typing import Annotated

from msgspec import Meta

from pipeline.config import Positive, Section, Share, Weight

AboveZero = Annotated[float, Meta(ge=0.001, le=1e6)]


class LearningRules(Section, frozen=True):
    TABLE = "learning"
    min_standard_errors: AboveZero
    min_gain: Weight
    min_plays: Annotated[int, Meta(ge=20, le=1_000_000_000)]
    weight_spread: AboveZero
    shortest_seconds: AboveZero
    longest_seconds: AboveZero
    misplaced_plays: Positive
    misplaced_certainty: Share

    def __post_init__(self) -> None:
        if self.longest_seconds <= self.shortest_seconds:
            raise ValueError("longest_seconds must be more than shortest_seconds")
