"""Move generation, for a rack or for the whole pool alike.

The board is laid out as 32 lines of 16 squares: the rows, then the columns, each ending in an edge. A set of
squares is then 8 machine words. One walk of the word graph serves the whole board, since it carries the set
of squares where the letters so far could stand. Words are found as letters first, and blanks are dealt after.
"""

import numpy as np

from pipeline.arrays.compiled import compiled
from pipeline.games.scrabble.search.hands import Array

LINE = 16
DOWN = LINE * LINE  # the first square of the columns
SQUARES = 2 * DOWN
WORDS = SQUARES // 64
# Squares hold character codes. A letter's code is CAPITAL + (1 to 26), and BLANKED more for a blank.
FREE, CAPITAL, BLANKED, LETTER = ord("."), 64, 32, 31
BLANK_TILE = ord("?")
# An edge of the graph is its letter, these two flags, and above them its target's first edge, or 0.
IS_WORD, IS_LAST, TARGET = 32, 64, 7
ANY_LETTER = (1 << 27) - 2
NO_CROSS_WORD = -1
STANDING, PLACED = 0, 1
MOST_DEALS = 64  # of up to three blanks into seven letters


@compiled
def _bit_count(bits: int) -> int:
    bits -= bits >> 1 & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 127


@compiled
def _follow(edges: Array, edge: int, grid: Array, square: int) -> int:
    """The edge reached from this one by the run of tiles that starts at the square, or 0."""
    while edge and grid[square] > CAPITAL:
        place, letter = edge >> TARGET, grid[square] & LETTER
        while edges[place] & LETTER != letter and not edges[place] & IS_LAST:
            place += 1
        edge = edges[place] if edges[place] & LETTER == letter else 0
        square += 1
    return edge


@compiled
def cross_check(edges: Array, root: int, grid: Array, points: Array, fits: Array, cross: Array) -> None:
    """Fill `fits[STANDING or PLACED, letter]` with squares, and `cross` with each cross word's points."""
    for square in range(SQUARES):
        word, bit = square >> 6, 1 << (square & 63)
        cross[square] = NO_CROSS_WORD
        if grid[square] > CAPITAL:
            fits[STANDING, grid[square] & LETTER, word] |= bit
        if grid[square] != FREE:
            continue
        twin = (square & DOWN ^ DOWN) | (square & 15) << 4 | square >> 4 & 15  # the same square, turned
        low, high, total, letters = twin, twin, 0, ANY_LETTER
        while grid[low - 1] > CAPITAL:
            low -= 1
            total += points[grid[low]]
        while grid[high + 1] > CAPITAL:
            high += 1
            total += points[grid[high]]
        if low < high:
            cross[square], letters = total, 0
            place = _follow(edges, root << TARGET, grid, low) >> TARGET
            while place:
                edge = np.int64(edges[place])
                if _follow(edges, edge, grid, twin + 1) & IS_WORD:  # type: ignore[arg-type]
                    letters |= 1 << (edge & LETTER)  # type: ignore[assignment]
                place = 0 if edge & IS_LAST else place + 1
        for letter in range(1, 27):
            if letters >> letter & 1:
                fits[PLACED, letter, word] |= bit


@compiled
def find_spans(grid: Array, cross: Array, openings: Array, most: int, spans: Array) -> None:
    """Fill `spans[0]` with where a word may start, and `spans[n]` with where one of n letters may end."""
    for start in range(SQUARES):
        if grid[start - 1] > CAPITAL:
            continue
        square, tiles, is_joined = start, 0, False
        while grid[square] > CAPITAL or (grid[square] == FREE and tiles < most):
            tiles += grid[square] == FREE
            is_joined |= grid[square] > CAPITAL or cross[square] != NO_CROSS_WORD or openings[square]
            if is_joined and tiles and square > start and grid[square + 1] < CAPITAL:
                spans[0, start >> 6] |= 1 << (start & 63)
                spans[square - start + 1, square >> 6] |= 1 << (square & 63)
            square += 1


