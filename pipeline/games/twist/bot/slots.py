"""Finding the entry row in pictures of the game, with nothing known about its look."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.games.twist.bot.desktop import Box, Mask, Picture, Point
from pipeline.games.twist.bot.marks import spread
from pipeline.games.twist.config import LONGEST_RACK, SHORTEST_RACK

MARGIN_PIXELS = 12
SLOT_WIDTH = 0.6  # of the pitch: the middle, clear of any outline that marks the next slot
UNEVENNESS = 0.25  # of the pitch, since letters differ in width


class Slots(NamedTuple):
    origin: Point
    number: int
    size: tuple[int, int]
    pitch: float


def varying(pictures: Sequence[Picture]) -> Mask:
    return np.asarray(np.any([picture != pictures[0] for picture in pictures[1:]], axis=0))


def letter_pixels(empty: Sequence[Picture], full: Sequence[Picture]) -> Mask:
    """What depends on the order in which all the tiles were typed, and is always the same with none typed.

    That is the row's letters: the rack is bare after any order, and a clock runs on with none typed.
    """
    return varying(full) & ~spread(varying(empty), MARGIN_PIXELS)


def widest_line(letters: Mask) -> Box:
    top, bottom = max(
        _runs(letters.max(axis=1)).tolist(), key=lambda run: letters[slice(*run)].any(axis=0).sum()
    )
    columns = np.flatnonzero(letters[top:bottom].any(axis=0)).tolist()
    return Box(columns[0], top, columns[-1] + 1 - columns[0], bottom - top)


def find_slots(letters: Mask) -> Slots | None:
    """The evenly spaced slots of the widest line of letters."""
    _, top, _, height = widest_line(letters)
    runs = _runs(letters[top : top + height].max(axis=0))
    gaps = runs[1:, 0] - runs[:-1, 1]
    if len(gaps) < SHORTEST_RACK - 1:
        return None
    is_break = gaps > np.sort(gaps)[1 - SHORTEST_RACK] / 2  # the narrower gaps lie inside a letter
    middles = (runs[np.r_[True, is_break], 0] + runs[np.r_[is_break, True], 1]) / 2
    steps = np.diff(middles)
    places = np.r_[
        0, np.cumsum(np.round(steps / np.median(steps)))
    ]  # a slot may have had one letter throughout
    pitch, first = np.polyfit(places, middles, 1)
    number = int(places[-1]) + 1
    if number > LONGEST_RACK or np.abs(first + pitch * places - middles).max() > UNEVENNESS * pitch:
        return None
    width = round(SLOT_WIDTH * pitch)
    return Slots((round(first - width / 2), top), number, (width, height), round(float(pitch), 2))


def _runs(line: Mask) -> NDArray[np.intp]:
    """The start and end of each stretch that is true.

    >>> _runs(np.array([1, 1, 0, 1], bool)).tolist()
    [[0, 2], [3, 4]]
    """
    return np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2)
