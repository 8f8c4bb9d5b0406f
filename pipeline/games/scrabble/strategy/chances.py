"""The chance of winning, with a tie as half. Each function takes numbers or arrays."""

from typing import Any

import numpy as np

# Learned from 6,000 games of self-play on the default words, by `fit` in benchmarks/scrabble/chances.py.
# To be on turn is worth TEMPO points, and a lead counts for more as the tiles run out.
TEMPO, SCALE = 20.0, 6.3
# How far an endgame's true value lies from a guess at it, as the scale of a logistic curve. In the same benchmark,
# playouts miss the values of 62 tournament endgames by 8.3 points (root mean square), which is a scale of 4.6.
ENDGAME_DOUBT = 5.0


def chance_to_move(spread: Any, unseen: Any) -> Any:
    """For the player to move, who leads by `spread` and cannot see so many tiles.

    >>> [round(float(chance_to_move(40, unseen)), 2) for unseen in (90, 10)]
    [0.73, 0.95]
    """
    return _logistic((spread + TEMPO) / (SCALE * np.sqrt(unseen)))


def chance_after_move(spread: Any, unseen: Any) -> Any:
    """For the player who has just moved and drawn."""
    return 1 - chance_to_move(-spread, unseen)


def chance_at_end(spread: Any, is_exact: Any) -> Any:
    """From the final spread, or a guess at it."""
    return np.where(is_exact, (1 + np.sign(spread)) / 2, _logistic(spread / ENDGAME_DOUBT))


def _logistic(odds: Any) -> Any:
    return (1 + np.tanh(odds / 2)) / 2
