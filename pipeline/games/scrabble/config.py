"""Scrabble's settings. Only `leaves` shapes a table; the rest are read at play time."""

from typing import Annotated

from msgspec import Meta

from pipeline.base.letters import A_TO_Z
from pipeline.config import Item, Positive, Section, Share, Weight

# The search packs a line and its edge into 16 bits, and a rack into 8 bytes.
LARGEST_BOARD = 15
LARGEST_RACK = 7
MOST_BLANKS = 3

ByLetter = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=99)], ...],
    Meta(min_length=len(A_TO_Z.letters), max_length=len(A_TO_Z.letters)),
]


class Rules(Section, frozen=True):
    TABLE = "scrabble"
    board: tuple[Annotated[str, Meta(pattern=r"^[TDtd.]+\Z")], ...]
    counts: ByLetter
    points: ByLetter
    blanks: Annotated[int, Meta(ge=0, le=MOST_BLANKS)]
    rack_size: Annotated[int, Meta(ge=2, le=LARGEST_RACK)]
    bingo_bonus: Annotated[int, Meta(ge=0, le=1000)]
    scoreless_turns: Annotated[int, Meta(ge=1, le=100)]

    def __post_init__(self) -> None:
        side = len(self.board)
        if side not in range(3, LARGEST_BOARD + 1, 2) or any(len(row) != side for row in self.board):
            raise ValueError(f"board must be a square whose side is odd, from 3 to {LARGEST_BOARD}")
        if sum(self.counts) + self.blanks < 2 * self.rack_size:
            raise ValueError("counts must give enough tiles for two racks")


class FriendsRules(Rules, frozen=True):
    TABLE = "scrabble.friends"


RULES = {"standard": Rules, "friends": FriendsRules}


class LeaveFile(Section, frozen=True):
    TABLE = "scrabble"
    leaves: str


Factor = Annotated[float, Meta(ge=0.01, le=100)]


class People(Item, frozen=True):
    temperature: Annotated[float, Meta(ge=0.5, le=1000)]
    leave_weight: Annotated[float, Meta(ge=0, le=10)]
    rare_word: Weight
    exchange: Weight
    missed_bingo: Share
    good_tile: Factor
    tile_point: Factor
    twin_tiles: Factor
    score_alone: Share
    whim: Share


class Judgement(Section, frozen=True):
    TABLE = "scrabble"
    softness: Annotated[float, Meta(ge=0.01, le=1000)]
    steepness: Annotated[float, Meta(gt=0, le=20)]
    unexplained_gap: Weight
    candidates: Positive
    plies: Annotated[int, Meta(ge=2, le=20, multiple_of=2)]
    seconds: Weight
    review_seconds: Weight
    endgame_seconds: Weight
    selfplay_window: Weight
    people: People
