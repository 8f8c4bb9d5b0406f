"""Writing a profile for a new game, by watching what moves as keys are pressed."""

from collections.abc import Sequence
from statistics import median

import numpy as np
from msgspec.structs import replace

from pipeline.errors import LexmillError
from pipeline.games.twist.bot.desktop import Box, Picture, Point
from pipeline.games.twist.bot.landmarks import choose_landmarks
from pipeline.games.twist.bot.marks import spread
from pipeline.games.twist.bot.profile import CLICK, Profile
from pipeline.games.twist.bot.row import CAREFUL_SECONDS, EntryRow, slot_box
from pipeline.games.twist.bot.slots import MARGIN_PIXELS, Slots, find_slots, letter_pixels, varying
from pipeline.games.twist.bot.window import FOCUS_ADVICE, Window
from pipeline.games.twist.config import LONGEST_RACK
from pipeline.letters import A_TO_Z

_ROTATED = A_TO_Z.letters[13:] + A_TO_Z.letters[:13]
ORDERS = (A_TO_Z.letters, A_TO_Z.letters[::-1], _ROTATED, _ROTATED[::-1])
MOST_COPIES = 4  # of one letter in a rack
KEY_SECONDS = 0.02
REST_SECONDS = 0.35
SLOWNESSES = (1, 2, 4)
SHORTEST_WAIT = 0.25


def calibrate(window: Window, submit_key: str, continue_with: Sequence[str]) -> Profile:
    """A profile for the round that is running. It enters no word, but submits one jumble."""
    pointer = window.pointer()
    if CLICK in continue_with and not window.box.holds(*pointer):
        raise LexmillError("for --continue click, rest the mouse on the game's button for a new round.")
    for slowness in SLOWNESSES:
        clear_key = "backspace"
        empty, full = _fill_and_clear(window, clear_key, slowness)
        if not letter_pixels(empty, full).any() and _is_stuck(empty, full):
            clear_key = "escape"  # only as a last resort, since it quits some games
            empty, full = _fill_and_clear(window, clear_key, slowness)
        letters = letter_pixels(empty, full)
        if not letters.any() or not (slots := find_slots(letters)):
            continue
        x, y = slots.origin
        draft = Profile(
            rack_size=slots.number,
            submit_key=submit_key,
            clear_key=clear_key,
            continue_keys=tuple(key for key in continue_with if key != CLICK),
            continue_click=(pointer[0] - x, pointer[1] - y) if CLICK in continue_with else (),
            slot_size=slots.size,
            slot_pitch=slots.pitch,
            landmarks=choose_landmarks(
                empty[0],
                ~spread(varying([*empty, *full]), MARGIN_PIXELS),
                _surroundings(slots, window),
                (x, y),
            ),
        )
        if profile := _tried_out(window, replace(draft, wait_ms=draft.wait_ms * slowness), slots.origin):
            return profile
    raise LexmillError(
        f"typing filled no row of 4 to {LONGEST_RACK} evenly spaced slots. Start a new round first. {FOCUS_ADVICE}"
    )


def _fill_and_clear(window: Window, clear_key: str, slowness: int) -> tuple[list[Picture], list[Picture]]:
    """Pictures with no tile typed, and with all of them typed in different orders."""

    def after(keys: Sequence[str], pace: float) -> Picture:
        for key in keys:
            window.press(key, pace * slowness)
        return _at_rest(window, REST_SECONDS * slowness)

    clearing = [clear_key] * (2 * LONGEST_RACK if clear_key == "backspace" else 5)
    empty, full = [after(clearing, CAREFUL_SECONDS)], []
    for order in ORDERS:
        full.append(after("".join(letter * MOST_COPIES for letter in order) + order, KEY_SECONDS))
        empty.append(after(clearing, CAREFUL_SECONDS))
    return empty, full


def _is_stuck(empty: Sequence[Picture], full: Sequence[Picture]) -> bool:
    """Whether most of what the first typing changed then stayed as it was."""
    typed = empty[0] != full[0]
    return bool(2 * (typed & ~varying([*empty[1:], *full])).sum() > typed.sum())


def _at_rest(window: Window, seconds: float) -> Picture:
    """The window once it has been still that long, or soon anyway if something in it always moves."""
    start = changed = window.now()
    picture = window.grab()
    while window.now() - changed < seconds and window.now() - start < 4 * seconds:
        window.wait(seconds / 5)
        previous, picture = picture, window.grab()
        if not np.array_equal(picture, previous):
            changed = window.now()
    return picture


def _surroundings(slots: Slots, window: Window) -> Box:
    """Near enough to the row to move with it when a page scrolls."""
    width = round(slots.number * slots.pitch)
    x, y = slots.origin
    return Box(x - width // 3, y - width * 2 // 3, width * 5 // 3, width * 4 // 3).within(window.box)


def _tried_out(window: Window, draft: Profile, origin: Point) -> Profile | None:
    """The draft with the game's speed and its way of refusing, or None if the draft does not fit the game."""
    box = slot_box(draft, origin, 0, draft.rack_size)
    if not draft.landmarks or box.within(window.box) != box:
        return None
    row = EntryRow(window, draft, origin)
    if not (rack := row.learn_rack()):
        return None
    delays = []
    for count, letter in enumerate(sorted(rack, key=lambda letter: letter in "aeiou"), 1):  # spells no word
        if not row.add(letter, count):
            return None
        delays.append(row.last_delay)
    if len(rack) < LONGEST_RACK and _has_another_slot(row, slot_box(draft, origin, len(rack)), rack):
        return _tried_out(window, replace(draft, rack_size=len(rack) + 1), origin)
    stays = not (row.submit() or row.submit())
    if not row.clear():
        return None
    wait = max(SHORTEST_WAIT, 1.5 * median(delays))
    return replace(draft, refused_word_stays=stays, wait_ms=round(1000 * wait))


def _has_another_slot(row: EntryRow, beyond: Box, rack: str) -> bool:
    """A game that drops keys may never have had its row filled, so offer it more letters, slowly."""
    window = row.window
    beyond = beyond.within(window.box)
    if not beyond.width:
        return False
    before = window.grab(beyond)
    for letter in (rack + A_TO_Z.letters) * (4 if row.has_lost_keys else 1):
        window.press(letter, row.patience / 4)
    window.wait(row.patience)
    return not np.array_equal(window.grab(beyond), before)
