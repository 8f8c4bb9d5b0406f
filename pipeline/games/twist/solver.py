"""Answers about racks, from the tables. Each function returns what its command prints as JSON."""

from random import Random

from pipeline.base.errors import LexmillError
from pipeline.base.letters import SHORTEST_WORD, sub_racks
from pipeline.config import Config
from pipeline.games.twist.config import RackRules, RoundRules
from pipeline.games.twist.rules import parse_rack, scrambled
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Root, Row, Tables, open_tables

__all__ = ["deal", "solve"]


def solve(rack: str, *, root: Root = None, wide: bool = False, show_sensitive: bool = False) -> list[Row]:
    """Every word of the dictionary that the rack holds, with its points, longest first.

    `wide` adds the wide list's words, which someone else's game may take.
    """
    rows = held_words(rack, open_tables(root), wide)
    return [
        {"word": row["word"], "points": row["points"]}
        for row in rows
        if show_sensitive or not row["is_sensitive"]
    ]


def deal(*, level: int | None = None, seed: int | None = None, root: Root = None) -> Row:
    """A fair rack with its letters scrambled, from one level or from all."""
    tables, random = open_tables(root), Random(seed)
    level_count = len(tables.rules(RackRules).level_shares)
    if level is not None and not 1 <= level <= level_count:
        raise LexmillError(f"there is no level {level}. Levels run from 1 to {level_count}.")
    racks = tables.column(
        "SELECT rack FROM twist_racks WHERE level = coalesce(?, level) ORDER BY rack", level
    )
    if not racks:
        where = f" of level {level}" if level else ""
        raise LexmillError(f"no rack{where} is fair. Add words, or lower twist.min_familiar_words.")
    rack = random.choice(racks)
    [facts] = tables.rows("SELECT level, word_count, total_points FROM twist_racks WHERE rack = ?", rack)
    words = held_words(rack, tables)
    unwanted = [row["word"] for row in words if row["is_sensitive"] or len(row["word"]) == len(rack)]
    seconds = Config.load(tables.workspace).section(RoundRules).round_seconds
    return {"rack": scrambled(rack, unwanted, random), **facts, "seconds": seconds}


def held_words(rack: str, tables: Tables, wide: bool = False) -> list[Row]:
    """The rows of `solve`, with what a game needs to show them."""
    rack = parse_rack(rack, tables.rules(Language).alphabet)
    held = "WHERE alphagram IN (SELECT unnest($1::VARCHAR[]))"
    sql = f"""SELECT word, points, NOT is_clean AS is_sensitive,
        is_hintable, true AS in_dictionary FROM twist_words {held}"""
    if wide:
        sql += f" UNION ALL SELECT word, points, NOT is_clean, false, false FROM _twist_wide {held}"
    rows = tables.rows(
        f"FROM ({sql}) ORDER BY length(word) DESC, word", sorted(sub_racks(rack, SHORTEST_WORD, len(rack)))
    )
    spelled = spellings(tables, (row["word"] for row in rows))
    return [row | {"spelling": spelled.get(row["word"], row["word"])} for row in rows]
