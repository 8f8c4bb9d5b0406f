"""Wordle's settings, split by what each of them affects."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from pipeline.config import Count, Positive, Section
from pipeline.sources.tag_values import FORMS

FastStrategy = Literal["cosine", "positional", "copod", "greedy", "entropy"]
QuickStrategy = Literal[FastStrategy, "weighted"]  # all that a web request may ask for
AUTO, WEIGHTED, OPTIMAL = "auto", "weighted", "optimal"
STRATEGIES: tuple[str, ...] = (*get_args(QuickStrategy), OPTIMAL)
MAX_TURNS = 30
LONGEST = 7
SEARCHED_LENGTH = 5  # the optimal search keeps a feedback in a byte

Factor = Annotated[float, Meta(ge=1e-6, le=1)]


class LengthRules(Section, frozen=True):
    TABLE = "wordle"
    length: Annotated[int, Meta(ge=4, le=LONGEST)]


class BankRules(Section, frozen=True):
    TABLE = "wordle"
    answer_forms: tuple[str, ...]

    def __post_init__(self) -> None:
        if not self.answer_forms or not set(self.answer_forms) <= set(FORMS):
            raise ValueError(f"answer_forms must name some of {', '.join(FORMS)}")


class SecretRules(Section, frozen=True):
    TABLE = "wordle"
    secret_zipf: Annotated[float, Meta(ge=0, le=9)]
    secret_zipf_width: Annotated[float, Meta(ge=0.05, le=100)]
    unfamiliar_weight: Factor
    form_weight: Factor
    wide_weight: Factor


class TreeRules(Section, frozen=True):
    TABLE = "wordle"
    max_guesses: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    tree_width: Count
    tree_count: Count
    tree_openers: tuple[Annotated[str, Meta(pattern=r"^[^\W\d_]{5}$")], ...]
    tree_effort: Positive


class AdviceSettings(Section, frozen=True):
    TABLE = "wordle"
    fast_strategy: Literal["auto", QuickStrategy]
    loss_cost: Annotated[float, Meta(ge=0, le=1e6)]
