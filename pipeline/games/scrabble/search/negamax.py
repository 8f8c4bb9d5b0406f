"""The endgame's search: alpha-beta over both racks, which also says whether its result is proven.

Squares and the word graph are laid out as in `walk`. That walk suits a whole board and a large pool. Here a move
changes only a few lines, so each line's moves are found alone, and remembered by the line's content and the rack.

All state is one record, so a call passes one pointer. A rack is numbered so that taking a hand from it is a
subtraction: each tile has a `stride`, and the number is their sum. `idle` is twice the count of scoreless turns in a
row, and one more if the last was a pass.
"""

from typing import Any

import numpy as np
from numba import from_dtype, types

from pipeline.arrays.compiled import in_place
from pipeline.games.scrabble.config import LARGEST_RACK
from pipeline.games.scrabble.search.cells import CODE, CROSS_POINTS, CROSSED, FITS, JOINS, OPEN, SQUARE
from pipeline.games.scrabble.search.hands import ASCII, Array
from pipeline.games.scrabble.search.walk import (
    ANY_LETTER,
    BLANK_TILE,
    BLANKED,
    CAPITAL,
    DOWN,
    IS_LAST,
    IS_WORD,
    LETTER,
    LINE,
    SQUARES,
    TARGET,
)

RACKS = 1 << LARGEST_RACK
LINES = SQUARES // LINE
PROVEN = PLIES = 4 * LARGEST_RACK + 5  # deeper than any game: each tile may follow a pass
INFINITE = 1 << 24
LOWER, UPPER = 1, 2  # what a remembered value is a bound of; both if it is exact
THREATS = 8
KILLER = 15  # points by which a move that refuted a sibling moves up the order
# Likewise for each tile played, and for a leave that could go out. A short game needs only a small proof.
LONG_PLAY, CAN_GO_OUT = 20, 20
PASS = 0  # the first move of the store, and of every list
MOVE_BITS, LINE_BITS, POSITION_BITS = 21, 19, 21
PLACE = (1 << MOVE_BITS) - 1

MOVE = np.dtype([("letters", "i8"), ("score", "i4"), ("square", "i2"), ("hand", "i1"), ("tiles", "i1")])
STATE = np.dtype(
    [
        # The rules, and both players' tiles. Tile 0 is the blank.
        ("root", "i8"),
        ("points", "i8", ASCII),
        ("letter_bonus", "i8", SQUARES),
        ("word_bonus", "i8", SQUARES),
        ("tile_bonus", "i8", LARGEST_RACK + 1),
        ("scoreless_turns", "i8"),
        ("salt", "i8", 2),  # which tiles are numbered, so that what is remembered of others does not count
        ("stride", "i8", (2, 27)),
        ("held", "i8", (2, RACKS)),  # a bit for each tile on the rack
        ("tiles", "i8", (2, RACKS)),
        ("face", "i8", (2, RACKS)),
        ("parts", "i8", (2, RACKS, RACKS)),  # the hands within a rack, rising
        ("part_count", "i8", (2, RACKS)),
        # The game at each ply.
        ("cells", "i8", (PLIES, SQUARES)),
        ("line_keys", "i8", (PLIES, LINES)),
        ("board_key", "i8", PLIES),
        ("killer", "i8", PLIES),  # the move that last refuted one
        ("listed", "i8", PLIES),  # where its moves start in `options`
        ("options", [("order", "i8"), ("move", "i4"), ("bound", "i4")], 1 << MOVE_BITS),
        # What is remembered.
        ("moves", MOVE, 1 << MOVE_BITS),
        ("stored", "i8"),
        ("lines", [("key", "i8"), ("first", "i4"), ("count", "i4"), ("best", "i8")], 1 << LINE_BITS),
        (
            "positions",
            [("key", "i8"), ("value", "i4"), ("choice", "u2"), ("depth", "i1"), ("kind", "i1")],
            1 << POSITION_BITS,
        ),
        # Room to work.
        ("stack", "i8", (2 * 26 * LINE, 9)),
        ("threats", "i8", LINES + 1),
        ("blocks", "u1", SQUARES),  # a bit for each threat that a tile here would disturb
        ("top", "i8", RACKS),
        ("worth", "i8", RACKS),
        ("places", "i8", RACKS),
        # The caller's side: first moves to leave out, the best one, and why the search must return.
        ("is_barred", "u1", 1 << MOVE_BITS),
        ("choice", "i8"),
        ("nodes_left", "i8"),
        ("is_stopped", "?"),
        ("is_full", "?"),
    ],
    align=True,
)
State = Any
_STATE, _EDGES, _INT = from_dtype(STATE), types.uint32[::1], types.int64


