"""The real desktop: mss for the screen, and Xlib for keys, mouse and focus."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

from pipeline.base.errors import LexmillError
from pipeline.base.extras import require_extra
from pipeline.games.twist.bot.desktop import Box, Desktop, Picture, Point

_KEYSYM_NAMES = {"enter": "Return", "backspace": "BackSpace", "space": "space"}  # others take a capital


@contextmanager
def open_desktop() -> Iterator[Desktop]:
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        raise LexmillError(
            "the bot needs an X11 display, since Wayland lets no program see or type into another. "
            "Log in to an X11 session, or run both the game and the bot under Xephyr."
        )
    if sys.platform in ("win32", "darwin") or not os.environ.get("DISPLAY"):
        raise LexmillError(
            "the bot needs an X11 display on Linux or BSD. Set DISPLAY to the one with the game."
        )
    require_extra("bot", "the bot")
    import termios

    from mss import MSS, ScreenShotError
    from Xlib.display import Display
    from Xlib.error import ConnectionClosedError, DisplayError

    try:
        display = Display()
        try:
            with MSS() as screen:
                yield X11Desktop(display, screen)
        finally:
            with suppress(ConnectionClosedError):  # the Ctrl-C that stops the bot may stop its server too
                display.close()
    except (DisplayError, ConnectionClosedError, ScreenShotError) as error:
        raise LexmillError(f"the bot cannot use the X11 display {os.environ['DISPLAY']}: {error}") from None
    finally:
        if sys.stdin.isatty():  # if this terminal had the focus, the bot's keys must not reach the shell
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


class X11Desktop:
    now = staticmethod(time.monotonic)
    sleep = staticmethod(time.sleep)

    def __init__(self, display: Any, screen: Any) -> None:
        if not display.has_extension("XTEST"):
            raise LexmillError("this X11 display lacks the XTEST extension, which the bot types through.")
        self._display, self._root, self._screen = display, display.screen().root, screen
        self._monitors = [Box(*(each[side] for side in Box._fields)) for each in screen.monitors]

    def focus(self) -> int | None:
        from Xlib import X
        from Xlib.error import XError

        window = self._display.get_input_focus().focus
        if window in (X.PointerRoot, self._root):  # with no window manager, keys follow the pointer
            window = self._root.query_pointer().child
        if not window:
            return None
        try:
            while (parent := window.query_tree().parent) != self._root:
                window = parent
        except XError:  # it has just closed
            return None
        return int(window.id)

    def window_box(self, window: int) -> Box:
        from Xlib.error import XError

        try:
            shape = self._display.create_resource_object("window", window).get_geometry()
        except XError:  # it has just closed
            return Box(0, 0, 0, 0)
        border = shape.border_width
        return Box(shape.x + border, shape.y + border, shape.width, shape.height).within(self._monitors[0])

    def grab(self, box: Box) -> Picture:
        pixels = np.frombuffer(self._screen.grab(box._asdict()).raw, np.uint32)
        return pixels.reshape(box.height, box.width) & np.uint32(0xFFFFFF)

    def press(self, key: str) -> None:
        from Xlib import XK, X

        name = key if len(key) == 1 else _KEYSYM_NAMES.get(key, key.capitalize())
        self._tap(X.KeyPress, X.KeyRelease, self._display.keysym_to_keycode(XK.string_to_keysym(name)))

    def click(self, point: Point) -> None:
        from Xlib import X

        self._display.xtest_fake_input(X.MotionNotify, x=point[0], y=point[1])
        self._tap(X.ButtonPress, X.ButtonRelease, X.Button1)

    def _tap(self, down: int, up: int, code: int) -> None:
        """Both events are sent at once, so that Ctrl-C leaves no key held."""
        self._display.xtest_fake_input(down, code)
        self._display.xtest_fake_input(up, code)
        self._display.sync()

    def pointer(self) -> Point:
        place = self._root.query_pointer()
        return place.root_x, place.root_y

    def corners(self) -> list[Point]:
        return [
            (x, y)
            for left, top, width, height in self._monitors
            for x in (left, left + width - 1)
            for y in (top, top + height - 1)
        ]
