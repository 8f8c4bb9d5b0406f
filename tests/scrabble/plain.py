"""Scrabble by brute force, on a small board with few tiles. It shares no code with the search."""

from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np

from pipeline.config import Config
from pipeline.games.scrabble.config import Judgement, Rules
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.engine.leaves import Leaves
from pipeline.games.scrabble.engine.vocabulary import SPELLING, Vocabulary
from pipeline.games.scrabble.game.rules import Position
from pipeline.games.scrabble.search.generator import Generator
from pipeline.games.scrabble.search.graph import word_graph

LETTERS = "ABEST"
POINTS = {"A": 1, "B": 3, "E": 1, "S": 2, "T": 5}
COUNTS = {"A": 4, "B": 2, "E": 4, "S": 3, "T": 1}
SMALL = {
    "board": ["T.d..tT", ".D...d.", "d.t.D..", "...D..d", ".t..d..", "..D..D.", "T..t..T"],  # not symmetrical
    "counts": [COUNTS.get(chr(65 + place), 0) for place in range(26)],
    "points": [POINTS.get(chr(65 + place), 0) for place in range(26)],
    "rack_size": 4,
    "bingo_bonus": 20,
}
TERMS = {"?": 9, "S": 4, "B": -2, "AA": -3, "ES": 1.5, "??": -4, "1v1c": 1, "2v0c": -2.5}
STANDARD = Config({}).section(Rules)
EMPTY_BOARD = "/".join(["15"] * 15)


def cgp(rack, **rows):
    """`cgp("ABC", r8="7CAT5")`"""
    return "/".join(rows.get(f"r{number}", "15") for number in range(1, 16)) + f" {rack}/ 0/0 0"


def engine_for(words, terms=TERMS, **settings):
    config = Config({"scrabble": settings})
    rules, rows = config.section(Rules), np.array(word_graph(sorted(word.lower() for word in words)))
    graph = dict(zip(("node", "letter", "target", "is_word"), rows.T, strict=True))
    listed = sorted(word.lower() for word in words)
    vocabulary = Vocabulary(np.array(listed, SPELLING), np.array(list(map(familiarity, listed))), frozenset())
    return Engine(rules, config.section(Judgement), Generator(graph, rules), Leaves(terms), vocabulary)


def familiarity(word):
    return Random(word.lower()).random()


def tiles_of(letters):
    return "".join(sorted(letter if letter.isupper() else "?" for letter in letters if letter != "."))


def less(tiles, taken):
    for tile in taken:
        tiles = tiles.replace(tile, "", 1)
    return "".join(sorted(tiles))


def leave_value(leave, terms=TERMS):
    vowels, blanks = sum(tile in "AEIOU" for tile in leave), leave.count("?")
    pairs = ["".join(pair) for pair in combinations(sorted(leave), 2)]
    return sum(terms.get(term, 0) for term in [*leave, *pairs, f"{vowels}v{len(leave) - vowels - blanks}c"])


def all_moves(words, board, tiles, rules):
    """{placement: score}, by trying every word on every square, with blanks in every set of places."""
    standing = {(r, c): mark for r, row in enumerate(board) for c, mark in enumerate(row) if mark != "."}
    side, moves = len(board), {}
    for word, row, column, (down, across) in product(words, range(side), range(side), ((0, 1), (1, 0))):
        squares = [(row + down * step, column + across * step) for step in range(len(word))]
        new = {at: letter for at, letter in zip(squares, word, strict=True) if at not in standing}
        if max(squares[-1]) >= side or not 0 < len(new) <= rules.rack_size:
            continue
        runs = _runs(standing | new, new)
        is_joined = any(set(run) - set(new) for run in runs) or (side // 2, side // 2) in new
        if is_joined and all("".join((standing | new)[at] for at in run).upper() in words for run in runs):
            for count in range(tiles.count("?") + 1):
                for blanks in combinations(new, count):
                    move = {at: letter.lower() if at in blanks else letter for at, letter in new.items()}
                    if runs and not less(tiles_of(move.values()), tiles):
                        moves[frozenset(move.items())] = _score(standing, move, runs, rules)
    return moves


def _runs(filled, new):
    runs = set()
    for (row, column), (down, across) in product(new, ((0, 1), (1, 0))):
        low = high = 0
        while (row + (low - 1) * down, column + (low - 1) * across) in filled:
            low -= 1
        while (row + (high + 1) * down, column + (high + 1) * across) in filled:
            high += 1
        runs.add(tuple((row + step * down, column + step * across) for step in range(low, high + 1)))
    return [run for run in runs if len(run) > 1]


def _score(standing, move, runs, rules):
    total = rules.bingo_bonus * (len(move) == rules.rack_size)
    for run in runs:
        marks = [rules.board[r][c] if (r, c) in move else "." for r, c in run]
        letters = [(standing | move)[at] for at in run]
        values = [rules.points[ord(letter) - 65] if letter.isupper() else 0 for letter in letters]
        points = sum(value * {"d": 2, "t": 3}.get(mark, 1) for value, mark in zip(values, marks, strict=True))
        total += points * 2 ** marks.count("D") * 3 ** marks.count("T")
    return total


def placed(board, move):
    return tuple(
        "".join(dict(move).get((r, c), mark) for c, mark in enumerate(row)) for r, row in enumerate(board)
    )


class Scene:
    """A random lexicon, and a position after a few random moves, some of them with words outside it."""

    def __init__(self, seed, turns=None, **settings):
        random = Random(seed)
        spelled = [
            "".join(random.choices(LETTERS, k=random.choice((2, 2, 3, 3, 4, 5, 6)))) for _ in range(50)
        ]
        self.words = set(spelled[:40])
        self.engine = engine_for(self.words, **SMALL | settings)
        self.rules = self.engine.rules
        board, tiles = ("." * 7,) * 7, "??" + "".join(Counter(COUNTS).elements())
        for _ in range(random.randrange(4) if turns is None else turns):
            if moves := all_moves(set(spelled), board, "".join(random.sample(tiles, 4)), self.rules):
                move = random.choice(sorted(map(sorted, moves)))
                board, tiles = placed(board, move), less(tiles, tiles_of(dict(move).values()))
        rack = "".join(sorted(random.sample(tiles, min(4, len(tiles) - 1))))
        self.position, self.pool, self.random = Position(board, rack), less(tiles, rack), random

    def moves(self, tiles, board=None):
        return all_moves(self.words, board or self.position.board, tiles, self.rules)

    def draws(self, pool=None, size=4):
        """Each rack, with the number of ways to draw it."""
        pool = self.pool if pool is None else pool
        return Counter(map("".join, combinations(pool, min(size, len(pool)))))

    def scores_by_hand(self, pool, board=None):
        best = {}
        for move, score in self.moves(pool, board).items():
            hand = tiles_of(dict(move).values())
            best[hand] = max(score, best.get(hand, 0))
        return best


def top_score(scores_by_hand, rack):
    return max((score for hand, score in scores_by_hand.items() if not less(hand, rack)), default=0)


def face(tiles):
    return sum(POINTS.get(tile, 0) for tile in tiles)
