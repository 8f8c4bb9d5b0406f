"""Branch and bound for the fewest total guesses, compiled by numba.

A cost counts the guesses of every candidate's game, and `left` is the guesses that a game may still use.
A search under a `limit` gives the true cost if that is below the limit, and else a lower bound that is not.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import types
from numpy.typing import NDArray

from pipeline.arrays.compiled import typed
from pipeline.games.wordle.config import SEARCHED_LENGTH as LENGTH

Array = NDArray[Any]

PATTERNS = 3**LENGTH
WIN = PATTERNS - 1
NEVER = 1 << 40  # the cost of candidates that cannot all be found in time
NO_GUESS = -1
KEY, CHECK, COST, GUESS, SIZE = range(5)  # a cache entry; without a guess, its cost is only a lower bound
WAYS = 4  # the entries that a position may be cached in
EFFORT, STOP = range(2)
GROUP_SIZE, GROUP_PATTERN, GROUP_START, GROUP_COST = range(4)
PAIRWISE_MOST = 96  # up to this many candidates, comparing all pairs in vector registers beats counting
BLOCK = 256  # guesses surveyed at a time, which keeps the work in the processor's cache
SORTED_MOST = 32  # an exact search takes this many guesses by promise, and the rest as they come
PLACE_BITS = 24  # a rank ends with its guess's place in the list, so that no two are equal
PLACE_MASK = (1 << PLACE_BITS) - 1
TRIED = (1 << 63) - 1


class Game(NamedTuple):
    patterns: Array  # by answer, then guess
    letters: Array  # by place, then guess
    copies: Array  # by letter, then guess
    answer_keys: Array  # two random numbers for each answer; a set's sums are its 128-bit key
    clue_keys: Array  # one for each letter as a green in each place, and in a last row as revealed
    cache: Array
    control: Array  # the EFFORT still allowed, and whether to STOP
    width: int  # 0 for every guess
    is_hard: bool


INT, INTS, TABLE, BYTES = types.int64, types.int64[::1], types.int64[:, ::1], types.uint8[:, ::1]
SMALL_INTS = types.int32[::1]
GAME = types.NamedTuple([BYTES, BYTES, BYTES, TABLE, TABLE, TABLE, INTS, INT, types.boolean], Game)


@typed(GAME, INTS, INT, INT, INT)
def _cache_entry(game: Game, answers: Array, played: int, pattern: int, left: int) -> tuple[int, int, int]:
    """The row that holds this position, or else the one to give up for it, and the position's key.

    In hard mode each guess repeats all earlier clues, so the last turn's clues decide the legal guesses.
    """
    key, check = left, left
    for answer in answers:
        key += game.answer_keys[answer, 0]
        check += game.answer_keys[answer, 1]
    for place in range(LENGTH - 1, -1, -1):
        letter, colour = game.letters[place, played], pattern % 3
        pattern //= 3
        clue = game.clue_keys[LENGTH, letter] * (colour > 0) + game.clue_keys[place, letter] * (colour == 2)
        key += clue
        check += clue
    cache = game.cache
    smallest = first = key & (len(cache) - WAYS)
    for row in range(first, first + WAYS):
        if cache[row, KEY] == key and cache[row, CHECK] == check:
            return row, key, check
        if cache[row, SIZE] < cache[smallest, SIZE]:
            smallest = row
    return smallest, key, check


@typed(GAME, INTS, INT, INT)
def _obeying(game: Game, guesses: Array, played: int, pattern: int) -> Array:
    """The guesses that keep this turn's greens and reuse its revealed copies."""
    if pattern == 0:
        return guesses
    kept, shown = np.empty(len(guesses), np.int64), 0
    for place in range(LENGTH - 1, -1, -1):
        letter, colour = game.letters[place, played], pattern % 3
        pattern //= 3
        if colour:
            shown |= 1 << place
            needed = count = 0
            for other in range(place, LENGTH):
                needed += (shown >> other) & (game.letters[other, played] == letter)
            copies, letters = game.copies[letter], game.letters[place]
            for guess in guesses:
                kept[count] = guess
                count += (copies[guess] >= needed) & ((colour == 1) | (letters[guess] == letter))
            guesses = kept[:count]
    return guesses


