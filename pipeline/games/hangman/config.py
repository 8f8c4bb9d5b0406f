"""Hangman's settings, split by what each of them affects."""

from typing import Annotated

from msgspec import Meta

from pipeline.base.letters import LONGEST_WORD, SHORTEST_WORD
from pipeline.config import Count, Positive, Section, Share

LONGEST_GROUP = 8
Length = Annotated[int, Meta(ge=SHORTEST_WORD, le=LONGEST_WORD)]
Width = Annotated[int, Meta(ge=1, le=32)]


class FriendsRules(Section, frozen=True):
    TABLE = "hangman"
    min_length: Length
    max_length: Length
    vowels: str
    strikes_plus_length: Positive

    def __post_init__(self) -> None:
        if not all(map(str.islower, self.vowels)):
            raise ValueError("vowels must be lower-case letters")
        if self.max_length < self.min_length:
            raise ValueError("max_length must be at least min_length")
        if self.strikes_plus_length <= self.max_length:
            raise ValueError("strikes_plus_length must exceed max_length, or the longest words get no strike")


class TileRules(Section, frozen=True):
    TABLE = "hangman"
    tile_values: dict[str, Annotated[int, Meta(ge=0, le=1_000_000)]]


class StrategySettings(Section, frozen=True):
    TABLE = "hangman"
    common_exponent: Annotated[float, Meta(ge=0, le=4)]
    search_width: Width
    later_widths: Annotated[tuple[Width, ...], Meta(min_length=1)]
    build_steps: Count


class NgramSettings(Section, frozen=True):
    TABLE = "hangman"
    ngram_size: Annotated[int, Meta(ge=2, le=LONGEST_GROUP)]
    ngram_discount: Annotated[float, Meta(ge=0.01, le=1)]


class PlaySettings(Section, frozen=True):
    """These shape no table, so they apply without a build."""

    TABLE = "hangman"
    rack_size: Annotated[int, Meta(ge=SHORTEST_WORD, le=100)]
    lives: Positive
    coin_points: Positive
    classic_strikes: Positive
    auto_everyday_frequency: Positive
    auto_exponent: Annotated[float, Meta(ge=0, le=1)]
    auto_familiar_weight: Annotated[float, Meta(ge=1, le=100)]
    auto_familiar_exponent: Annotated[float, Meta(ge=1, le=100)]
    auto_wide_weight: Share
    hint_steps: Count
    ngram_beam: Annotated[int, Meta(ge=1, le=100_000)]
