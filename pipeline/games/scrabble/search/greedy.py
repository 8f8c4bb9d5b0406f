"""The search for the best move alone, and games in which both players make it.

A span is a run of squares that a word could fill. Each gets an upper bound of score plus leave, and they are tried
from the highest bound down, until none can beat the best move so far. A span's words are looked up, hand by hand,
among the `anagrams`. A hand is a set of places on the rack, as bits.

All that changes is one record, so a call passes one pointer, and each thread has a record of its own.
"""

from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numba import from_dtype, types
from numba.cpython.unsafe.numbers import trailing_zeros

from pipeline.arrays.compiled import in_place
from pipeline.games.scrabble.config import LARGEST_RACK, MOST_BLANKS
from pipeline.games.scrabble.game.rules import STUCK_TILE_SWING
from pipeline.games.scrabble.search.anagrams import BUCKETS, COMPLETIONS, INDEX, KEYS, SPELLS, WORD
from pipeline.games.scrabble.search.cells import BAG, CODE, CROSS_POINTS, CROSSED, FITS, JOINS, OPEN, SQUARE
from pipeline.games.scrabble.search.hands import ASCII, UNPLAYABLE, Array
from pipeline.games.scrabble.search.walk import (
    ANY_LETTER,
    BLANK_TILE,
    BLANKED,
    CAPITAL,
    DOWN,
    LETTER,
    LINE,
    SQUARES,
)

HANDS, SIZES = 1 << LARGEST_RACK, LARGEST_RACK + 1
FACTORS = 3  # word bonuses up to this have a bound of their own
RUNGS, LOWEST_RUNG = 160, -32  # spans are sorted by their bound, in whole points from this one up
WENT_OUT, STALLED = 0, -1  # in place of the unseen tiles, once a game has ended

# The letters that all but the last of a hand's blanks may be, by the count of blanks. The index gives the last.
_FILLS = [fill for size in range(MOST_BLANKS) for fill in combinations_with_replacement(range(1, 27), size)]
FILL_STARTS = np.searchsorted([len(fill) for fill in _FILLS], range(MOST_BLANKS + 1))
FILL_KEYS = np.array([KEYS[list(fill)].sum() for fill in _FILLS])
FILL_LETTERS = np.array([int.from_bytes(bytes(fill)) for fill in _FILLS])  # the highest in the lowest byte

