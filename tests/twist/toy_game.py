"""A small Text Twist for the bot to play. It draws only rectangles, so it runs in memory or in an X11 window."""

from dataclasses import dataclass
from functools import cache
from math import inf
from random import Random

WIDTH, HEIGHT = 300, 220
ROUNDS = {"senior": ["senior", "rinse", "rose", "son"], "setter": ["setter", "street", "tree", "set"]}
PAPER, INK, TILE, FRAME, ALARM = 0x14323C, 0xF0E6C8, 0x8C3C28, 0x508C96, 0xFF2020


@dataclass(frozen=True)
class Style:
    row_y: int = 40
    rack_y: int = 110
    slide_seconds: float = 0
    clear_key: str = "backspace"
    continue_key: str = "space"  # or "click", on the button; or "", to go on at once
    refused_word_stays: bool = True
    drop_rate: float = 0
    shortest_gap: float = 0  # a key that comes sooner after the last is dropped
    hides_when_over: bool = False
    round_seconds: int = 3600
    grows: bool = False  # the window, as a level is passed, and by less for each new round
    row_moves: bool = False  # at the same times, and changes its spacing
    advance_after: float | None = None  # it takes keys when all is found, and deals by itself this much later
    centres_word: bool = False


class ToyGame:
    def __init__(self, style, rounds=ROUNDS, seed=0):
        self.style, self.rounds, self.random = style, list(rounds.items()), Random(seed)
        self.accepted, self.number, self.last_key = [], -1, -1.0
        self.deal(0.0)

    def deal(self, now):
        self.number += 1
        rack, self.answers = self.rounds[self.number % len(self.rounds)]
        self.tiles = self.random.sample(rack, len(rack))
        self.row, self.found, self.moves = [], [], {}
        self.start, self.alarm_until, self.next_deal = now, 0, inf

    def is_over(self, now):
        if now >= self.next_deal:
            self.deal(self.next_deal)
        is_cleared = len(self.found) == len(self.answers) and self.style.advance_after is None
        return is_cleared or now - self.start > self.style.round_seconds

    @property
    def _stretch(self):
        is_passed = any(len(word) == len(self.tiles) for word in self.found)
        return self.number % 3 + 3 * is_passed

    @property
    def size(self):
        stretch = self._stretch * self.style.grows
        return WIDTH + 22 * stretch, HEIGHT + 9 * stretch

    @property
    def _buttons(self):
        width, height = self.size
        return {"go": (width - 70, height - 30, 50, 20), "end": (width - 70, height - 57, 50, 20)}

    def click(self, x, y, now):
        for name, (left, top, width, height) in self._buttons.items():
            if 0 <= x - left < width and 0 <= y - top < height:
                assert name == "go", "the wrong button was clicked"
                if self.style.continue_key == "click":
                    self.deal(now)

    def _row_layout(self):
        """Its left, top and pitch."""
        stretch = self._stretch * self.style.row_moves
        return 25 + 3 * stretch, self.style.row_y + 5 * stretch, 34 + (4 if self.style.grows else 2) * stretch

    def press(self, key, now):
        if self.random.random() < self.style.drop_rate or now - self.last_key < self.style.shortest_gap:
            return
        self.last_key = now
        if self.is_over(now):
            if key == self.style.continue_key:
                self.deal(now)
        elif key == "enter" and self.row:
            self._submit(now)
        elif key == self.style.clear_key:
            self._set_row(self.row[:-1] if key == "backspace" else [], now)
        elif free := [
            tile for tile, letter in enumerate(self.tiles) if letter == key and tile not in self.row
        ]:
            self._set_row([*self.row, free[0]], now)

    def _submit(self, now):
        word = "".join(self.tiles[tile] for tile in self.row)
        if word in self.answers and word not in self.found:
            self.found.append(word)
            self.accepted.append(word)
            if len(self.found) == len(self.answers) and self.style.advance_after is not None:
                self.next_deal = now + self.style.advance_after
        else:
            self.alarm_until = now + 0.7
            if self.style.refused_word_stays:
                return
        self._set_row([], now)
        if self.is_over(now) and not self.style.continue_key:
            self.deal(now)

    def _set_row(self, row, now):
        self.moves |= {tile: (self._place(tile, now), now) for tile in set(row) ^ set(self.row)}
        self.row = row

    def _place(self, tile, now):
        if tile in self.row:
            left, y, pitch = self._row_layout()
            margin = (len(self.tiles) - len(self.row)) / 2 * self.style.centres_word
            x = left + pitch * (margin + self.row.index(tile))
        else:
            x, y = 35 + 32 * tile, self.style.rack_y
        (from_x, from_y), since = self.moves.get(tile, ((x, y), 0))
        left = max(0, 1 - (now - since) / self.style.slide_seconds) if self.style.slide_seconds else 0
        return round(x + left * (from_x - x)), round(y + left * (from_y - y))

    def rectangles(self, now):
        """(colour, x, y, width, height), from the back to the front."""
        width, height = self.size
        if self.is_over(now) and self.style.hides_when_over:
            return [(0, 0, 0, width, height), *lettering("next", 100, 100, 4, INK)]
        left, top, pitch = self._row_layout()
        shapes = [(PAPER, 0, 0, width, height), (FRAME, left - 10, top + 36, 6 * pitch + 25, 3)]
        for name, (x, y, *size) in self._buttons.items():
            shapes += [(FRAME, x, y, *size), *lettering(name, x + 4, y + 3, 2, INK if self.found else PAPER)]
        shapes += lettering("toy", 20 + (width - WIDTH) // 2, 6, 2, FRAME)
        shapes += lettering(f"{int(now - self.start):03}", width - 60, 6, 2, INK)
        if now < self.alarm_until:
            shapes += lettering("no", 150, 6, 2, ALARM)
        for place, word in enumerate(self.answers):
            x, y = 20 + 70 * (place % 3), height - 45 + 20 * (place // 3)
            shapes += [
                (TILE, x, y, 7 * len(word), 11),
                *lettering(word * (word in self.found), x, y + 2, 1, INK),
            ]
        for tile, letter in enumerate(self.tiles):
            x, y = self._place(tile, now)
            shapes += [(TILE, x, y, 30, 32), *lettering(letter, x + 7, y + 5, 3, INK)]
        return shapes


@cache
def lettering(text, x, y, scale, colour):
    """Made-up letters of 5 by 7 dots, since the bot reads none."""
    return [
        (colour, x + scale * (7 * place + dot % 5), y + scale * (dot // 5), scale, scale)
        for place, letter in enumerate(text)
        for dot in Random(letter).sample(range(35), 16)
    ]
