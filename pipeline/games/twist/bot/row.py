"""Typing into the row of slots where a word is spelled, and seeing what landed."""

import numpy as np

from pipeline.games.twist.bot.desktop import Box, Picture, Point
from pipeline.games.twist.bot.profile import Profile
from pipeline.games.twist.bot.window import Window

PROBES = "eaiosrtnludcpmghbyfkwvzxjq"  # the likeliest first, so that a rack is known early
SURE_PROBES = PROBES.index("d") + 1  # a round in which none of these moves a tile is not running
INK = 0.01  # the share of a slot's pixels that a letter changes, at the least
STILL_SECONDS = 0.04  # a sliding tile crosses other slots, so a count holds only once the row is at rest
CAREFUL_SECONDS = 0.05  # between keys whose landing cannot be checked
SLOWEST_BURST = 8  # times the profile's pace; past it, watching each key land is quicker
LONGEST_WAIT = 4  # times the profile's
TRIES = 8  # in a game that drops a quarter of all keys, one key in 65,000 fails this often


def slot_box(profile: Profile, origin: Point, first: int, count: int = 1) -> Box:
    width, height = profile.slot_size
    left, last = (round(slot * profile.slot_pitch) for slot in (first, first + count - 1))
    return Box(origin[0] + left, origin[1], last - left + width, height)


class EntryRow:
    def __init__(self, window: Window, profile: Profile, origin: Point) -> None:
        self.window, self.profile = window, profile
        self.pace, self.patience = profile.key_ms / 1000, profile.wait_ms / 1000
        self.has_lost_keys = False
        self.last_delay = 0.0  # from the key of the last `add` or `submit` until the row was at rest
        self._changed = 0.0  # when `_settle` last saw the row move
        self._box = slot_box(profile, origin, 0, profile.rack_size)
        self._slots = [slot_box(profile, (0, 0), slot) for slot in range(profile.rack_size)]
        self._empty = self._look()

    def learn_rack(self, tries: int = 3) -> str | None:
        """The letters that move a tile, repeats included; None if no round is running."""
        for _ in range(tries):
            self._press_clear(2 * self.profile.rack_size, max(self.pace, CAREFUL_SECONDS))
            self._settle(None)
            self._empty = self._look()
            rack = self._probe(passes=tries + 1)
            if rack == "":
                return None
            # A tile that lands late is credited to the wrong letter, but only the true rack fills the row again.
            if rack and self.takes(rack):
                return rack
            self._grow_patient()
        return None

    def takes(self, rack: str) -> bool:
        """Whether a round with this rack is running."""
        is_spelled = self.clear() and self.spell(rack)
        return self.clear() and is_spelled

    def spell(self, word: str) -> bool:
        """Put the word in the empty row, retyping what the game drops. False if the game takes no more keys."""
        fastest = self.profile.key_ms / 1000
        if self.pace < SLOWEST_BURST * fastest:
            for letter in word:
                self.window.press(letter, self.pace)
            if self._settle(len(word)) == len(word):
                self.pace = max(fastest, 0.95 * self.pace)
                return True
            self.pace *= 1.5
            if not self._start_again(word):
                return False
        for _ in range(3):
            if all(self.add(letter, count) for count, letter in enumerate(word, 1)):
                self.pace *= 0.98
                return True
            if not self._start_again(word):
                return False
        return False

    def add(self, letter: str, count: int) -> bool:
        """Press a letter until it makes the row `count` long."""
        for _ in range(TRIES):
            start = self.window.now()
            self.window.press(letter, self.profile.key_ms / 1000)
            seen = self._settle(count)
            self.last_delay = self.window.now() - start
            if seen == count:
                return True
            if seen != count - 1:
                self._grow_patient()
                return False
        return False

    def submit(self) -> bool:
        """Whether the word left the row. The key is repeated only while nothing at all has changed."""
        spelled, start = self._look(), self.window.now()
        for _ in range(3):
            if is_unchanged := np.array_equal(self._look(), spelled):
                start = self.window.now() if self.has_lost_keys else start
                self.window.press(self.profile.submit_key, self.pace)
            count = self._settle(0)
            if is_unchanged:
                self.last_delay = self._changed + STILL_SECONDS - start
            if count == 0:
                return True
        return False

    def clear(self) -> bool:
        """Whether the row could be emptied."""
        for _ in range(TRIES):
            if (count := self._count(self._look())) == 0:
                return True
            self._press_clear(count or self.profile.rack_size, self.pace)
            self._settle(0)
        return self._count(self._look()) == 0

    def _probe(self, passes: int) -> str | None:
        """Letters that fill the row, "" if the game ignores keys, and None if the tiles make no sense."""
        rack = ""
        for tried, letter in enumerate(PROBES * passes):
            if tried == SURE_PROBES and not rack:
                return ""
            while True:
                self.window.press(letter, self.pace)
                count = self._settle(len(rack) + 1)
                if count == len(rack):
                    break
                if count != len(rack) + 1:
                    return None
                rack += letter
                if count == self.profile.rack_size:
                    return rack
        return None

    def _start_again(self, word: str) -> bool:
        self.has_lost_keys = True
        self._press_clear(len(word), self.pace)  # even if the row looks empty: letters may be on their way
        self._settle(0)
        return self.clear()

    def _press_clear(self, letters: int, pace: float) -> None:
        key = self.profile.clear_key
        for _ in range(letters if key == "backspace" else 1):
            self.window.press(key, pace)

    def _grow_patient(self) -> None:
        self.patience = min(1.5 * self.patience, LONGEST_WAIT * self.profile.wait_ms / 1000)

    def _settle(self, expected: int | None) -> int | None:
        """The row's count, once it rests at the expected one or has rested too long at another."""
        start = self._changed = self.window.now()
        picture = self._look()
        count = self._count(picture)
        while True:
            self.window.wait()
            now, previous, picture = self.window.now(), picture, self._look()
            if not np.array_equal(picture, previous):
                self._changed, count = now, self._count(picture)
            is_there = count is not None and count == expected
            if (
                now - self._changed >= (STILL_SECONDS if is_there else self.patience)
                or now - start > 6 * self.patience
            ):
                return count

    def _count(self, picture: Picture) -> int | None:
        """The letters in the row, or None if they have a gap between them."""
        changes = picture != self._empty
        is_filled = [changes[:, slot.left : slot.left + slot.width].mean() > INK for slot in self._slots]
        count = int(sum(is_filled))
        return count if all(is_filled[:count]) else None

    def _look(self) -> Picture:
        return self.window.grab(self._box)
