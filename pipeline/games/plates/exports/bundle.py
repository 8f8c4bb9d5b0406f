"""One JSON file, from which a browser plays the game without the answers table."""

import re
from pathlib import Path

import msgspec

from pipeline.calendar.days import Days
from pipeline.exporting.formats import credits, meta
from pipeline.games.plates.answers.accepted import answer_words, barred_words
from pipeline.games.plates.answers.ladder import ladders
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.exports.flat import select
from pipeline.games.plates.hooks.daily import DAILY
from pipeline.languages import Language
from pipeline.lexicon.tables import DEFINITIONS
from pipeline.site.packing import accents_of
from pipeline.store.query import Row, Tables

_PUZZLES = "SELECT puzzle, tier, is_drawable, easiest_word, best_word FROM puzzles ORDER BY puzzle"
_START = re.compile(rb'\s*{\s*"format_version":[^{]*"build":[^{]*"credits":')


def write_bundle(tables: Tables, path: Path, *, definitions: bool = False) -> None:
    bundle = bundle_of(tables, Days(DAILY, tables).to_ship(), definitions=definitions)
    path.write_bytes(msgspec.json.encode(bundle))


def is_bundle(path: Path) -> bool:
    with path.open("rb") as file:
        return _START.match(file.read(4096)) is not None


def bundle_of(tables: Tables, calendar: list[Row], *, definitions: bool) -> Row:
    """Words and puzzles are lists, since JavaScript finds `constructor` in any object."""
    rules, words, ladder = tables.rules(AnswerRules), answer_words(tables, "score"), ladders(tables)
    bundle = meta(tables.build) | {
        "credits": credits(tables.build),
        "language": tables.rules(Language).for_scripts(),
        "plate_length": rules.length,
        "rules": {name: getattr(rules, name) for name in ("min_length", "max_length", "max_sensitivity")},
        "tiers": tables.rows("SELECT tier, draw_weight FROM tiers ORDER BY tier"),
        "calendar": calendar,
        "puzzles": [row | {"mile_scores": ladder[row["puzzle"]]} for row in tables.rows(_PUZZLES)],
        "words": list(zip(words["word"], words["score"], words["sensitivity"], strict=True)),
        "accents": accents_of(words["word"], tables),
        "not_allowed": sorted(map(word_hash, barred_words(tables))),
    }
    if definitions:
        accepted, rows = set(words["word"]), tables.rows(f"{select(DEFINITIONS, tables)} ORDER BY ALL")
        bundle["definitions"] = [row for row in rows if row["word"] in accepted]
    return bundle


def word_hash(word: str) -> int:
    """FNV-1a over code points, so that a game for children need not carry the rude words that it refuses.

    >>> hex(word_hash("foobar"))
    '0xbf9cf968'
    """
    state = 0x811C9DC5
    for letter in word:
        state = (state ^ ord(letter)) * 0x01000193 & 0xFFFFFFFF
    return state