@in_place(_INT, returns=_INT)
def _mix(bits: int) -> int:
    bits = (bits ^ bits >> 30 & (1 << 34) - 1) * -0x40A7B892E31B1A47  # SplitMix64
    bits = (bits ^ bits >> 27 & (1 << 37) - 1) * -0x6B2FB644ECCEEE15
    return bits ^ bits >> 31 & (1 << 33) - 1


@in_place(_INT, returns=_INT)
def _twin(square: int) -> int:
    """The same square, on the line that crosses this one."""
    return (square & DOWN ^ DOWN) | (square & 15) << 4 | square >> 4 & 15


@in_place(_STATE, _INT, _INT, returns=_INT)
def number_racks(s: State, side: int, tiles: int) -> int:
    """Number the racks within some tiles, sorted and a byte each. Give the number of them all."""
    s.salt[side], count, last, place = _mix(2 * tiles + side), 1, -1, 0
    while tiles:
        code, tiles = tiles & CODE, tiles >> 8
        kind = 0 if code == BLANK_TILE else code & LETTER
        if kind != last:
            s.stride[side, kind] = count
        for rack in range(count, count + s.stride[side, kind]):
            less = rack - s.stride[side, kind]
            s.held[side, rack], s.places[rack] = s.held[side, less] | 1 << kind, s.places[less] | 1 << place
            s.tiles[side, rack], s.face[side, rack] = (
                s.tiles[side, less] + 1,
                s.face[side, less] + s.points[code],
            )
        count, last, place = count + s.stride[side, kind], kind, place + 1
    for rack in range(count):
        parts = 0
        for hand in range(1, rack + 1):
            s.parts[side, rack, parts] = hand
            parts += not s.places[hand] & ~s.places[rack]
        s.part_count[side, rack] = parts
    return count - 1


@in_place(_STATE, _INT, _INT, _INT, returns=_INT)
def _idle_after(s: State, idle: int, place: int, score: int) -> int:
    """-1 if the move in this place of the list ends the game without a score."""
    if score:
        return 0
    if (idle >> 1) + 1 >= s.scoreless_turns or (idle & 1 and place == PASS):
        return -1
    return (idle | 1) + 1 + (place == PASS)


@in_place(_STATE, _INT, _INT, _INT, returns=_INT)
def _past_tiles(s: State, ply: int, square: int, step: int) -> int:
    """The first square beyond this one that holds no tile. It may be an edge."""
    square = square + step & SQUARES - 1
    while s.cells[ply, square] & CODE:
        square = square + step & SQUARES - 1
    return square


@in_place(_STATE, _EDGES, _INT, _INT, _INT, returns=_INT)
def _follow(s: State, edges: Array, ply: int, edge: int, square: int) -> int:
    """The edge reached from this one by the run of tiles that starts at the square, or 0."""
    while edge and s.cells[ply, square] & CODE:
        place, letter = edge >> TARGET, s.cells[ply, square] & LETTER
        while edges[place] & LETTER != letter and not edges[place] & IS_LAST:
            place += 1
        edge = edges[place] if edges[place] & LETTER == letter else 0
        square += 1
    return edge


