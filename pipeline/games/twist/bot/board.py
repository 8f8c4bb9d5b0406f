"""Keeping hold of a game whose window is resized, or whose row moves."""

from msgspec.structs import replace

from pipeline.base.errors import LexmillError
from pipeline.games.twist.bot.desktop import Point
from pipeline.games.twist.bot.landmarks import locate, passing_landmarks
from pipeline.games.twist.bot.likeness import find_outline, outline_at, palette_of, resembles
from pipeline.games.twist.bot.profile import Profile
from pipeline.games.twist.bot.row import EntryRow, slot_box
from pipeline.games.twist.bot.survey import REST_SECONDS, at_rest, survey
from pipeline.games.twist.bot.window import FOCUS_ADVICE, BoardGone, Window

SLOWNESSES = (1, 2)


class Board:
    """The game as it is laid out now. `row` is None from a change of layout until `find_row` succeeds."""

    def __init__(self, window: Window, profile: Profile) -> None:
        self._window, self._profile = window, profile
        self._origin: Point = (0, 0)
        self.row: EntryRow | None = None
        picture = window.grab()
        origin = locate(picture, profile.landmarks)
        if origin and self._take_row(profile, origin):
            # A profile need not have these two.
            palette, outline = profile.palette or palette_of(picture), profile.continue_outline
            if profile.continue_click and not outline and window.box.holds(*self._usual_click()):
                outline = outline_at(picture, self._usual_click())
            self._profile = replace(profile, palette=palette, continue_outline=outline)
        elif not self._recognise():
            raise LexmillError(
                f"the focused window does not show the profile's board. {FOCUS_ADVICE} "
                "If the game's look has changed, run --calibrate again."
            )

    def is_in_view(self) -> bool:
        """Whether the window shows the game, laid out as before or anew. It presses no key."""
        return self._window.shows_board() or self._recognise()

    def find_row(self, rack: str | None = None) -> EntryRow | None:
        """Look for the row by typing. None if no round is running, or none with this rack."""
        for slowness in SLOWNESSES:
            if not self.is_in_view():
                raise BoardGone
            try:
                pictures = survey(self._window, self._profile.clear_key, slowness, rack)
                if not pictures.has_letters:
                    return None
                slots = pictures.slots()
                if not slots or slots.number != self._profile.rack_size:
                    continue
                landmarks = pictures.landmarks(slots, self._window.box)
                layout = replace(
                    self._profile, slot_size=slots.size, slot_pitch=slots.pitch, landmarks=landmarks
                )
                if (row := self._take_row(layout, slots.origin)) and (not rack or row.takes(rack)):
                    return row
            except BoardGone:  # it changed again meanwhile
                continue
        return None

    def continue_button(self) -> Point:
        """Where the button's outline is, or else its usual place beside the row."""
        usual = self._usual_click()
        return find_outline(self._window.grab(), self._profile.continue_outline, usual) or usual

    def _usual_click(self) -> Point:
        x, y = self._profile.continue_click
        return self._origin[0] + x, self._origin[1] + y

    def _take_row(self, layout: Profile, origin: Point) -> EntryRow | None:
        box = slot_box(layout, origin, 0, layout.rack_size)
        if not layout.landmarks or box.within(self._window.box) != box:
            return None
        self._window.expect_board(origin, layout.landmarks)
        self._origin, self.row = origin, EntryRow(self._window, layout, origin)
        return self.row

    def _recognise(self) -> bool:
        """If the window still looks like the game, let its present picture guard the keys."""
        self._window.wait(REST_SECONDS)
        self._window.follow()
        picture = at_rest(self._window)
        if not resembles(picture, self._profile):
            return False
        self._window.expect_board((0, 0), passing_landmarks(picture))
        self.row = None
        return True
