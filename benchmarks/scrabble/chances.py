"""Learning the winning chance in self-play, and checking it on people's games."""

from pathlib import Path

import numpy as np

from benchmarks.harness import Bench
from benchmarks.scrabble.common import rows_of
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.rules import Position, empty_board, unseen
from pipeline.games.scrabble.game.sources import our_turn
from pipeline.games.scrabble.search.greedy import WENT_OUT
from pipeline.games.scrabble.search.hands import Array, codes
from pipeline.games.scrabble.search.playouts import THREADS, FirstMove, Playouts
from pipeline.games.scrabble.strategy.chances import SCALE, TEMPO, chance_to_move

GAMES = 6000
STRIDE = 5  # each game gives every fifth turn, since turns that are close together say the same
LONGEST_GAME = 40
NEWTON_STEPS = 10


class SelfPlay:
    """Seeded games between two players of the best score plus leave. Player 0 begins with a pass."""

    def __init__(self, engine: Engine, games: int, seed: int = 0, threads: int = THREADS) -> None:
        start = Position(empty_board(engine.rules), "")
        tiles = np.tile(codes(unseen(start, engine.rules)), (games, 1))
        self._bags = np.random.default_rng(seed).permuted(tiles, axis=1)
        self._playouts = Playouts(engine, start, threads=threads)

    def after(self, plies: int) -> Array:
        return np.asarray(self._playouts.after([FirstMove({})], self._bags, plies)[0])

    def ends(self) -> Array:
        return self.after(1000)


def fit(engine: Engine) -> tuple[float, float]:
    """The tempo and the scale, by logistic regression of the result on 1 / √unseen and spread / √unseen."""
    turns = []
    for first in range(STRIDE):
        games = SelfPlay(engine, GAMES // STRIDE, seed=first)
        final = games.ends()["gain"]
        for ply in range(first, LONGEST_GAME, STRIDE):
            now, side = games.after(ply), 1 if ply % 2 else -1  # player 0 moves after each odd ply
            columns = side * now["gain"], now["unseen"], (1 + np.sign(side * final)) / 2
            turns.append(np.stack(columns)[:, now["unseen"] > WENT_OUT])
            if not turns[-1].size:
                break
    spread, tiles, won = np.hstack(turns)
    features, weights = np.stack((np.ones_like(spread), spread)) / np.sqrt(tiles), np.zeros(2)
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-weights @ features))
        weights += np.linalg.solve(features * chance * (1 - chance) @ features.T, features @ (won - chance))
    return weights[0] / weights[1], 1 / weights[1]


def refit(bench: Bench, engine: Engine) -> None:
    tempo, scale = fit(engine)
    bench.report(f"the worth of the turn, in {GAMES:,} games of self-play", tempo, "", "TEMPO", TEMPO)
    bench.report("the scale of a lead, likewise", scale, "", "SCALE", SCALE)


def check(bench: Bench, folder: Path, engine: Engine) -> None:
    rows = rows_of(folder / "outcomes.tsv")
    spread, tiles, won = (
        np.array([float(row[name]) for row in rows]) for name in ("spread", "unseen", "won")
    )
    reference = 1 / (1 + np.exp(-(spread + 17.1) / (8.4 * np.sqrt(tiles))))  # a fit to MAGPIE's table
    ours, theirs = (np.mean((chance - won) ** 2) for chance in (chance_to_move(spread, tiles), reference))
    bench.report(f"Brier score, {len(rows):,} turns by people", ours, "", "MAGPIE's table", theirs)
    bench.report("its excess over that", ours - theirs, "", at_most=0.003)
    errors = [_guess(engine, row["cgp"]) - int(row["value"]) for row in rows_of(folder / "endgames.tsv")]
    bench.report("a playout's error in an endgame, root mean square", np.sqrt(np.mean(np.square(errors))), "")


def _guess(engine: Engine, cgp: str) -> float:
    """What the player to move gains by best moves alone, as the other player sees it after a pass."""
    situation = our_turn(cgp, engine.rules)
    games = Playouts(engine, situation.position._replace(rack=situation.their_rack), threads=1)
    return -float(games.after([FirstMove({})], np.array([codes(situation.position.rack)]), 0)["gain"][0, 0])