@typed(GAME, INTS)
def _neatest_candidate(game: Game, answers: Array) -> tuple[int, int]:
    """The candidate that leaves the fewest others sharing a group, and how many. It looks no further than 1."""
    best, fewest = NO_GUESS, 2
    seen = np.empty(PATTERNS, np.int64)
    for pattern in range(PATTERNS):
        seen[pattern] = NO_GUESS
    for guess in answers:
        repeats = 0
        for answer in answers:
            pattern = game.patterns[answer, guess]
            repeats += seen[pattern] == guess
            seen[pattern] = guess
            if repeats == fewest:
                break
        if repeats < fewest:
            best, fewest = guess, repeats
        if fewest == 0:
            break
    return best, fewest


@typed(BYTES, INT, SMALL_INTS, SMALL_INTS)
def _count_clashes(patterns: Array, count: int, repeats: Array, pairs: Array) -> None:
    """For the first columns: add the rows that repeat an earlier one, and the pairs of rows that are equal."""
    if len(patterns) <= PAIRWISE_MOST:
        alike = np.zeros(BLOCK, np.uint8)
        for row in range(1, len(patterns)):
            for earlier in range(row):
                for column in range(count):
                    alike[column] += patterns[row, column] == patterns[earlier, column]
            for column in range(count):
                repeats[column] += alike[column] > 0
                pairs[column] += alike[column]
                alike[column] = 0
    else:
        sizes = np.zeros(BLOCK * PATTERNS, np.int32)
        for row in range(len(patterns)):
            for column in range(count):
                sizes[np.uint64(patterns[row, column] * BLOCK + column)] += 1
        for pattern in range(PATTERNS):
            for column in range(count):
                size = sizes[pattern * BLOCK + column]
                repeats[column] += max(size - 1, 0)
                pairs[column] += size * (size - 1) // 2


@typed(GAME, INTS, INTS)
def survey(game: Game, answers: Array, guesses: Array) -> tuple[Array, Array]:
    """For each guess, a lower bound on its cost, and its rank: the lower, the more promising.

    A group of s answers costs at least 2s - 1, so k groups cost at least 3n - k, less 1 if the guess could win.
    The survey ends with the first block that holds a perfect split.
    """
    size, end, candidate = len(answers), 0, 0
    bounds, ranks = np.empty(len(guesses), np.int64), np.empty(len(guesses), np.int64)
    patterns = np.empty((size, BLOCK), np.uint8)
    for start in range(0, len(guesses), BLOCK):
        block = guesses[start : start + BLOCK]
        count, end = len(block), start + len(block)
        for row in range(size):
            source = game.patterns[answers[row], block[0] :]
            if block[-1] - block[0] < count:  # no gaps, so the copy vectorises
                for column in range(count):
                    patterns[row, column] = source[column]
            else:
                first = block[0]
                for column in range(count):
                    patterns[row, column] = source[np.uint64(block[column] - first)]
        repeats, pairs = np.zeros(BLOCK, np.int32), np.zeros(BLOCK, np.int32)
        _count_clashes(patterns, count, repeats, pairs)
        column = 0
        while candidate < size and column < count:  # both lists rise, and every candidate is a legal guess
            if block[column] == answers[candidate]:
                repeats[column] -= 1
                candidate += 1
            column += 1
        block_bounds, block_ranks, perfect = bounds[start:end], ranks[start:end], 0
        for column in range(count):
            block_bounds[column] = 2 * size + repeats[column]
            block_ranks[column] = (
                size * (repeats[column] + 1) + pairs[column]
            ) << PLACE_BITS | start + column
            perfect += pairs[column] == 0
        if perfect:
            break
    game.control[EFFORT] -= size * end
    return bounds[:end], ranks[:end]


