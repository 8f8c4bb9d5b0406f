"""The bee on the static site."""

from lexmill_bee.hooks.daily import DAILY
from lexmill_bee.rules import BeeRules, letter_sets
from pipeline.site import Content, Shipment, SiteGame
from pipeline.site.packing import coded, word_list


def content(shipment: Shipment) -> Content:
    """Every puzzle, and the clean words that any of them holds."""
    tables, rules = shipment.tables, shipment.tables.rules(BeeRules)
    hives = tables.rows("SELECT DISTINCT letters, pangram FROM bee_puzzles")
    held = {some for hive in hives for some in letter_sets(hive["letters"])}
    rows = [
        row for row in tables.rows("FROM bee_words WHERE is_clean ORDER BY word") if row["letters"] in held
    ]
    data = {
        "shortest": rules.min_length,
        "ranks": [{"name": rank.name, "share": rank.share} for rank in rules.ranks],
        "puzzles": word_list(tables.column(f"SELECT puzzle FROM ({DAILY.puzzles})"), tables),
        "words": word_list((row["word"] for row in rows), tables),
        "points": coded([row["points"] for row in rows]),
        "is_common": coded([row["is_common"] for row in rows]),
    }
    return Content(data, defined={hive["pangram"] for hive in hives})


SITE = SiteGame(content, needs="bee_puzzles")
