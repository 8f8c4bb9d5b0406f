"""One JSON file, from which a browser plays the game without the answers table."""

from pathlib import Path

import msgspec

from pipeline.exporting import credits, meta
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.ladder import ladders
from pipeline.games.plates.rules import objection
from pipeline.store.query import Tables

_PUZZLES = "SELECT puzzle, tier, is_drawable, easiest_word, best_word FROM puzzles ORDER BY puzzle"


def write_bundle(tables: Tables, path: Path) -> None:
    """Words and puzzles are lists, since JavaScript finds `constructor` in any object."""
    rules, ladder = tables.rules(AnswerRules), ladders(tables)
    words = tables.rows("SELECT word, score, sensitivity FROM words ORDER BY word")
    bundle = meta(tables.build) | {
        "credits": credits(tables.build),
        "rules": {name: getattr(rules, name) for name in ("min_length", "max_length", "max_sensitivity")},
        "tiers": tables.rows("SELECT tier, draw_weight FROM tiers ORDER BY tier"),
        "puzzles": [row | {"mile_scores": ladder[row["puzzle"]]} for row in tables.rows(_PUZZLES)],
        "words": [[*row.values()] for row in words if not objection(row["word"], row["sensitivity"], rules)],
    }
    path.write_bytes(msgspec.json.encode(bundle))
