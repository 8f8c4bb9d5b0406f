"""Recognising a board by a few pairs of pixels that play does not change."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import isqrt

import numpy as np

from pipeline.games.twist.bot.desktop import Box, Mask, Picture, Point
from pipeline.games.twist.bot.profile import Landmark

EDGES = 32
EDGES_PER_COLOUR_PAIR = 3  # or a grid of answer boxes, which the next round redraws, would supply them all
GRID = 12
# Both colours of a pair rarely match by chance, so this can be low enough to survive a dialog on the board.
QUORUM = 0.4


def choose_landmarks(picture: Picture, is_steady: Mask, area: Box, origin: Point) -> tuple[Landmark, ...]:
    """Steady edges spread over the area, nearest its middle first, and its corners for a board with few edges."""
    channels = picture[..., None].view(np.uint8).astype(np.int16)
    is_usable = is_steady[:-1, :-1] & is_steady[1:, 1:]
    contrast = np.abs(channels[:-1, :-1] - channels[1:, 1:]).sum(axis=2) * is_usable
    xs = np.linspace(area.left, area.left + area.width - 1, GRID + 1).astype(int).tolist()
    ys = np.linspace(area.top, area.top + area.height - 1, GRID + 1).astype(int).tolist()

    edges: list[Landmark] = []
    uses: Counter[tuple[str, str]] = Counter()
    for column, row in sorted(
        product(range(GRID), repeat=2), key=lambda at: np.hypot(*np.subtract(at, GRID / 2))
    ):
        block = contrast[ys[row] : ys[row + 1], xs[column] : xs[column + 1]]
        if block.any():
            y, x = divmod(int(block.argmax()), block.shape[1])
            edge = _landmark(picture, (xs[column] + x, ys[row] + y), origin)
            uses[edge[2:]] += 1
            if uses[edge[2:]] <= EDGES_PER_COLOUR_PAIR:
                edges.append(edge)
    corners = product((xs[0], xs[-1] - 1), (ys[0], ys[-1] - 1))
    return (*edges[:EDGES], *(_landmark(picture, (x, y), origin) for x, y in corners if is_usable[y, x]))


def passing_landmarks(picture: Picture) -> tuple[Landmark, ...]:
    """For a board of which nothing is known to be steady: its edges, and half as many places on a grid."""
    height, width = picture.shape
    edges = choose_landmarks(picture, np.ones(picture.shape, np.bool_), Box(0, 0, width, height), (0, 0))
    shares = np.linspace(0.1, 0.9, isqrt(len(edges) // 2))
    places = [
        (int(across * (width - 1)), int(down * (height - 1))) for across, down in product(shares, shares)
    ]
    return (*edges, *(_landmark(picture, place, (0, 0)) for place in places))


def _landmark(picture: Picture, place: Point, origin: Point) -> Landmark:
    x, y = place
    return x - origin[0], y - origin[1], f"{picture[y, x]:06x}", f"{picture[y + 1, x + 1]:06x}"


def locate(picture: Picture, landmarks: Sequence[Landmark]) -> Point | None:
    """The place from which the most landmarks match, if enough do."""
    height, width = picture.shape
    votes = np.zeros((height, width), np.uint8)
    for dx, dy, colour, neighbour in landmarks:
        ys, xs = np.nonzero((picture[:-1, :-1] == int(colour, 16)) & (picture[1:, 1:] == int(neighbour, 16)))
        ys, xs = ys - dy, xs - dx
        is_inside = (ys >= 0) & (ys < height) & (xs >= 0) & (xs < width)
        votes[ys[is_inside], xs[is_inside]] += 1
    y, x = divmod(int(votes.argmax()), width)
    return (x, y) if votes[y, x] >= QUORUM * len(landmarks) else None


def is_at(picture: Picture, origin: Point, landmarks: Sequence[Landmark]) -> bool:
    height, width = picture.shape
    matches = 0
    for dx, dy, colour, neighbour in landmarks:
        x, y = origin[0] + dx, origin[1] + dy
        if 0 <= x < width - 1 and 0 <= y < height - 1:
            matches += (picture[y, x], picture[y + 1, x + 1]) == (int(colour, 16), int(neighbour, 16))
    return matches >= QUORUM * len(landmarks)


def extent(origin: Point, landmarks: Sequence[Landmark]) -> Box:
    xs, ys = [origin[0] + mark[0] for mark in landmarks], [origin[1] + mark[1] for mark in landmarks]
    return Box(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
