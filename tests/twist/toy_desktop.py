"""A desktop in memory, with the toy game on it and a clock that moves only when the bot waits."""

import numpy as np

from pipeline.games.twist.bot.desktop import Box

GAME_WINDOW = 1


class ToyDesktop:
    """The game is a page inside a larger window, as in a browser. `on_key` runs after each key."""

    def __init__(self, game, page_at=(12, 30)):
        self.game, self.page_at = game, page_at
        self.time, self.keys = 0.0, []
        self.focused, self.mouse, self.is_covered = GAME_WINDOW, (page_at[0] + 240, page_at[1] + 200), False
        self.on_key = lambda: None
        self.frozen = (0, 0)  # the picture stands still between these times
        self._screen, self._drawn = np.full((400, 520), 0xFFFFFF, np.uint32), None

    def focus(self):
        return self.focused

    def window_box(self, window):
        width, height = self.game.size
        return Box(5, 8, width + 90, height + 80)

    def grab(self, box):
        shapes = (
            [(0x777777, 0, 0, *self.game.size)]
            if self.is_covered
            else self.game.rectangles(self._shown_time())
        )
        if shapes != self._drawn:
            page = self._screen[self.page_at[1] :, self.page_at[0] :]
            page[:] = 0xFFFFFF
            for colour, x, y, width, height in shapes:
                page[y : y + height, x : x + width] = colour
            self._drawn = shapes
        return self._screen[box.top : box.top + box.height, box.left : box.left + box.width].copy()

    def _shown_time(self):
        start, end = self.frozen
        return start if start < self.time < end else self.time

    def press(self, key):
        self.keys.append(key)
        self.game.press(key, self.time)
        self.on_key()

    def click(self, point):
        self.game.click(point[0] - self.page_at[0], point[1] - self.page_at[1], self.time)

    def pointer(self):
        return self.mouse

    def corners(self):
        return [(0, 0), (519, 0), (0, 399), (519, 399)]

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += max(seconds, 1e-6)