HAND = np.dtype(
    [(name, "i8") for name in ("key", "letters", "size", "blanks", "face", "dearest", "mix")]
    + [(name, "f8") for name in ("terms", "link", "leave")]
)
SPAN = np.dtype(
    [(name, "i8") for name in ("next", "start", "tiles", "key", "factor", "base", "boost", "weight", "needs")]
    + [("bound", "f8")]
)
# Our gain in spread, the first reply's score, our last leave's value less theirs, and where the game stopped.
OUTCOME = np.dtype([(name, "f8") for name in ("gain", "reply", "leaves", "unseen", "plies")])
STATE = np.dtype(
    [
        # The rules, and the terms of `Leaves`.
        ("points", "i8", ASCII),
        ("letter_bonus", "i8", SQUARES),
        ("word_bonus", "i8", SQUARES),
        ("tile_bonus", "i8", SIZES),
        ("rack_size", "i8"),
        ("scoreless_turns", "i8"),
        ("pairs", "f8", (ASCII, ASCII)),
        ("balance", "f8", SIZES * SIZES),
        ("steps", "i8", ASCII),
        # The game. Racks are sorted, the dearest tile first. Side 0 draws from the front, and 1 from the back.
        ("first_cells", "i8", SQUARES),
        ("cells", "i8", SQUARES),
        ("racks", "i8", (2, SIZES)),
        ("held", "i8", 2),
        ("bag", "u1", 27 * 100),
        ("front", "i8"),
        ("back", "i8"),
        ("luck", "i8"),
        # Room to work. Of two rows, the second is for spans that pass through no tile.
        ("hands", HAND, HANDS),
        ("sized", "u1", (2, SIZES, HANDS // 2)),
        ("sized_count", "i8", (2, SIZES)),
        ("most", "f8", (2, SIZES, FACTORS + 1)),  # of any hand's face value times a factor, plus its leave
        ("dearest", "i8", SQUARES),  # the points of the dearest tile that fits, or -1 if none does
        ("spans", SPAN, SQUARES * LARGEST_RACK + 1),
        ("rungs", "i8", RUNGS),
        ("trial", "i8", SIZES),
        ("weights", "i8", SIZES),
        # The best move.
        ("move", "i8", SIZES),
        ("score", "i8"),
        ("value", "f8"),
    ],
    align=True,
)
Record = Any
_STATE, _SPAN, _INT, _ROW = from_dtype(STATE), from_dtype(SPAN), types.int64, types.int64[:]
_INDEX, _WORD = from_dtype(INDEX), from_dtype(WORD)
_GAME = _STATE, _INDEX, _WORD[::1]


@in_place(_STATE, _INT, _INT, returns=_INT)
def _past_tiles(s: Record, square: int, step: int) -> int:
    square = square + step & SQUARES - 1
    while s.cells[square] & CODE:
        square = square + step & SQUARES - 1
    return square


@in_place(_INT, returns=_INT)
def _twin(square: int) -> int:
    return (square & DOWN ^ DOWN) | (square & 15) << 4 | square >> 4 & 15


@in_place(_INDEX, _INT, returns=_INT)
def _may_spell(index: Record, key: int) -> int:
    return index.spells[(key & SPELLS) >> 3] >> (key & 7) & 1  # type: ignore[no-any-return]


@in_place(_STATE, _WORD, _INT, returns=types.boolean)
def _fits(s: Record, word: Record, start: int) -> bool:
    place = 0
    while s.cells[start + place] >> FITS + word.letters[place] & 1:
        place += 1
    return not word.letters[place]


@in_place(*_GAME, _INT, returns=types.void)
def _cross_check(s: Record, index: Record, words: Array, gap: int) -> None:
    """Work out which letters make a word with the tiles beside this free square, on its line."""
    start, key, points, fits = _past_tiles(s, gap, -1) + 1 & SQUARES - 1, 0, 0, 0
    cell, s.cells[gap] = s.cells[gap], OPEN
    for square in range(start, _past_tiles(s, gap, 1)):
        key, points = key + KEYS[s.cells[square] & LETTER], points + s.points[s.cells[square] & CODE]
    letters = np.int64(index.completions[key & COMPLETIONS])
    while letters:
        whole, letters = key + KEYS[trailing_zeros(letters)], letters & letters - 1
        for number in range(index.first[whole & BUCKETS], index.first[(whole & BUCKETS) + 1]):
            if words[number].key == whole and _fits(s, words[number], start):
                fits |= 1 << words[number].letters[gap - start]
    s.cells[gap] = cell
    s.cells[_twin(gap)] = fits << FITS | JOINS | CROSSED | points << CROSS_POINTS


@in_place(*_GAME, _ROW, returns=types.void)
def put(s: Record, index: Record, words: Array, tiles: Array) -> None:
    """Put tiles on the board, up to the first 0."""
    count = 0
    while tiles[count]:
        square, code = tiles[count] >> SQUARE, tiles[count] & CODE
        s.cells[square] = s.cells[_twin(square)] = code | JOINS | 1 << FITS + (code & LETTER)
        count += 1
    for end in range(4):
        last = -1
        for place in range(count):
            square = tiles[place] >> SQUARE
            gap = _past_tiles(s, _twin(square) if end & 2 else square, 1 if end & 1 else -1)
            if s.cells[gap] and gap != last:
                _cross_check(s, index, words, gap)
            last = gap


@in_place(_STATE, _INT, returns=_INT)
def _face(s: Record, side: int) -> int:
    total = 0
    for place in range(s.held[side]):
        total += s.points[s.racks[side, place]]
    return total


@in_place(_STATE, _INT, returns=types.void)
def _describe_hands(s: Record, side: int) -> None:
    """Each hand follows from the one without its last tile. `link` is what that tile adds to its `terms`."""
    for place in range(s.held[side]):
        tile = s.racks[side, place]
        is_blank = tile == BLANK_TILE
        key, letters = KEYS[tile & LETTER], ANY_LETTER if is_blank else 1 << (tile & LETTER)
        for number in range(1 << place):
            less, hand = s.hands[number], s.hands[number | 1 << place]
            if number:
                other = s.racks[side, trailing_zeros(number)]
                less.link = s.hands[number & number - 1].link + s.pairs[min(tile, other), max(tile, other)]
            else:
                less.link = s.pairs[0, tile]
            hand.key, hand.letters, hand.size = less.key + key, less.letters | letters, less.size + 1
            hand.blanks, hand.face = less.blanks + is_blank, less.face + s.points[tile]
            hand.dearest = max(less.dearest, s.points[tile])
            hand.mix, hand.terms = less.mix + s.steps[tile], less.terms + less.link


@in_place(_STATE, _INDEX, _INT, returns=_INT)
def _sort_hands(s: Record, index: Record, side: int) -> int:
    """Give each different hand the worth of its leave, and list them by size. Return the one with the best leave."""
    rack, twins, best, highest = (1 << s.held[side]) - 1, 0, 0, UNPLAYABLE
    for place in range(1, s.held[side]):
        twins |= (s.racks[side, place] == s.racks[side, place - 1]) << place
    for row in range(2):
        for size in range(SIZES):
            s.sized_count[row, size] = 0
            for factor in range(FACTORS + 1):
                s.most[row, size, factor] = UNPLAYABLE
    for number in range(1, rack + 1):
        if number & twins & ~(number << 1):  # of equal tiles, a hand takes the first
            continue
        hand, kept = s.hands[number], s.hands[rack - number]
        if s.front < s.back:
            hand.leave = kept.terms + s.balance[kept.mix] if kept.size else 0.0
        else:
            hand.leave = STUCK_TILE_SWING * (-kept.face if kept.size else _face(s, 1 - side))
        if hand.leave > highest:
            best, highest = number, hand.leave
        for row in range(2 if hand.blanks else 1 + _may_spell(index, hand.key)):
            s.sized[row, hand.size, s.sized_count[row, hand.size]] = number
            s.sized_count[row, hand.size] += 1
            for factor in range(1, FACTORS + 1):
                most = max(s.most[row, hand.size, factor], factor * hand.face + hand.leave)
                s.most[row, hand.size, factor] = most
    return best


@in_place(_STATE, _INT, _INT, _INT, returns=_INT)
def _add_spans(s: Record, side: int, start: int, count: int) -> int:
    """Add the spans from this square that might beat the best move, and return the new count.

    A move scores `base`, `factor` times its tiles' points, and at most `boost` more, where letter bonuses and cross
    words count a tile again. `weight` is how many more times they do so in all.
    """
    square, tiles, key, through, crossing, factor = start, 0, 0, 0, 0, 1
    met, needs, main_boost, main_weight, cross_boost, cross_weight = 0, ANY_LETTER, 0, 0, 0, 0
    face = s.hands[(1 << s.held[side]) - 1].face
    while True:
        cell = s.cells[square]
        if cell & CODE:
            key, through = key + KEYS[cell & LETTER], through + s.points[cell & CODE]
        else:
            if met & JOINS and tiles and square > start + 1:
                base = factor * through + crossing + s.tile_bonus[tiles]
                boost = factor * main_boost + cross_boost
                most = s.most[int(not key), tiles, min(factor, FACTORS)] + max(factor - FACTORS, 0) * face
                if base + boost + most > s.value:
                    count += 1
                    span = s.spans[count]
                    span.start, span.tiles, span.key, span.factor = start, tiles, key, factor
                    span.base, span.boost, span.bound = base, boost, base + boost + most
                    span.weight, span.needs = factor * main_weight + cross_weight, needs
                    rung = min(max(int(span.bound - LOWEST_RUNG), 0), RUNGS - 1)
                    span.next, s.rungs[rung] = s.rungs[rung], count
            if tiles == s.held[side] or s.dearest[square] < 0:
                return count
            letter_bonus, word_bonus = s.letter_bonus[square], s.word_bonus[square]
            tiles, factor, dearest = tiles + 1, factor * word_bonus, s.dearest[square]
            main_boost += (letter_bonus - 1) * dearest
            main_weight += letter_bonus - 1
            if cell & CROSSED:
                crossing, needs = crossing + (cell >> CROSS_POINTS) * word_bonus, cell >> FITS & ANY_LETTER
                cross_boost += letter_bonus * word_bonus * dearest
                cross_weight += letter_bonus * word_bonus
        met, square = met | cell, square + 1


@in_place(_STATE, _INT, returns=types.void)
def _find_spans(s: Record, side: int) -> None:
    for rung in range(RUNGS):
        s.rungs[rung] = 0
    rack, count, needed = s.hands[(1 << s.held[side]) - 1], 0, LINE  # tiles, to join the board's from here
    for square in range(SQUARES - 1, -1, -1):
        cell = s.cells[square]
        if cell & CODE:
            needed = 0
        elif not cell >> FITS & rack.letters:
            needed, s.dearest[square] = LINE, -1
        else:
            needed, place = 1 if cell & JOINS else needed + 1, 0
            while not cell >> FITS & s.hands[1 << place].letters:
                place += 1
            s.dearest[square] = s.hands[1 << place].face
        if needed <= rack.size and not s.cells[square - 1 & SQUARES - 1] & CODE:
            count = _add_spans(s, side, square, count)


@in_place(*_GAME, _SPAN, _INT, _INT, types.float64, returns=types.void)
def _try_words(
    s: Record, index: Record, words: Array, span: Record, key: int, blanks: int, leave: float
) -> None:
    """Score each word of this key that fits the span. `blanks` has a byte for each letter that a blank makes."""
    for number in range(index.first[key & BUCKETS], index.first[(key & BUCKETS) + 1]):
        word = words[number]
        if word.key != key or not _fits(s, word, span.start):
            continue
        score, square = span.base, span.start - 1
        for tile in range(span.tiles):
            square = _past_tiles(s, square, 1)
            code = CAPITAL + word.letters[square - span.start]
            crossing = s.word_bonus[square] if s.cells[square] & CROSSED else 0
            s.trial[tile] = square << SQUARE | code
            s.weights[tile] = s.points[code] * s.letter_bonus[square] * (span.factor + crossing)
            score += s.weights[tile]
        left = blanks
        while left:  # a blank goes where its letter earns least
            cheapest = -1
            for tile in range(span.tiles):
                is_cheaper = cheapest < 0 or s.weights[tile] < s.weights[cheapest]
                if s.trial[tile] & CODE == CAPITAL + (left & LETTER) and is_cheaper:
                    cheapest = tile
            s.trial[cheapest] |= BLANKED
            score, left = score - s.weights[cheapest], left >> 8
        if score + leave > s.value:
            s.score, s.value, s.move[span.tiles] = score, score + leave, 0
            for tile in range(span.tiles):
                s.move[tile] = s.trial[tile]


@in_place(*_GAME, _SPAN, returns=types.void)
def _try_hands(s: Record, index: Record, words: Array, span: Record) -> None:
    row = int(not span.key)
    for place in range(s.sized_count[row, span.tiles]):
        hand = s.hands[s.sized[row, span.tiles, place]]
        key, boost = span.key + hand.key, min(span.boost, span.weight * hand.dearest)
        is_hopeful = span.base + span.factor * hand.face + boost + hand.leave > s.value
        # One branch for all three tests, as the processor could foresee none of them.
        if not is_hopeful & (hand.letters & span.needs != 0) & (hand.blanks | _may_spell(index, key) != 0):
            continue
        if not hand.blanks:
            _try_words(s, index, words, span, key, 0, hand.leave)
            continue
        for fill in range(FILL_STARTS[hand.blanks - 1], FILL_STARTS[hand.blanks]):
            filled, blanks = key + FILL_KEYS[fill], FILL_LETTERS[fill]
            letters = index.completions[filled & COMPLETIONS] & -1 << (blanks & LETTER)
            while letters:
                letter, letters = trailing_zeros(letters), letters & letters - 1
                if _may_spell(index, filled + KEYS[letter]):
                    _try_words(s, index, words, span, filled + KEYS[letter], blanks << 8 | letter, hand.leave)


@in_place(*_GAME, _INT, returns=types.void)
def _choose(s: Record, index: Record, words: Array, side: int) -> None:
    """Set `move` to the play or exchange with the best score plus leave. It is a pass only if there is none."""
    _describe_hands(s, side)
    exchange, count = _sort_hands(s, index, side), 0
    s.score, s.value = 0, UNPLAYABLE / 2
    if s.back - s.front >= s.rack_size:
        s.value = s.hands[exchange].leave
        while exchange:
            s.move[count] = BAG << SQUARE | s.racks[side, trailing_zeros(exchange)]
            count, exchange = count + 1, exchange & exchange - 1
    s.move[count] = 0
    _find_spans(s, side)
    for rung in range(RUNGS - 1, -1, -1):
        number = s.rungs[rung]
        while number:
            span = s.spans[number]
            if span.bound > s.value:
                _try_hands(s, index, words, span)
            number = span.next
        if rung + LOWEST_RUNG <= s.value:
            break
    if not s.move[0]:
        s.value = 0.0


@in_place(_STATE, _INT, _INT, returns=types.void)
def _take(s: Record, side: int, tile: int) -> None:
    place = s.held[side]
    while place:
        other = s.racks[side, place - 1]
        if s.points[other] * ASCII + other >= s.points[tile] * ASCII + tile:
            break
        s.racks[side, place], place = other, place - 1
    s.racks[side, place] = tile
    s.held[side] += 1


@in_place(*_GAME, _INT, returns=types.void)
def _make_move(s: Record, index: Record, words: Array, side: int) -> None:
    """Play `move`, and draw."""
    count = 0
    while s.move[count]:
        tile, place = BLANK_TILE if s.move[count] & BLANKED else s.move[count] & CODE, 0
        while s.racks[side, place] != tile:
            place += 1
        s.held[side] -= 1
        for later in range(place, s.held[side]):
            s.racks[side, later] = s.racks[side, later + 1]
        count += 1
    while s.held[side] < s.rack_size and s.front < s.back:
        _take(s, side, s.bag[s.back - 1 if side else s.front])
        s.front, s.back = s.front + 1 - side, s.back - side
    if s.move[0] >> SQUARE != BAG:
        put(s, index, words, s.move)
        return
    for place in range(count):  # each goes back to a random place
        s.front, s.back = s.front - 1 + side, s.back + side
        s.luck = s.luck * 6364136223846793005 + 1442695040888963407
        spot = s.front + (s.luck >> 33 & 0x7FFFFFFF) * (s.back - s.front) // (1 << 31)
        s.bag[s.back - 1 if side else s.front] = s.bag[spot]
        s.bag[spot] = s.move[place] & CODE


@in_place(*_GAME, _ROW, _ROW, types.uint8[:, ::1], _INT, _INT, from_dtype(OUTCOME)[::1], returns=types.void)
def play_out(
    s: Record,
    index: Record,
    words: Array,
    rack: Array,
    move: Array,
    bags: Array,
    scoreless: int,
    plies: int,
    outcomes: Array,
) -> None:
    """For each order of the unseen tiles, make our move and then `plies` best ones, or all once the bag is empty.

    `scoreless` counts our move. An outcome's `gain` in spread leaves out that move's own score.
    """
    for game in range(len(bags)):
        for square in range(SQUARES):
            s.cells[square] = s.first_cells[square]
        s.front, s.back, s.luck, s.held[0], s.held[1] = 0, bags.shape[1], 0, 0, 0
        for place in range(s.back):
            s.bag[place], s.luck = bags[game, place], s.luck * 31 + bags[game, place]
        for place in range(len(rack)):
            _take(s, 0, rack[place])
        while s.held[1] < s.rack_size and s.back:
            s.back -= 1
            _take(s, 1, s.bag[s.back])
        for place in range(SIZES):
            s.move[place] = move[place]
        outcome, ply, idle, last_leave = outcomes[game], 0, scoreless, 0.0
        outcome.gain = outcome.reply = outcome.leaves = 0.0
        while True:
            side = ply & 1
            _make_move(s, index, words, side)
            if not s.held[side] or idle >= s.scoreless_turns:
                swing = 1 if s.held[side] else STUCK_TILE_SWING
                outcome.gain += swing * (_face(s, 1) - _face(s, 0))
                outcome.leaves, outcome.unseen = 0.0, STALLED if s.held[side] else WENT_OUT
                break
            if ply >= plies and s.front < s.back:
                outcome.unseen = s.back - s.front + s.rack_size
                break
            _choose(s, index, words, 1 - side)
            ply, idle, sign = ply + 1, 0 if s.score else idle + 1, 2 * side - 1
            leave = sign * (s.value - s.score)
            outcome.gain += sign * s.score
            outcome.leaves, last_leave = last_leave + leave, leave
            if ply == 1:
                outcome.reply = s.score
        outcome.plies = ply
