"""Games played on from a position by best moves alone, on every core."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.rules import Move, Position
from pipeline.games.scrabble.search import greedy
from pipeline.games.scrabble.search.cells import free_cells, moved_tiles, standing_tiles
from pipeline.games.scrabble.search.hands import Array, codes

# Each thread of the pre-endgame solver fills about 100 MB of tables.
THREADS = min(os.cpu_count() or 1, 4)


class FirstMove(NamedTuple):
    move: Move
    exchanged: str = ""
    score: int = 0


class Playouts:
    def __init__(
        self, engine: Engine, position: Position, scoreless: int = 0, threads: int = THREADS
    ) -> None:
        self._anagrams, self._scoreless = engine.anagrams, scoreless
        self._rack = codes(position.rack).astype(np.int64)
        self._states = np.zeros(threads, greedy.STATE)
        states, generator, rules, leaves = self._states, engine.generator, engine.rules, engine.leaves
        states["points"] = generator.points
        states["tile_bonus"][:, : rules.rack_size + 1] = generator.tile_bonus
        states["letter_bonus"], states["word_bonus"] = generator.letter_bonus, generator.word_bonus
        states["rack_size"], states["scoreless_turns"] = rules.rack_size, rules.scoreless_turns
        states["pairs"], states["balance"], states["steps"] = leaves.pairs, leaves.balance, leaves.steps
        states["cells"] = free_cells(generator, position.board)
        greedy.put(states[0], *self._anagrams, standing_tiles(position.board))
        states["first_cells"] = states["cells"][0]

    def after(self, moves: Sequence[FirstMove], bags: Array, plies: int) -> Array:
        """An `OUTCOME` for each of our moves and each bag, whatever the count of threads.

        A bag is a row of the unseen tiles' codes. We draw from its front, and the opponent's rack and draws come
        from its back. Once it is empty, a game goes on past `plies` to its end.
        """
        outcomes = np.empty((len(moves), len(bags)), greedy.OUTCOME)
        tiles = np.array([moved_tiles(move, exchanged) for move, exchanged, _ in moves], np.int64)
        cuts = np.linspace(0, len(bags), len(self._states) + 1).astype(int)

        def play(state: Any, share: slice) -> None:
            for move, (*_, score), row in zip(tiles, moves, outcomes, strict=True):
                scoreless = 0 if score else self._scoreless + 1
                greedy.play_out(
                    state, *self._anagrams, self._rack, move, bags[share], scoreless, plies, row[share]
                )
                row["gain"][share] += score

        with ThreadPoolExecutor(len(self._states)) as pool:
            list(pool.map(play, self._states, map(slice, cuts, cuts[1:])))
        return outcomes
