"""How people choose their moves, and which racks they come to hold."""

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.engine.leaves import Leaves
from pipeline.games.scrabble.game.rules import BLANK, TILES, face_value
from pipeline.games.scrabble.opponent.analysis import NO_MOVE, Analysis
from pipeline.games.scrabble.search.hands import Array, pack

HEAVY_POINTS = 8  # J, Q, X and Z
LARGEST_EXPONENT = 300  # two such odds multiply and stay finite


def likelihood_of_play(
    analysis: Analysis, racks: Array, leaves: Array, ways: Array, played: int, points: float
) -> tuple[Array, bool]:
    """For each rack, in proportion, the chance that a person holds it and plays the hand `played`.

    `leaves` numbers the hand that each would keep. The flag says whether any rack explains the play.
    """
    judgement, people = analysis.engine.judgement, analysis.engine.judgement.people
    weighing, scoring = (
        _chances(analysis, racks, leaves, played, points, weight) for weight in (people.leave_weight, 0)
    )
    is_explained = max(weighing.max(), scoring.max()) > np.exp(
        -judgement.unexplained_gap / people.temperature
    )
    odds = _rack_odds(analysis.engine, racks)
    reasoned = (1 - people.score_alone) * weighing * odds / np.average(odds, weights=ways)
    reasoned += people.score_alone * scoring
    return (1 - people.whim) * reasoned + people.whim * np.average(reasoned, weights=ways), bool(is_explained)


def _chances(
    analysis: Analysis, racks: Array, leaves: Array, played: int, points: float, weight: float
) -> Array:
    """Each hand within a rack is one option, whose odds grow exponentially with its score and weighted leave."""
    people = analysis.engine.judgement.people
    best, kept = analysis.equities
    plays = np.where(analysis.scores == NO_MOVE, -np.inf, best - people.rare_word * analysis.rarities)
    worth = np.maximum(plays, np.where(analysis.can_exchange, -people.exchange, -np.inf))
    worth[0], worth[played] = -np.inf, points  # whatever its word, they found this one

    def odds(values: Array) -> Array:
        return np.asarray(np.exp((values / people.temperature).clip(-LARGEST_EXPONENT, LARGEST_EXPONENT)))

    play_odds, leave_odds = odds(worth - points), odds(weight * kept)
    return np.asarray(leave_odds[leaves] / analysis.hands.sum_of_splits(racks, play_odds, leave_odds))


def _rack_odds(engine: Engine, racks: Array) -> Array:
    """How much likelier than a random draw each rack is, as part of it was chosen on earlier turns."""
    people, terms = engine.judgement.people, {}
    for tile in TILES:
        terms[tile + tile] = np.log(people.twin_tiles)
        if tile != BLANK:  # it is kept gladly, but also played soon
            is_heavy = face_value(tile, engine.rules) >= HEAVY_POINTS
            terms[tile] = np.log(people.good_tile) * engine.leaves.terms.get(tile, 0)
            terms[tile] += np.log(people.heavy_tile) * is_heavy
    return np.asarray(np.exp(Leaves(terms).values(pack(racks)).clip(-LARGEST_EXPONENT, LARGEST_EXPONENT)))
