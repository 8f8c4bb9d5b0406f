"""How people choose their moves, and which racks they come to hold."""

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.engine.leaves import Leaves
from pipeline.games.scrabble.game.rules import BLANK, TILES, face_value
from pipeline.games.scrabble.opponent.analysis import NO_MOVE, Analysis
from pipeline.games.scrabble.search.hands import Array, pack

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
    reasoned = (1 - people.score_alone) * weighing + people.score_alone * scoring
    on_average = np.average(reasoned, weights=ways * odds)
    return odds * ((1 - people.whim) * reasoned + people.whim * on_average), bool(is_explained)


def _chances(
    analysis: Analysis, racks: Array, leaves: Array, played: int, points: float, weight: float
) -> Array:
    """Each hand within a rack is one option, whose odds grow exponentially with its score and weighted leave."""
    hands, people = analysis.hands, analysis.engine.judgement.people
    best, kept = analysis.equities
    plays = np.where(analysis.scores == NO_MOVE, -np.inf, best - people.rare_word * analysis.rarities)
    worth = np.maximum(plays, np.where(analysis.can_exchange, -people.exchange, -np.inf))
    worth[0], worth[played] = -np.inf, points  # whatever its word, they found this one

    def odds(values: Array) -> Array:
        return np.asarray(np.exp((values / people.temperature).clip(-LARGEST_EXPONENT, LARGEST_EXPONENT)))

    play_odds, leave_odds = odds(worth - points), odds(weight * kept)
    bingo = play_odds[hands.find(racks)] * leave_odds[0]
    play_odds[hands.full], play_odds[played] = 0, 1
    others, missed = hands.sum_of_splits(racks, play_odds, leave_odds), people.missed_bingo
    return np.asarray(leave_odds[leaves] * ((1 - missed) / (others + bingo) + missed / others))


def _rack_odds(engine: Engine, racks: Array) -> Array:
    """How much likelier than a random draw each rack is, as part of it was chosen on earlier turns."""
    people, terms = engine.judgement.people, {}
    for tile in TILES:
        terms[tile + tile] = np.log(people.twin_tiles)
        if tile != BLANK:  # it is kept gladly, but also played soon
            terms[tile] = np.log(people.good_tile) * engine.leaves.terms.get(tile, 0)
            terms[tile] += np.log(people.tile_point) * face_value(tile, engine.rules)
    return np.asarray(np.exp(Leaves(terms).values(pack(racks)).clip(-LARGEST_EXPONENT, LARGEST_EXPONENT)))
