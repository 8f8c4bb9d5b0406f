"""One JSON file, from which a browser plays the game without the answers table."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

import msgspec

from pipeline.calendar.days import Days
from pipeline.exporting.formats import credits, meta
from pipeline.games.plates.answers.accepted import answer_words
from pipeline.games.plates.answers.ladder import ladders
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.hooks.daily import DAILY
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Row, Tables

_PUZZLES = "SELECT puzzle, tier, is_drawable, easiest_word, best_word FROM puzzles ORDER BY puzzle"
_START = re.compile(rb'\s*{\s*"format_version":[^{]*"build":[^{]*"credits":')


def write_bundle(tables: Tables, path: Path, *, definitions: bool = False) -> None:
    path.write_bytes(msgspec.json.encode(bundle_of(tables, definitions=definitions)))


def is_bundle(path: Path) -> bool:
    with path.open("rb") as file:
        return _START.match(file.read(4096)) is not None


def bundle_of(tables: Tables, *, definitions: bool, needs_coming_days: bool = False) -> Row:
    """Words and puzzles are lists, since JavaScript finds `constructor` in any object."""
    rules, language, calendar = (
        tables.rules(AnswerRules),
        tables.rules(Language),
        Days(DAILY, tables).to_ship(needs_coming_days=needs_coming_days),
    )
    words, ladder, spelled = answer_words(tables, "score"), ladders(tables), spellings(tables)
    fold = cache(language.alphabet.fold)
    bundle = meta(tables.build) | {
        "credits": credits(tables.build),
        "language": {"code": language.code, "own_letters": language.own_letters},
        "plate_length": rules.length,
        "rules": {name: getattr(rules, name) for name in ("min_length", "max_length", "max_sensitivity")},
        "tiers": tables.rows("SELECT tier, draw_weight FROM tiers ORDER BY tier"),
        "calendar": calendar,
        "puzzles": [row | {"mile_scores": ladder[row["puzzle"]]} for row in tables.rows(_PUZZLES)],
        "words": list(zip(words["word"], words["score"], words["sensitivity"], strict=True)),
        "accents": [accents(spelled.get(word, ""), fold) for word in words["word"]] if spelled else [],
    }
    if definitions:
        accepted = set(words["word"])
        rows = tables.rows("SELECT word, part_of_speech, definition FROM definitions ORDER BY ALL")
        bundle["definitions"] = [row for row in rows if row["word"] in accepted]
    return bundle


def accents(spelling: str, fold: Callable[[str], str]) -> str:
    """What folding lost: each such letter, after its place in the folded word. It is far smaller than the word.

    >>> from pipeline.base.letters import A_TO_Z
    >>> accents("élève", A_TO_Z.fold), accents("Großmaß", A_TO_Z.fold)
    ('0é2è', '0G3ß7ß')
    """
    lost, place = "", 0
    for letter in spelling:
        folded = fold(letter)
        if folded != letter:
            lost += f"{place}{letter}"
        place += len(folded)
    return lost