@in_place(_STATE, _INT, _INT, _INT, returns=types.void)
def _set(s: State, ply: int, square: int, cell: int) -> None:
    s.line_keys[ply, square >> 4] ^= _mix(s.cells[ply, square] << 9 | square) ^ _mix(cell << 9 | square)
    s.cells[ply, square] = cell


@in_place(_STATE, _EDGES, _INT, _INT, _INT, returns=types.void)
def put(s: State, edges: Array, ply: int, square: int, code: int) -> None:
    """Put a tile on the board, and work out what now fits at the ends of its two words."""
    s.board_key[ply] ^= _mix(code << 9 | min(square, _twin(square)))
    for side in range(4):
        here = _twin(square) if side & 2 else square
        _set(s, ply, here, code)
        gap = _past_tiles(s, ply, here, 1 if side & 1 else -1)
        if not s.cells[ply, gap]:
            continue
        low, fits, points = _past_tiles(s, ply, gap, -1) + 1 & SQUARES - 1, 0, 0
        for other in range(low, _past_tiles(s, ply, gap, 1)):
            points += s.points[s.cells[ply, other] & CODE]
        place = _follow(s, edges, ply, s.root << TARGET, low) >> TARGET
        while place:
            edge = edges[place]
            if _follow(s, edges, ply, edge, gap + 1) & IS_WORD:
                fits |= 1 << (edge & LETTER)
            place = 0 if edge & IS_LAST else place + 1
        _set(s, ply, _twin(gap), fits << FITS | JOINS | CROSSED | points << CROSS_POINTS)


@in_place(_STATE, _EDGES, _INT, _INT, _INT, _INT, returns=types.void)
def _store_moves(s: State, edges: Array, ply: int, start: int, side: int, rack: int) -> None:
    """Add every move whose word starts on this square to the store."""
    stack, top = s.stack, 1
    stack[0, 0], stack[0, 1], stack[0, 2], stack[0, 3], stack[0, 4] = s.root << TARGET, start, rack, 0, 0
    stack[0, 5], stack[0, 6], stack[0, 7], stack[0, 8] = 0, 1, 0, 0
    while top:
        top -= 1
        edge, square, left, letters = stack[top, 0], stack[top, 1], stack[top, 2], stack[top, 3]
        tiles, main, factor, crossing = stack[top, 4], stack[top, 5], stack[top, 6], stack[top, 7]
        met = stack[top, 8]  # the flags of the squares so far
        edge = _follow(s, edges, ply, edge, square)
        while s.cells[ply, square] & CODE:
            main, met, square = main + s.points[s.cells[ply, square]], met | JOINS, square + 1
        is_found_across = tiles == 1 and met & CROSSED and start >= DOWN
        if edge & IS_WORD and met & JOINS and tiles and square > start + 1 and not is_found_across:
            move = s.moves[s.stored]
            move.letters, move.square, move.hand, move.tiles = letters, start, rack - left, tiles
            move.score = main * factor + crossing + s.tile_bonus[tiles]
            s.is_full |= s.stored == PLACE
            s.stored = min(s.stored + 1, PLACE)
        cell, held = s.cells[ply, square], s.held[side, left]
        usable = cell >> FITS & (ANY_LETTER if held & 1 else held)
        place = edge >> TARGET if usable else 0
        while place:
            edge = edges[place]
            letter = edge & LETTER
            place = 0 if edge & IS_LAST else place + 1
            for is_blank in range(2 * (usable >> letter & 1)):
                tile, code = 0 if is_blank else letter, CAPITAL + letter + BLANKED * is_blank
                if not held >> tile & 1:
                    continue
                value, bonus = s.points[code] * s.letter_bonus[square], s.word_bonus[square]
                stack[top, 0], stack[top, 1], stack[top, 2] = edge, square + 1, left - s.stride[side, tile]
                stack[top, 3], stack[top, 4] = letters | code << 8 * tiles, tiles + 1
                stack[top, 5], stack[top, 6], stack[top, 8] = main + value, factor * bonus, met | cell
                stack[top, 7] = crossing + (((cell >> CROSS_POINTS) + value) * bonus if cell & CROSSED else 0)
                top += 1


