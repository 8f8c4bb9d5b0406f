"""What the site plays from: the bundle's part that players need, packed, and what hints know of each word."""

import hashlib
from itertools import pairwise
from math import log
from statistics import fmean

import msgspec

from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.play.choices import choices, example
from pipeline.games.plates.play.config import PlayRules
from pipeline.languages.scoring import lemma_chain
from pipeline.site.packing import coded, front_coded
from pipeline.store.query import Row, Tables

BAND_GROWTH = 1.15  # a word's exact rank would cost four times the bytes
_FROM_THE_BUNDLE = ("format_version", "language", "rules", "tiers", "not_allowed")


def site_data(bundle: Row, tables: Tables, rules: PlayRules) -> Row:
    words = [word for word, *_ in bundle["words"]]
    bands, familiarities = _bands(tables)
    scheduled = {day["puzzle"] for day in bundle["calendar"]}
    dealt = [row for row in bundle["puzzles"] if row["is_drawable"] or row["puzzle"] in scheduled]
    data = {
        **{key: bundle[key] for key in _FROM_THE_BUNDLE},
        **choices(rules),
        "drivers": rules.drivers,
        "is_logged": rules.log,
        "most_miles": len(tables.rules(AnswerRules).mile_thresholds) + 1,
        "example": example(tables),
        "best_words": {
            row["puzzle"]: row["best_word"]
            for row in dealt
            if row["puzzle"] in scheduled and row["best_word"]
        },
        "band_familiarities": familiarities,
        "puzzles": _packed_puzzles(dealt),
        "words": {
            "text": front_coded(words),
            "accents": coded(bundle["accents"]),
            "scores": coded([score for _, score, _ in bundle["words"]]),
            "bands": coded([bands.get(word, -1) for word in words]),
            "kin": coded(_kin(words, tables)),
        },
    }
    # Logs name this in place of the build's id, which would make each rebuild a new download.
    return data | {"build": f"site-{hashlib.sha256(msgspec.json.encode(data)).hexdigest()[:12]}"}


def _packed_puzzles(rows: list[Row]) -> Row:
    return {
        "text": front_coded([row["puzzle"] for row in rows]),
        "tiers": coded([row["tier"] for row in rows]),
        "drawable": coded([row["is_drawable"] for row in rows]),
        "ladders": coded([tuple(row["mile_scores"]) for row in rows]),
    }


def _bands(tables: Tables) -> tuple[dict[str, int], list[float]]:
    """Hintable words in bands that widen from the most familiar down, and each band's mean familiarity."""
    ranked = tables.arrays(
        """SELECT word, familiarity FROM words WHERE is_hintable
        ORDER BY familiarity DESC, frequency DESC, word"""
    )
    words, familiarity = ranked["word"].tolist(), ranked["familiarity"].tolist()
    steps = range(int(log(len(words), BAND_GROWTH)) + 1)
    edges = sorted({0, *(int(BAND_GROWTH**step) for step in steps), len(words)})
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
