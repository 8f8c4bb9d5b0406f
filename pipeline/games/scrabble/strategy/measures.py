"""From a choice to its playouts, and from their outcomes back to what the choice is worth."""

import numpy as np

from pipeline.games.scrabble.game.rules import without
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.search.greedy import STALLED, WENT_OUT
from pipeline.games.scrabble.search.hands import Array
from pipeline.games.scrabble.search.playouts import FirstMove
from pipeline.games.scrabble.strategy.chances import chance_after_move, chance_at_end
from pipeline.games.scrabble.strategy.choices import Choice

CHANCE, VALUE, REPLY = range(3)


def as_played(choice: Choice, situation: Situation) -> FirstMove:
    exchanged = "" if choice.move else without(situation.position.rack, choice.leave)
    return FirstMove(choice.move, exchanged, choice.score)


def as_measured(choice: Choice, means: Array, situation: Situation) -> Choice:
    """The leave is worth all that follows their reply."""
    chance, value, reply = means.tolist()
    return choice._replace(
        leave_value=value - choice.score + reply,
        expected_reply=reply,
        win_chance=None if situation.scores is None else chance,
    )


def measures(outcomes: Array, spread: int) -> Array:
    """For each move and draw: its CHANCE, VALUE and REPLY."""
    values, unseen_tiles = outcomes["gain"] + outcomes["leaves"], outcomes["unseen"]
    chances = np.where(
        unseen_tiles > WENT_OUT,
        chance_after_move(spread + values, unseen_tiles.clip(1)),
        chance_at_end(spread + values, unseen_tiles == STALLED),
    )
    return np.stack((chances, values, outcomes["reply"]), axis=-1)
