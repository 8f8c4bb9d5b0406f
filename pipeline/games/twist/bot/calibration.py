"""Writing a profile for a new game, by watching what moves as keys are pressed."""

from collections.abc import Sequence
from statistics import median

import numpy as np
from msgspec.structs import replace

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z
from pipeline.console import note
from pipeline.games.twist.bot.desktop import Box, Point
from pipeline.games.twist.bot.likeness import outline_at, palette_of
from pipeline.games.twist.bot.profile import CLICK, Profile
from pipeline.games.twist.bot.row import CAREFUL_SECONDS, PROBES, EntryRow, slot_box
from pipeline.games.twist.bot.slots import letter_pixels, varying, widest_line
from pipeline.games.twist.bot.survey import Survey, at_rest, clearing_keys, survey
from pipeline.games.twist.bot.window import FOCUS_ADVICE, Window
from pipeline.games.twist.config import LONGEST_RACK

SLOWNESSES = (1, 2, 4)
SHORTEST_WAIT = 0.25
FIRST_SLOT = 1 / LONGEST_RACK  # of a full row's width, at the least


def calibrate(window: Window, submit_key: str, continue_with: Sequence[str]) -> Profile:
    """A profile for the round that is running. It enters no word, but submits one jumble."""
    pointer = window.pointer()
    if CLICK in continue_with and not window.box.holds(*pointer):
        raise LexmillError("for --continue click, rest the mouse on the game's button for a new round.")
    for slowness in SLOWNESSES:
        if slowness != SLOWNESSES[0]:
            note("The row was not found. Trying again with slower keys.")
        clear_key = "backspace"
        pictures = survey(window, clear_key, slowness)
        if not pictures.has_letters and pictures.is_stuck:
            clear_key = "escape"  # only as a last resort, since it quits some games
            pictures = survey(window, clear_key, slowness)
        if slowness == SLOWNESSES[0]:
            _refuse_if_hopeless(window, pictures, clear_key)
        if not (slots := pictures.slots()):
            if slowness == SLOWNESSES[0]:
                continue
            break  # slower keys help a game that drops them, but draw no other row
        x, y = slots.origin
        draft = Profile(
            rack_size=slots.number,
            submit_key=submit_key,
            clear_key=clear_key,
            continue_keys=tuple(key for key in continue_with if key != CLICK),
            continue_click=(pointer[0] - x, pointer[1] - y) if CLICK in continue_with else (),
            slot_size=slots.size,
            slot_pitch=slots.pitch,
            landmarks=pictures.landmarks(slots, window.box),
            palette=palette_of(pictures.empty[0]),
            continue_outline=outline_at(pictures.empty[0], pointer) if CLICK in continue_with else "",
        )
        if profile := _tried_out(window, replace(draft, wait_ms=draft.wait_ms * slowness), slots.origin):
            return profile
    raise LexmillError(
        f"typing filled no row of 4 to {LONGEST_RACK} evenly spaced slots. Start a new round first. {FOCUS_ADVICE}"
    )


def _refuse_if_hopeless(window: Window, pictures: Survey, clear_key: str) -> None:
    if not varying([*pictures.empty, *pictures.full]).any():
        raise LexmillError(f"typing changed nothing in the window. Start a new round first. {FOCUS_ADVICE}")
    if pictures.has_letters and _first_letter_place(window, pictures, clear_key) > FIRST_SLOT:
        raise LexmillError(
            "this game centres the word as it grows, or fills its row from the right. The bot can follow only "
            "letters that stay where they land, from left to right, so it cannot play this game."
        )


def _first_letter_place(window: Window, pictures: Survey, clear_key: str) -> float:
    """Where a word of one letter starts, from 0 at the left of a full row to 1 at its right."""
    row = widest_line(letter_pixels(*pictures))
    empty = window.grab(row)
    for letter in PROBES:
        window.press(letter, 2 * CAREFUL_SECONDS)
        if not np.array_equal(window.grab(row), empty):
            break
    at_rest(window)
    columns = (window.grab(row) != empty).any(axis=0)
    for key in clearing_keys(clear_key):
        window.press(key, CAREFUL_SECONDS)
    at_rest(window)
    return int(columns.argmax()) / row.width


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