@in_place(_STATE, _EDGES, _INT, _INT, _INT, _INT, returns=_INT)
def _line(s: State, edges: Array, ply: int, line: int, side: int, rack: int) -> int:
    """The entry of `lines` with a rack's moves on a line. Its `best` sorts by going out, then by score."""
    key = s.line_keys[ply, line] ^ s.salt[side] ^ _mix(~((line * 2 + side) * RACKS + rack))
    slot = key & (1 << LINE_BITS) - 1
    entry = s.lines[slot]
    if entry.key == key:
        return slot  # type: ignore[no-any-return]
    entry.key, entry.first, entry.best = key, s.stored, 0
    needed = LINE  # tiles, for a word from here to join the board's
    for start in range(LINE * line + LINE - 2, LINE * line - 1, -1):
        cell = s.cells[ply, start]
        needed = 0 if cell & CODE else LINE if not cell & OPEN else 1 if cell & JOINS else needed + 1
        if needed <= s.tiles[side, rack] and not s.cells[ply, start - 1] & CODE:
            _store_moves(s, edges, ply, start, side, rack)
    entry.count = s.stored - entry.first
    for number in range(entry.first, s.stored):
        move = s.moves[number]
        entry.best = max(entry.best, move.score + INFINITE * (move.hand == rack) << MOVE_BITS | number)
    return slot  # type: ignore[no-any-return]


@in_place(_STATE, _EDGES, _INT, _INT, _INT, returns=_INT)
def list_moves(s: State, edges: Array, ply: int, side: int, rack: int) -> int:
    """List a pass and every move, in an order that the position decides. Give the best score that goes out, or -1."""
    end, best = s.listed[ply], 0
    s.options[end].move = PASS
    for line in range(LINES):
        entry = s.lines[_line(s, edges, ply, line, side, rack)]
        best = max(best, entry.best >> MOVE_BITS)
        s.is_full |= end + entry.count + PLIES > PLACE
        for number in range(entry.first, entry.first + (0 if s.is_full else entry.count)):
            end += 1
            s.options[end].move = number
    s.listed[ply + 1] = end + 1
    return max(best - INFINITE, -1)


@in_place(_STATE, _EDGES, _INT, _INT, _INT, returns=types.void)
def _find_threats(s: State, edges: Array, ply: int, side: int, rack: int) -> None:
    """Sort the best move of each line into `threats`, and mark the squares that the first few depend on."""
    s.threats[LINES] = 0
    for line in range(LINES):
        threat, place = s.lines[_line(s, edges, ply, line, side, rack)].best, line
        while place and s.threats[place - 1] < threat:
            s.threats[place] = s.threats[place - 1]
            place -= 1
        s.threats[place] = threat
    for square in range(SQUARES):
        s.blocks[square] = 0
    for place in range(THREATS):
        move = s.moves[s.threats[place] & PLACE]
        square = move.square - 1 & SQUARES - 1
        for tile in range(move.tiles + 2 if move.tiles else 0):  # with the squares before and after its word
            s.blocks[square] |= 1 << place
            s.blocks[_twin(square)] |= 1 << place
            for step in range(-1, 2 if 0 < tile <= move.tiles else -1, 2):
                gap = _past_tiles(s, ply, _twin(square), step)
                s.blocks[gap] |= 1 << place
                s.blocks[_twin(gap)] |= 1 << place
            square = _past_tiles(s, ply, square, 1)


