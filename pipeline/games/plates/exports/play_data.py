"""What the site needs beyond the bundle: routes and drivers, and what hints and drivers know of each word."""

from itertools import pairwise
from math import log
from statistics import fmean

from pipeline.exporting import FORMAT_VERSION
from pipeline.games.plates.accepted import answer_words
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.play.config import PlayRules
from pipeline.languages.scoring import lemma_chain
from pipeline.lexicon.lookup import hintable_sql
from pipeline.store.query import Row, Tables

BAND_GROWTH = 1.15  # a word's exact rank would cost four times the bytes

# An easy plate whose letters stand apart in an everyday word, as that shows the rule best.
_SAMPLE = """
    SELECT puzzle, easiest_word, best_word FROM puzzles WHERE is_drawable
    ORDER BY easiest_word = best_word, contains(easiest_word, lower(puzzle)), length(best_word) > 12,
        length(easiest_word) > 6, difficulty, puzzle
    LIMIT 1"""


def play_data(tables: Tables) -> Row:
    """`bands` and `kin` have an entry for each of the bundle's words."""
    rules = tables.rules(PlayRules)
    words = answer_words(tables)["word"]
    bands, familiarities = _bands(tables)
    return {
        "format_version": FORMAT_VERSION,
        "build": tables.build.id,
        "seconds": {"race": rules.race_seconds, "sprint": rules.sprint_seconds},
        "is_logged": rules.log,
        "most_miles": len(tables.rules(AnswerRules).mile_thresholds) + 1,
        "routes": [
            {
                "name": route.name,
                "miles": route.miles,
                "stops": [{"name": name, "mile": mile} for name, mile in route.stops.items()],
            }
            for route in rules.routes
        ],
        "drivers": rules.drivers,
        "sample": tables.row(_SAMPLE),
        "band_familiarities": familiarities,
        "bands": [bands.get(word, -1) for word in words],
        "kin": _kin(words, tables),
    }


def _bands(tables: Tables) -> tuple[dict[str, int], list[float]]:
    """Hintable words in bands that widen from the most familiar down, and each band's mean familiarity."""
    ranked = tables.arrays(
        f"""SELECT word, familiarity FROM words WHERE {hintable_sql(tables)}
        ORDER BY familiarity DESC, frequency DESC, word"""
    )
    words, familiarity = ranked["word"].tolist(), ranked["familiarity"].tolist()
    edges = sorted(
        {0, *(int(BAND_GROWTH**step) for step in range(int(log(len(words), BAND_GROWTH)) + 1)), len(words)}
    )
    parts = [slice(start, end) for start, end in pairwise(edges)]
    bands = {word: band for band, part in enumerate(parts) for word in words[part]}
    return bands, [round(fmean(familiarity[part]), 3) for part in parts]


def _kin(words: list[str], tables: Tables) -> list[int]:
    """How far back in the list the first form of the same word stands."""
    forms = tables.arrays("SELECT word, lemma FROM words WHERE word != lemma")
    lemmas = dict(zip(forms["word"], forms["lemma"], strict=True))
    firsts: dict[str, int] = {}
    return [
        place - firsts.setdefault(lemma_chain(word, lemmas)[-1], place) for place, word in enumerate(words)
    ]
