"""Seeing that the game has dealt again by itself. Typing cannot tell, as the new rack may be the old one."""

import numpy as np
from numpy.typing import NDArray

from pipeline.games.twist.bot.desktop import Picture
from pipeline.games.twist.bot.marks import MARK_PIXELS

WIPED_SHARE = 0.75  # of an entry's pixels; a list that only scrolls keeps more of its ink in place
FEWEST_ENTRIES = 2  # one alone may be a passing message


class Progress:
    """The entries that a round's words have left on the window, as in a list. A new deal wipes them."""

    def __init__(self, start: Picture) -> None:
        self._start = self._last = start
        self._is_untouched = np.ones(start.shape, np.bool_)
        self._entries: list[NDArray[np.intp]] = []

    def record(self, picture: Picture) -> None:
        """The window once a word has left the row."""
        is_new = self._is_untouched & (picture != self._start)
        self._is_untouched &= ~is_new
        entries = [*self._entries, np.flatnonzero(is_new)]
        lasting = [pixels[picture.take(pixels) != self._start.take(pixels)] for pixels in entries]
        self._entries = [pixels for pixels in lasting if len(pixels) >= MARK_PIXELS]
        self._last = picture

    def is_wiped(self, picture: Picture) -> bool:
        if len(self._entries) < FEWEST_ENTRIES:
            return False
        if picture.shape != self._last.shape:
            return True
        changed = [np.mean(picture.take(pixels) != self._last.take(pixels)) for pixels in self._entries]
        return bool(np.mean(np.greater(changed, WIPED_SHARE)) > 0.5)  # some also hold a tick of the clock
