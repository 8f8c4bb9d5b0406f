"""Recognising a game, and its button, once they have been laid out anew."""

import numpy as np

from pipeline.games.twist.bot.desktop import Mask, Picture, Point
from pipeline.games.twist.bot.profile import BUTTON_SIZE, Palette, Profile

COLOURS = 8
LIKENESS = 0.6  # the share of a palette, of the landmarks' colour pairs or of an outline that must be found
NEAR_ENOUGH = 0.02  # of matches that differ by less, the nearest wins


def palette_of(picture: Picture) -> Palette:
    """The commonest colours, each with its share of the picture."""
    shares = _colour_shares(picture)
    commonest = sorted(shares, key=shares.__getitem__, reverse=True)[:COLOURS]
    return tuple((f"{colour:06x}", round(shares[colour], 3)) for colour in commonest)


def resembles(picture: Picture, profile: Profile) -> bool:
    """Whether the picture has the game's colours in about their amounts, and its edges wherever they stand."""
    shares = _colour_shares(picture)
    shared = sum(min(share, shares.get(int(colour, 16), 0)) for colour, share in profile.palette)
    if shared <= LIKENESS * sum(share for _, share in profile.palette):
        return False
    pairs = {(int(colour, 16), int(neighbour, 16)) for _, _, colour, neighbour in profile.landmarks}
    found = [((picture[:-1, :-1] == one) & (picture[1:, 1:] == other)).any() for one, other in pairs]
    return bool(np.mean(found) >= LIKENESS)


def outline_at(picture: Picture, point: Point) -> str:
    """The edges around a point, as hexadecimal bits. They outlast a button's change of colour."""
    (x, y), (width, height) = point, BUTTON_SIZE
    return np.packbits(_padded_edges(picture)[y : y + height, x : x + width]).tobytes().hex()


def find_outline(picture: Picture, outline: str, expected: Point) -> Point | None:
    """The point whose edges are most like the outline, if any are like enough."""
    width, height = BUTTON_SIZE
    wanted = np.unpackbits(np.frombuffer(bytes.fromhex(outline), np.uint8)).reshape(-1, width)
    if not wanted.any():
        return None
    edges = _padded_edges(picture)
    spectrum = np.fft.rfft2(edges)
    shared, present = (
        np.fft.irfft2(spectrum * np.fft.rfft2(kernel, edges.shape).conj(), edges.shape)[:-height, :-width]
        for kernel in (wanted, np.ones_like(wanted))
    )
    likeness = 2 * shared / (present + wanted.sum())
    if likeness.max() < LIKENESS:
        return None
    ys, xs = np.nonzero(likeness >= likeness.max() - NEAR_ENOUGH)
    nearest = np.hypot(xs - expected[0], ys - expected[1]).argmin()
    return int(xs[nearest]), int(ys[nearest])


def _colour_shares(picture: Picture) -> dict[int, float]:
    sample = picture[::3, ::3]
    colours, counts = np.unique(sample, return_counts=True)
    return dict(zip(colours.tolist(), (counts / sample.size).tolist(), strict=True))


def _padded_edges(picture: Picture) -> Mask:
    """With a margin of half a button, so that the piece around (x, y) starts at (x, y)."""
    width, height = BUTTON_SIZE
    edges = picture[:-1, :-1] != picture[1:, 1:]
    return np.pad(edges, ((height // 2, height // 2 + 1), (width // 2, width // 2 + 1)))
