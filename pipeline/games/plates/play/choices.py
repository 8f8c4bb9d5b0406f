"""What the first screen of a game shows, on the server's page and on the static site."""

from dataclasses import dataclass

from pipeline.games.plates.play.config import PlayRules, Route
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Row, Tables

# An easy plate whose letters stand apart in a short everyday word shows the rule best.
_EXAMPLE = """
    SELECT puzzle, easiest_word, best_word FROM puzzles JOIN words ON word = best_word WHERE is_drawable
    ORDER BY easiest_word = best_word, contains(easiest_word, translate(puzzle, ?, ?)), form != 'base',
        length(best_word) > 12, length(easiest_word) > 6, difficulty, puzzle
    LIMIT 1"""


@dataclass
class Stop:
    name: str
    mile: int


@dataclass
class RouteView:
    name: str
    miles: int
    stops: list[Stop]


def route_view(route: Route) -> RouteView:
    return RouteView(route.name, route.miles, [Stop(name, mile) for name, mile in route.stops.items()])


def choices(rules: PlayRules) -> Row:
    return {"seconds": rules.time_limits, "routes": [route_view(route) for route in rules.routes]}


def example(tables: Tables) -> Row | None:
    """A plate with its easiest answer, and with its best if that goes further. None if no plate is drawable."""
    alphabet = tables.rules(Language).alphabet
    if not (row := tables.row(_EXAMPLE, alphabet.upper(alphabet.letters), alphabet.letters)):
        return None
    words = tables.column(
        """SELECT first(word ORDER BY word != $2) FROM answers WHERE puzzle = $1 AND word IN ($2, $3)
        GROUP BY miles ORDER BY miles""",
        *row.values(),
    )
    shown = spellings(tables, words)
    return {
        "plate": row["puzzle"],
        "words": [{"word": word, "spelling": shown.get(word, word)} for word in words],
    }