@in_place(_STATE, _INT, _INT, _INT, _INT, returns=types.void)
def _rate_leaves(s: State, ply: int, side: int, rack: int, other: int) -> None:
    """Guess each leave's `worth`: its tiles go down where they fit now, and each turn gives the other player one."""
    turn = (s.threats[0] >> MOVE_BITS & INFINITE - 1) // 2
    for hand in range(rack + 1):
        s.top[hand] = -INFINITE
    for option in range(s.listed[ply] + 1, s.listed[ply + 1]):
        move = s.moves[s.options[option].move]
        s.top[move.hand] = max(s.top[move.hand], move.score)
    s.worth[0] = s.face[1 - side, other] + turn
    for part in range(s.part_count[side, rack]):
        leave = s.parts[side, rack, part]
        best = -2 * s.face[side, leave]
        for piece in range(s.part_count[side, leave]):
            hand = s.parts[side, leave, piece]
            best = max(best, s.top[hand] + s.worth[leave - hand])
        s.worth[leave] = best - turn


@in_place(_STATE, _EDGES, _INT, _INT, _INT, _INT, _INT, returns=types.void)
def _rate_moves(s: State, edges: Array, ply: int, side: int, rack: int, other: int, idle: int) -> None:
    """Give each move a guess at its value, to order it by, and a true upper bound.

    A move that ends the game has its value. One that lets a threat go out can be worth no more than that ending.
    """
    _find_threats(s, edges, ply, 1 - side, other)
    _rate_leaves(s, ply, side, rack, other)
    first = s.listed[ply]
    for place in range(s.listed[ply + 1] - first):
        option = s.options[first + place]
        move, blocked, threat = s.moves[option.move], 0, 0
        leave, square = rack - move.hand, move.square - 1
        for _ in range(move.tiles):
            square = _past_tiles(s, ply, square, 1)
            blocked |= s.blocks[square]
        while blocked >> threat & 1:
            threat += 1
        reply = s.threats[threat] >> MOVE_BITS
        bound, guess = INFINITE, move.score + s.worth[leave] - (reply & INFINITE - 1)
        if not leave:
            bound = guess = move.score + 2 * s.face[1 - side, other]
        elif _idle_after(s, idle, place, move.score) < 0:
            bound = guess = s.face[1 - side, other] - s.face[side, leave]
        elif reply >= INFINITE and threat < THREATS:
            bound = guess = move.score - (reply - INFINITE) - 2 * s.face[side, leave]
        option.bound, option.order = bound, guess << MOVE_BITS | PLACE - place


@in_place(_STATE, _INT, returns=types.void)
def _copy_board(s: State, ply: int) -> None:
    for square in range(SQUARES):
        s.cells[ply + 1, square] = s.cells[ply, square]
    for line in range(LINES):
        s.line_keys[ply + 1, line] = s.line_keys[ply, line]
    s.board_key[ply + 1] = s.board_key[ply]


@in_place(_STATE, _EDGES, _INT, _INT, returns=types.void)
def _play(s: State, edges: Array, ply: int, number: int) -> None:
    _copy_board(s, ply)
    move = s.moves[number]
    square = move.square - 1
    for tile in range(move.tiles):
        square = _past_tiles(s, ply, square, 1)
        put(s, edges, ply + 1, square, move.letters >> 8 * tile & CODE)


