"""A build's Scrabble tables, loaded for play."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.config import Judgement, Rules
from pipeline.games.scrabble.engine.leaves import Leaves
from pipeline.games.scrabble.engine.vocabulary import Vocabulary
from pipeline.games.scrabble.game.rules import (
    STUCK_TILE_SWING,
    TILES,
    Board,
    Move,
    empty_board,
    face_value,
    words_formed,
)
from pipeline.games.scrabble.search.anagrams import Anagrams, file_anagrams
from pipeline.games.scrabble.search.generator import Generator
from pipeline.games.scrabble.search.hands import Array, Hands
from pipeline.store.query import Tables


@dataclass(frozen=True, eq=False)
class Engine:
    rules: Rules
    judgement: Judgement
    generator: Generator
    leaves: Leaves
    vocabulary: Vocabulary

    @classmethod
    def load(cls, tables: Tables, rules: Rules, judgement: Judgement) -> Engine:
        graph = tables.arrays("FROM _scrabble_graph ORDER BY node, letter")
        if not len(graph["node"]):
            raise LexmillError("Scrabble has no words. Run `lexmill build --words scrabble=FILE` with some.")
        terms = {row["term"]: row["value"] for row in tables.rows("FROM _scrabble_leaves")}
        engine = cls(rules, judgement, Generator(graph, rules), Leaves(terms), Vocabulary.load(tables))
        engine._warm_up()
        return engine

    def _warm_up(self) -> None:
        """Run every compiled loop once, so that all compile in the first call, and none inside a time budget."""
        hands = Hands("AB", 2)
        self.generator.moves(empty_board(self.rules), hands)
        values = self.leaves.values(hands.packed)
        hands.best_split(hands.tiles(2).copy(), values, values)
        for kind in ("int32", "int64"):
            hands.best_within(values.astype(kind))

    @cached_property
    def anagrams(self) -> Anagrams:
        return file_anagrams(self.vocabulary.words)

    def with_leaves(self, leaves: Leaves) -> Engine:
        return replace(self, leaves=leaves)

    def kept_values(self, hands: Hands, bag: int, other_tiles: str) -> Array:
        """What keeping each hand is worth. Once the bag is empty, that is the count at the end of the game."""
        leaves = self.leaves
        if not bag:
            leaves = Leaves({tile: -STUCK_TILE_SWING * face_value(tile, self.rules) for tile in TILES})
        values = leaves.values(hands.packed)
        values[0] = 0 if bag else STUCK_TILE_SWING * face_value(other_tiles, self.rules)
        return values

    def is_clean(self, board: Board, move: Move) -> bool:
        return self.vocabulary.are_clean("".join(word.values()) for word in words_formed(board, move))
