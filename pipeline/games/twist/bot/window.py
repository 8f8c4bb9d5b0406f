"""The game's window. Every key and click passes its checks, so that none reaches anything else."""

from collections.abc import Sequence

from pipeline.base.errors import LexmillError
from pipeline.games.twist.bot.desktop import Box, Desktop, Picture, Point
from pipeline.games.twist.bot.landmarks import extent, is_at
from pipeline.games.twist.bot.profile import Landmark

CORNER_PIXELS = 3
POLL_SECONDS = 0.01
FOCUS_ADVICE = "Click the game's window during the countdown."


class Stop(Exception):
    """The bot must let go of the keyboard. The message says why."""


class BoardGone(Stop):
    def __init__(self) -> None:
        super().__init__("the board is gone")


class Window:
    """The window that has the focus when this is made. Places count from its top left corner."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self.now = desktop.now
        self._id = desktop.focus()
        self._place = self._current_place()
        if not self.box.width or not self.box.height:
            raise LexmillError(f"no window on the screen has the focus. {FOCUS_ADVICE}")
        self._board: tuple[Point, Sequence[Landmark]] | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, self._place.width, self._place.height)

    def follow(self) -> None:
        """Take the window's place and size as they are now."""
        place = self._current_place()
        if not place.width or not place.height:
            raise BoardGone
        self._place = place

    def expect_board(self, origin: Point, landmarks: Sequence[Landmark]) -> None:
        self._board = origin, landmarks

    def shows_board(self) -> bool:
        """True, too, while no board is expected yet."""
        if self._board is None:
            return True
        if self._current_place() != self._place:
            return False
        (x, y), landmarks = self._board
        box = extent((x, y), landmarks).within(self.box)
        return bool(box.width and box.height) and is_at(
            self.grab(box), (x - box.left, y - box.top), landmarks
        )

    def grab(self, box: Box | None = None) -> Picture:
        left, top, width, height = box or self.box
        return self._desktop.grab(Box(self._place.left + left, self._place.top + top, width, height))

    def pointer(self) -> Point:
        x, y = self._desktop.pointer()
        return x - self._place.left, y - self._place.top

    def press(self, key: str, pause: float = 0, *, needs_board: bool = True) -> None:
        """Press a key, and take `pause` seconds over it in all."""
        done = self.now() + pause
        self._check(needs_board)
        self._desktop.press(key)
        self.wait(done - self.now())

    def click(self, point: Point, *, needs_board: bool) -> None:
        self._check(needs_board)
        if self._current_place() != self._place:
            raise Stop("the game's window has moved")  # so the click could land on another program
        if not self.box.holds(*point):
            raise Stop("the profile's continue_click is outside the window")
        self._desktop.click((self._place.left + point[0], self._place.top + point[1]))

    def wait(self, seconds: float = POLL_SECONDS) -> None:
        end = self.now() + seconds
        while (left := end - self.now()) > 0:
            self._check(needs_board=False)
            self._desktop.sleep(min(left, 5 * POLL_SECONDS))

    def _current_place(self) -> Box:
        return Box(0, 0, 0, 0) if self._id is None else self._desktop.window_box(self._id)

    def _check(self, needs_board: bool) -> None:
        is_gone = needs_board and not self.shows_board()
        x, y = self._desktop.pointer()
        if any(max(abs(x - cx), abs(y - cy)) <= CORNER_PIXELS for cx, cy in self._desktop.corners()):
            raise Stop("the mouse is in a corner")
        if self._desktop.focus() != self._id:
            raise Stop("the game lost the focus")
        if is_gone:
            raise BoardGone