@in_place(_STATE, _EDGES, *[_INT] * 8, returns=types.Tuple((_INT, types.boolean)))
def search(
    s: State,
    edges: Array,
    ply: int,
    side: int,
    rack: int,
    other: int,
    idle: int,
    depth: int,
    alpha: int,
    beta: int,
) -> tuple[int, bool]:
    """What the player to move gains, or a bound of it outside the window, and whether no guess went into it."""
    key = (
        s.board_key[ply] ^ s.salt[0] ^ s.salt[1] ^ _mix(~(((idle * RACKS + rack) * RACKS + other) * 2 + side))
    )
    seen = s.positions[key & (1 << POSITION_BITS) - 1]
    choice = seen.choice if seen.key == key else -1
    if not ply:
        choice = s.choice
    elif choice >= 0 and seen.depth >= depth:
        needed = LOWER if seen.value >= beta else UPPER if seen.value <= alpha else LOWER | UPPER
        if seen.kind & needed == needed:
            return seen.value, seen.depth == PROVEN
    s.nodes_left -= 1
    if not s.nodes_left:
        s.is_stopped = True
    out = list_moves(s, edges, ply, side, rack)
    if ply and out >= 0 and out + 2 * s.face[1 - side, other] >= beta:
        return out + 2 * s.face[1 - side, other], True
    _rate_moves(s, edges, ply, side, rack, other, idle)

    # `order` is sorted apart from the options, as it holds each one's place.
    first, end, best, is_proven = s.listed[ply], s.listed[ply], -INFINITE, True
    for place in range(s.listed[ply + 1] - first):
        option = s.options[first + place]
        if not ply and s.is_barred[place]:
            continue
        if option.bound <= alpha:
            best = max(best, option.bound)
            continue
        move, killer = s.moves[option.move], s.moves[s.killer[ply]]
        is_killer = place > 0 and move.letters == killer.letters and move.square == killer.square
        boost = 2 * INFINITE if place == choice else KILLER * is_killer
        boost += LONG_PLAY * move.tiles + CAN_GO_OUT * (s.top[rack - move.hand] > -INFINITE)
        s.options[end].order = option.order + (boost << MOVE_BITS if depth else 0)
        end += 1
    floor, is_first = alpha, True
    while end > first and best < beta:
        if s.is_stopped or s.is_full:
            return 0, False
        order, top = s.options[first].order, first
        for later in range(first + 1, end):
            if s.options[later].order > order:
                order, top = s.options[later].order, later
        end, place = end - 1, PLACE - (order & PLACE)
        s.options[top].order = s.options[end].order
        option = s.options[first + place]
        move = s.moves[option.move]
        leave, points, later_idle = rack - move.hand, move.score, _idle_after(s, idle, place, move.score)
        if option.bound <= floor or not leave or later_idle < 0:
            value, is_sure = option.bound, True
        elif not depth:
            value, is_sure = order >> MOVE_BITS, False
            end = first
        else:
            _play(s, edges, ply, option.move)
            ceiling = beta if is_first else floor + 1  # after the first, ask only whether a move is better
            while True:
                low, high = points - ceiling, points - floor
                reply, is_sure = search(
                    s, edges, ply + 1, 1 - side, other, leave, later_idle, depth - 1, low, high
                )
                value = points - reply
                if not ceiling <= value < beta:
                    break
                ceiling = beta
            if s.is_stopped or s.is_full:
                return 0, False
        is_proven, is_first = is_sure and (is_proven or value >= beta), False
        best = max(best, value)
        if value > floor:
            floor, choice = value, place
            s.killer[ply] = option.move
            if not ply:
                s.choice = place
    if ply and not s.is_full:
        seen.key, seen.value, seen.choice = key, best, choice
        seen.depth, seen.kind = PROVEN if is_proven else depth, LOWER * (best > alpha) | UPPER * (best < beta)
    return best, is_proven


@in_place(_STATE, _EDGES, types.int64[::1], *[_INT] * 5, returns=types.Tuple((_INT, types.boolean)))
def settle(
    s: State, edges: Array, move: Array, ours: int, theirs: int, idle: int, lead: int, nodes: int
) -> tuple[int, bool]:
    """After our move and draw have emptied the bag: 1 if we win, 0 if we tie, -1 if we lose; and whether it is known.

    It searches straight to the end, as shallow searches would favour slow wins. It gives up after so many nodes, and a
    later call carries on from there.
    """
    other, rack = number_racks(s, 0, ours), number_racks(s, 1, theirs)
    _copy_board(s, 0)
    for place in range(LARGEST_RACK):
        if move[place]:
            put(s, edges, 1, move[place] >> SQUARE, move[place] & CODE)
    s.listed[1], s.nodes_left, s.is_stopped = 0, nodes, False
    value, is_proven = search(s, edges, 1, 1, rack, other, idle, PROVEN - 1, lead - 1, lead + 1)
    return min(max(lead - value, -1), 1), is_proven and not s.is_full