@typed(GAME, INTS, INT, INT, INT, INTS, TABLE, INTS)
def _split(
    game: Game, answers: Array, guess: int, left: int, most: int, members: Array, groups: Array, sizes: Array
) -> tuple[int, int]:
    """Fill `groups` with the guess's groups of three or more, smallest first, and `members` with their answers.

    Returns their number, and a lower bound on the guess's cost. No later guess makes more than `most` groups.
    """
    count, total = 0, len(answers)
    for pattern in range(PATTERNS):
        sizes[pattern] = 0
    for answer in answers:
        pattern = game.patterns[answer, guess]
        if pattern != WIN:
            sizes[pattern] += 1
            total += 2 - (sizes[pattern] == 1)
            if sizes[pattern] == 3:
                groups[count, GROUP_PATTERN] = pattern
                count += 1
            if left == 2 and sizes[pattern] == 2:
                return 0, NEVER
    for group in range(count):  # an insertion sort
        pattern, place = groups[group, GROUP_PATTERN], group
        while place and sizes[groups[place - 1, GROUP_PATTERN]] > sizes[pattern]:
            groups[place, GROUP_PATTERN] = groups[place - 1, GROUP_PATTERN]
            place -= 1
        groups[place, GROUP_PATTERN] = pattern
    start = 0
    for group in range(count):
        pattern = groups[group, GROUP_PATTERN]
        size = sizes[pattern]
        if size == len(answers) or (left == 3 and size > most):
            return 0, NEVER
        groups[group, GROUP_SIZE], groups[group, GROUP_START] = size, start
        groups[group, GROUP_COST] = 2 * size - 1 + max(size - most, 0)
        total += max(size - most, 0)
        sizes[pattern] = -1 - start  # now where its next member goes, counted downward
        start += size
    for answer in answers:
        pattern = game.patterns[answer, guess]
        if sizes[pattern] < 0:
            members[-1 - sizes[pattern]] = answer
            sizes[pattern] -= 1
    return count, total


@typed(INTS)
def _lowest(numbers: Array) -> int:
    least = TRIED
    for place in range(len(numbers)):
        least = min(least, numbers[place])
    return least


@typed(GAME, INTS, INTS, INT, INT, INT, INT, types.boolean, returns=types.UniTuple(INT, 2))
def solve(
    game: Game,
    answers: Array,
    guesses: Array,
    played: int,
    pattern: int,
    left: int,
    limit: int,
    is_quick: bool,
) -> tuple[int, int]:
    """The cost of the answers, and the guess that achieves it. A quick search settles for a lower bound.

    `guesses` were legal before `played` earned `pattern`, which is 0 when its clues bind nobody.
    """
    size = len(answers)
    if left < min(size, 2):
        return NEVER, NO_GUESS
    row, key, check = _cache_entry(game, answers, played, pattern, left)
    cache = game.cache
    if cache[row, KEY] == key and cache[row, CHECK] == check:
        cost, best = cache[row, COST], cache[row, GUESS]
        if best != NO_GUESS or cost >= limit or is_quick:
            return cost, best
    else:
        best, repeats = _neatest_candidate(game, answers)
        if repeats == 0 or (repeats == 1 and left > 2):
            return 2 * size - 1 + repeats, best
        cost = 2 * size
        if cost >= limit:
            return cost, NO_GUESS
    if game.control[EFFORT] < 0 or game.control[STOP]:
        return NEVER, NO_GUESS

    guesses = _obeying(game, guesses, played, pattern)
    bounds, ranks = survey(game, answers, guesses)
    least = _lowest(bounds)
    cost, best = max(cost, least), NO_GUESS
    if cost < limit and not is_quick:
        floor, cost, most = cost, NEVER, 3 * size - least
        members, groups = np.empty(size, np.int64), np.empty((size, 4), np.int64)
        sizes = np.empty(PATTERNS, np.int64)
        count = min(game.width or len(ranks), len(ranks))
        is_exact = count == len(ranks)
        for turn in range(count + SORTED_MOST if is_exact else count):
            rank = ranks[turn - SORTED_MOST] if is_exact and turn >= SORTED_MOST else _lowest(ranks)
            if rank == TRIED:
                continue
            place = rank & PLACE_MASK
            guess, total, group_count, ranks[place] = guesses[place], bounds[place], 0, TRIED
            if total < limit:
                group_count, total = _split(game, answers, guess, left, most, members, groups, sizes)
            for step in range(2 * group_count):  # bound every group, then solve each
                if total >= limit:
                    break
                is_bounding = step < group_count
                group = groups[step % group_count]
                total -= group[GROUP_COST]
                found, _ = solve(
                    game,
                    members[group[GROUP_START] : group[GROUP_START] + group[GROUP_SIZE]],
                    guesses,
                    guess,
                    group[GROUP_PATTERN] * game.is_hard,
                    left - 1,
                    limit - total,
                    is_bounding,
                )
                group[GROUP_COST] = max(group[GROUP_COST], found)
                total += group[GROUP_COST]
            cost = min(cost, total)
            if total < limit:
                best, limit = guess, total
                if total == floor:
                    break
        cost = max(cost, floor)
        row, key, check = _cache_entry(game, answers, played, pattern, left)
    entry = cache[row]
    entry[KEY], entry[CHECK], entry[COST], entry[GUESS], entry[SIZE] = key, check, cost, best, size
    return cost, best
