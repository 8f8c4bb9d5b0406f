"""The exact winning chances of plays that empty the bag.

Each play and draw is an endgame, of which we ask only whether it is won, tied or lost. A play is given up as soon as
too many of its draws are lost. Each pass tries twice as many plays, and gives the likeliest ones the most nodes. So a
hard search never holds up the easy ones, and the best plays soon set a bar for the rest.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.rules import bag_size, face_value, unseen, without
from pipeline.games.scrabble.game.situations import Situation, is_last_scoreless_turn
from pipeline.games.scrabble.search import negamax
from pipeline.games.scrabble.search.cells import moved_tiles
from pipeline.games.scrabble.search.hands import Array, codes, packed
from pipeline.games.scrabble.search.memory import Memory
from pipeline.games.scrabble.search.playouts import THREADS, Playouts
from pipeline.games.scrabble.strategy.choices import Choice, choices
from pipeline.games.scrabble.strategy.measures import CHANCE, VALUE, as_measured, as_played, measures

LOSS, TIE, WIN = range(3)  # in halves of a game
# The longest search takes about a tenth of a second, so the clock is heard. The next one carries on from it.
FIRST_NODES, MOST_NODES = 150, 9600
BATCH = 64


class PreEndgame:
    """Results are in arrays with a row for each play, best spread first, and a column for each draw."""

    def __init__(
        self, engine: Engine, situation: Situation, is_shown: Callable[[Choice], bool], deadline: float
    ) -> None:
        self._engine, self._situation, self._deadline = engine, situation, deadline
        pool = unseen(situation.position, engine.rules)
        self._bag = bag_size(pool, engine.rules)
        draws = Counter(map("".join, combinations(pool, self._bag)))
        self._draws, self._ways = list(draws), np.array(list(draws.values()))
        self._their_racks = [without(pool, draw) for draw in draws]
        self.others: list[Choice] = []  # the plays that leave a tile in the bag
        self._is_listed_whole = True
        tried = sorted(self._played_out(), key=lambda pair: -pair[1][:, VALUE] @ self._ways)
        self._plays = [play for play, _ in tried]
        self._measures = np.array([rows for _, rows in tried]).reshape(len(tried), len(draws), 3)
        self._is_shown = np.array(list(map(is_shown, self._plays)), bool)
        self._results = np.full((len(tried), len(draws)), LOSS)  # until they are proven
        self._is_proven = np.zeros(self._results.shape, bool)
        # Chances as whole numbers, in which the better spread breaks a tie.
        self._rank = np.arange(len(tried))[::-1]
        self._lowest = self._rank.copy()

    def solve(self, count: int, threads: int = THREADS) -> None:
        """Prove which play is best, and then which are the best `count`, as far as time allows."""
        order = np.argsort(-self._chances(), kind="stable")
        with ThreadPoolExecutor(threads) as pool:
            try:
                list(pool.map(lambda first: self._work(order[first::threads], count), range(threads)))
            finally:
                self._deadline = 0  # after Ctrl-C, the threads must stop too

    def ranked(self) -> Iterator[Choice]:
        chances = self._chances()
        for row in np.argsort(-chances, kind="stable"):
            means = self._ways @ self._measures[row] / self._ways.sum()
            means[CHANCE] = chances[row]
            won, tied = (
                tuple(np.array(self._draws)[self._is_proven[row] & (self._results[row] == result)].tolist())
                for result in (WIN, TIE)
            )
            yield as_measured(self._plays[row], means, self._situation)._replace(
                is_exact=bool(self._is_proven[row].all()), winning_draws=won, tying_draws=tied
            )

    def is_settled(self, count: int) -> bool:
        """Whether the best `count` of all plays are known, with their exact chances."""
        unsettled = self._open(np.arange(len(self._plays)), count)
        return self._is_listed_whole and not self.others and not len(unsettled)

    def _played_out(self) -> Iterator[tuple[Choice, Array]]:
        """A first guess at each play, from best moves alone. That may take half of the time."""
        situation, halfway = self._situation, (time.monotonic() + self._deadline) / 2
        games = Playouts(self._engine, situation.position, situation.scoreless)
        bags = np.array(
            [codes(draw + rack) for draw, rack in zip(self._draws, self._their_racks, strict=True)]
        )
        remaining = choices(self._engine, situation.position)
        while batch := list(islice(remaining, BATCH)):
            self.others += [each for each in batch if 0 < len(each.move) < self._bag]
            plays = [
                each for each in batch if len(each.move) >= self._bag or (not each.move and self._ends(each))
            ]
            outcomes = games.after([as_played(play, situation) for play in plays], bags, 0)
            yield from zip(plays, measures(outcomes, situation.spread), strict=True)
            if time.monotonic() > halfway:
                self._is_listed_whole = next(remaining, None) is None
                break

    def _ends(self, choice: Choice) -> bool:
        return not choice.score and is_last_scoreless_turn(self._situation, self._engine.rules)

    def _chances(self) -> Array:
        chances = np.where(self._is_proven, self._results / WIN, self._measures[:, :, CHANCE])
        return np.asarray(chances @ self._ways / self._ways.sum())

    def _work(self, rows: Array, count: int) -> None:
        memory = Memory(self._engine.generator)
        memory.set_board(self._situation.position.board)
        for wanted in (1, count):
            width = 1
            while len(unsettled := self._open(rows, wanted)):
                likeliest = unsettled[np.argsort(-self._chances()[unsettled], kind="stable")][:width]
                for place, row in enumerate(likeliest.tolist(), 1):
                    if time.monotonic() >= self._deadline:
                        return
                    self._try(memory, row, self._bar(wanted), min(FIRST_NODES * width // place, MOST_NODES))
                width = min(2 * width, MOST_NODES * len(rows))

    def _open(self, rows: Array, wanted: int) -> Array:
        """Those that are unproven, and might yet be among the best `wanted`."""
        is_open = self._highest(rows) >= self._bar(wanted)
        return np.asarray(rows[is_open & ~self._is_proven[rows].all(axis=1)])

    def _highest(self, rows: Array | int) -> Array:
        halves = np.where(self._is_proven[rows], self._results[rows], WIN) @ self._ways
        return np.asarray(halves * len(self._rank) + self._rank[rows])

    def _bar(self, wanted: int) -> int:
        """What so many plays are proven to reach."""
        shown = self._lowest[self._is_shown]
        return int(np.partition(shown, -wanted)[-wanted]) if len(shown) >= wanted else 0

    def _try(self, memory: Memory, row: int, bar: int, nodes: int) -> None:
        """Search a play's draws, the worst first, for as long as it can reach the bar."""
        highest, step = int(self._highest(row)), len(self._rank)
        for draw in np.argsort(self._measures[row, :, VALUE]).tolist():
            if highest < bar or time.monotonic() >= self._deadline:
                return
            if self._is_proven[row, draw]:
                continue
            if (result := self._search(memory, self._plays[row], draw, nodes)) is not None:
                self._results[row, draw], self._is_proven[row, draw] = result, True
                self._lowest[row] += result * self._ways[draw] * step
                highest -= (WIN - result) * self._ways[draw] * step

    def _search(self, memory: Memory, play: Choice, draw: int, nodes: int) -> int | None:
        rules, lead = self._engine.rules, self._situation.spread + play.score
        ours, theirs = play.leave + self._draws[draw] * bool(play.move), self._their_racks[draw]
        if self._ends(play):
            return TIE + int(np.sign(lead + face_value(theirs, rules) - face_value(ours, rules)))
        idle = 0 if play.score else 2 * (self._situation.scoreless + 1)
        move = np.array(moved_tiles(play.move))
        sign, is_proven = negamax.settle(
            memory.state, self._engine.generator.edges, move, packed(ours), packed(theirs), idle, lead, nodes
        )
        if memory.state.is_full:
            memory.forget_moves()
        return TIE + sign if is_proven else None
