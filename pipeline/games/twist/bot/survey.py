"""Finding where the row stands, by filling it in several orders and watching what moves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.base.letters import A_TO_Z, alphagram
from pipeline.games.twist.bot.desktop import Box, Picture
from pipeline.games.twist.bot.landmarks import choose_landmarks
from pipeline.games.twist.bot.marks import spread
from pipeline.games.twist.bot.profile import Landmark
from pipeline.games.twist.bot.row import CAREFUL_SECONDS
from pipeline.games.twist.bot.slots import MARGIN_PIXELS, Slots, find_slots, letter_pixels, varying
from pipeline.games.twist.bot.window import Window
from pipeline.games.twist.config import LONGEST_RACK

MOST_COPIES = 4  # of one letter in a rack
KEY_SECONDS = 0.02  # for the alphabet, whose letters come often enough that a game may drop most
REST_SECONDS = 0.35


class Survey(NamedTuple):
    """Pictures with no tile typed, and with all of them typed in different orders."""

    empty: list[Picture]
    full: list[Picture]

    @property
    def has_letters(self) -> bool:
        return bool(letter_pixels(*self).any())

    @property
    def is_stuck(self) -> bool:
        """Whether most of what the first typing changed then stayed as it was."""
        typed = self.empty[0] != self.full[0]
        return bool(2 * (typed & ~varying([*self.empty[1:], *self.full])).sum() > typed.sum())

    def slots(self) -> Slots | None:
        letters = letter_pixels(*self)
        return find_slots(letters) if letters.any() else None

    def landmarks(self, slots: Slots, window: Box) -> tuple[Landmark, ...]:
        """Near enough to the row to move with it when a page scrolls."""
        (x, y), width = slots.origin, round(slots.number * slots.pitch)
        near = Box(x - width // 3, y - width * 2 // 3, width * 5 // 3, width * 4 // 3).within(window)
        is_steady = ~spread(varying([*self.empty, *self.full]), MARGIN_PIXELS)
        return choose_landmarks(self.empty[0], is_steady, near, slots.origin)


def survey(window: Window, clear_key: str, slowness: float, rack: str | None = None) -> Survey:
    """It submits nothing, and leaves the row empty. A known rack takes a tenth of the keys."""

    def after(keys: Sequence[str], pace: float) -> Picture:
        for key in keys:
            window.press(key, pace * slowness)
        return at_rest(window, REST_SECONDS * slowness)

    clearing = clearing_keys(clear_key)
    pictures = Survey([after(clearing, CAREFUL_SECONDS)], [])
    for order in _orders(alphagram(rack or A_TO_Z.letters)):
        # The order comes again for any key that the game dropped.
        keys = 3 * order if rack else "".join(letter * MOST_COPIES for letter in order) + order
        pictures.full.append(after(keys, CAREFUL_SECONDS if rack else KEY_SECONDS))
        pictures.empty.append(after(clearing, CAREFUL_SECONDS))
    return pictures


def clearing_keys(clear_key: str) -> list[str]:
    """Enough to empty any row, though the game drops some."""
    return [clear_key] * (2 * LONGEST_RACK if clear_key == "backspace" else 5)


def at_rest(window: Window, seconds: float = REST_SECONDS) -> Picture:
    """The window once it has been still that long, or soon anyway if something in it always moves."""
    start = changed = window.now()
    picture = window.grab()
    while window.now() - changed < seconds and window.now() - start < 4 * seconds:
        window.wait(seconds / 5)
        previous, picture = picture, window.grab()
        if not np.array_equal(picture, previous):
            changed = window.now()
    return picture


def _orders(letters: str) -> tuple[str, ...]:
    """
    >>> _orders("abcd")
    ('abcd', 'dcba', 'cdab', 'badc')
    """
    rotated = letters[len(letters) // 2 :] + letters[: len(letters) // 2]
    return letters, letters[::-1], rotated, rotated[::-1]
