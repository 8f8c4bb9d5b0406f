"""The toy game in a real X11 window, with a clock that moves only when the bot waits."""

from itertools import groupby

from tests.twist.toy_game import HEIGHT, WIDTH

KEY_NAMES = {0xFF0D: "enter", 0xFF08: "backspace", 0xFF1B: "escape", 0x20: "space"}  # by keysym
KEY_NAMES |= {0xFF09: "tab", 0xFFFF: "delete"} | {0xFFBD + number: f"f{number}" for number in range(1, 13)}
FRAME_SECONDS = 0.05


class ToyWindow:
    def __init__(self, game, display):
        from Xlib import X  # it comes with an extra

        self.time, self._game, self._display, self._drawn = 0.0, game, display, None
        screen, events = display.screen(), X.KeyPressMask | X.StructureNotifyMask
        self._window = screen.root.create_window(
            57, 83, WIDTH, HEIGHT, 0, screen.root_depth, event_mask=events
        )
        self._pen = self._window.create_gc(graphics_exposures=False)
        self._window.map()
        while display.next_event().type != X.MapNotify:
            pass
        self._window.set_input_focus(X.RevertToNone, X.CurrentTime)
        self._draw()

    def sleep(self, seconds):
        """Take the keys that the X server has been sent, and show the next frame."""
        from Xlib import X

        self._display.sync()
        while self._display.pending_events():
            if (event := self._display.next_event()).type == X.KeyPress:
                symbol = self._display.keycode_to_keysym(event.detail, 0)
                self._game.press(KEY_NAMES.get(symbol, chr(symbol)), self.time)
        self.time += max(seconds, FRAME_SECONDS)
        self._draw()

    def _draw(self):
        if (shapes := self._game.rectangles(self.time)) != self._drawn:
            width, height = self._game.size
            self._window.configure(width=width, height=height)
            for colour, group in groupby(shapes, lambda shape: shape[0]):
                self._pen.change(foreground=colour)
                self._window.poly_fill_rectangle(self._pen, [shape[1:] for shape in group])
            self._display.sync()
            self._drawn = shapes
