"""Miles from a score, for whatever plays without the table of answers.

Within a puzzle, miles rise with the score. So the least score that travels 2 miles or more, then 3 and so
on, gives the miles of any answer.
"""

from bisect import bisect_right
from collections.abc import Sequence

from pipeline.games.plates.config import AnswerRules
from pipeline.store.query import Tables

_LADDERS = """
    WITH least AS (SELECT puzzle, miles, min(score) AS score FROM answers GROUP BY ALL),
    steps AS (
        SELECT puzzle, step, min(score) AS score
        FROM least JOIN range(2, $1 + 2) AS each(step) ON miles >= step GROUP BY ALL
    )
    SELECT puzzle, coalesce(scores, []) AS scores
    FROM puzzles
    LEFT JOIN (SELECT puzzle, list(score ORDER BY step) AS scores FROM steps GROUP BY ALL) USING (puzzle)"""


def ladders(tables: Tables) -> dict[str, list[float]]:
    """Each puzzle's least scores for 2 miles, 3 miles and so on."""
    rows = tables.rows(_LADDERS, len(tables.rules(AnswerRules).mile_thresholds))
    return {row["puzzle"]: row["scores"] for row in rows}


def miles_for(score: float, ladder: Sequence[float]) -> int:
    """
    >>> [miles_for(score, [5, 7, 7]) for score in (4, 5, 8)]
    [1, 2, 4]
    """
    return 1 + bisect_right(ladder, score)