@compiled
def find_words(
    edges: Array, root: int, fits: Array, spans: Array, copies: Array, most: int, found: Array
) -> int:
    """Fill `found` with rows of (first square, length, letters put down), and count all, fitting or not."""
    stack = np.zeros((2 * 26 * LINE, 6 + WORDS), np.int64)
    here = np.zeros(WORDS, np.int64)
    stack[0, 0] = root
    for letter in range(1, 27):
        stack[0, 4] |= (copies[CAPITAL + letter] == 0) << letter
    stack[0, 5] = copies[BLANK_TILE]
    for word in range(WORDS):
        stack[0, 6 + word] = spans[0, word]
    top, count = 1, 0
    while top:
        top -= 1
        place, length, letters, tiles = stack[top, 0], stack[top, 1] + 1, stack[top, 2], stack[top, 3]
        spent, blanks = stack[top, 4], stack[top, 5]  # the letters with no tile left, and the blanks left
        for word in range(WORDS):
            here[word] = stack[top, 6 + word]
        usable = 0 if tiles == most else ANY_LETTER if blanks else ~spent
        while place:
            edge = edges[place]
            letter = edge & LETTER
            place = 0 if edge & IS_LAST else place + 1
            for is_placed in range(1 + (usable >> letter & 1)):
                anywhere = 0
                for word in range(WORDS):
                    anywhere |= here[word] & fits[is_placed, letter, word]
                if not anywhere:
                    continue
                longer = letters | is_placed * (CAPITAL + letter) << 8 * tiles
                for word in range(WORDS if edge & IS_WORD else 0):
                    ends = here[word] & fits[is_placed, letter, word] & spans[length, word]
                    while ends:
                        if count < len(found):
                            found[count, 0] = 64 * word + _bit_count(~ends & (ends - 1)) - length + 1
                            found[count, 1], found[count, 2] = length, longer
                        count += 1
                        ends &= ends - 1
                if edge >> TARGET:
                    left = copies[CAPITAL + letter]
                    for tile in range(tiles + 1):
                        left -= longer >> 8 * tile & LETTER == letter
                    stack[top, 0], stack[top, 1], stack[top, 2] = edge >> TARGET, length, longer
                    stack[top, 3], stack[top, 4] = tiles + is_placed, spent | (left <= 0) << letter
                    stack[top, 5] = blanks - (is_placed & spent >> letter)
                    for word in range(WORDS):
                        stack[top, 6 + word] = (here[word] & fits[is_placed, letter, word]) << 1
                    top += 1
    return count


@compiled
def _deal_blanks(letters: int, blanks: int, first: Array, lowest: Array, rank: Array, deals: Array) -> int:
    """Fill `deals` with each way to make the letters: the blanks' places, their count, and the other tiles."""
    tiles, order = 0, 0  # the places in alphabetical order, four bits each
    while letters >> 8 * tiles:
        before = 0
        for other in range(tiles):
            before += 4 * (letters >> 8 * other & 255 < letters >> 8 * tiles & 255)
        order = (order >> before << 4 | tiles) << before | order & (1 << before) - 1
        tiles += 1
    old, count = tiles % 2 * MOST_DEALS, 1  # the halves of `deals` take turns, and the first is last
    deals[old, 0] = deals[old, 1] = deals[old, 2] = 0
    for step in range(tiles):
        place = order >> 4 * step & 7
        tile, new = rank[letters >> 8 * place & 255], MOST_DEALS - old
        for deal in range(old, old + count):
            places, used, hand = deals[deal, 0], deals[deal, 1], deals[deal, 2]
            if tile >= lowest[hand]:
                deals[new, 0], deals[new, 1], deals[new, 2] = places, used, first[hand] + tile
                new += 1
            if used < blanks:
                deals[new, 0], deals[new, 1], deals[new, 2] = places | 1 << place, used + 1, hand
                new += 1
        old = MOST_DEALS - old
        count = new - old
    return count


@compiled
def score_words(
    found: Array,
    board: tuple[Array, Array, Array, Array, Array, Array],
    hands: tuple[Array, Array, Array, Array],
    moves: tuple[Array, Array, Array, Array],
) -> int:
    """Turn each word into a move for each way to deal blanks into it, and count the moves."""
    grid, cross, letter_bonus, word_bonus, points, tile_bonus = board
    first, lowest, rank, blocks = hands
    blanks = len(blocks) - 1
    move_square, move_letters, move_hand, move_score = moves
    deals, worth = np.zeros((2 * MOST_DEALS, 3), np.int64), np.zeros((8, 2), np.int64)
    count, dealt, deal_count = 0, 0, 0
    for row in range(len(found)):
        start, letters = found[row, 0], found[row, 2]
        tiles, main, factor, crossing, is_crossed = 0, 0, 1, 0, False
        for square in range(start, start + found[row, 1]):
            if grid[square] > CAPITAL:
                main += points[grid[square]]
                continue
            value = points[letters >> 8 * tiles & 255] * letter_bonus[square]
            is_crossed = cross[square] != NO_CROSS_WORD
            main, factor = main + value, factor * word_bonus[square]
            crossing += is_crossed * (cross[square] + value) * word_bonus[square]
            worth[tiles, 0], worth[tiles, 1] = value, is_crossed * value * word_bonus[square]
            tiles += 1
        if tiles == 1 and is_crossed and start >= DOWN:  # the same move was found across
            continue
        if letters != dealt:
            dealt, deal_count = letters, _deal_blanks(letters, blanks, first, lowest, rank, deals)
        for deal in range(deal_count):
            places, used = deals[deal, 0], deals[deal, 1]
            shown, total = letters, main * factor + crossing + tile_bonus[tiles]
            while places:
                place = _bit_count(~places & (places - 1))
                shown |= BLANKED << 8 * place
                total -= worth[place, 0] * factor + worth[place, 1]
                places &= places - 1
            move_square[count], move_letters[count], move_score[count] = start, shown, total
            move_hand[count] = deals[deal, 2] - blocks[0, tiles - used] + blocks[used, tiles - used]
            count += 1
    return count
