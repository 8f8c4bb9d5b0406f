"""The one place that knows an older build. Its files never change: it is opened through views in today's shape.

Format 1 covers builds with and without topics, so a column or a table is supplied only where it is missing.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

import msgspec

from pipeline.config import Config, S
from pipeline.store.manifest import FORMAT_VERSION, Build

_CLEAN = {"is_clean": "sensitivity = 0"}
_HINTABLE = _CLEAN | {"is_hintable": "sensitivity = 0"}
_TOPIC = {"topic": "NULL::VARCHAR"} | _HINTABLE
_AUDIENCE = {"age": "NULL::DOUBLE", "is_allowed": "true"}
_FORM, _FAMILIAR = (
    {name: f"SELECT {name} FROM {{words}} AS main WHERE main.word = stored.word"}
    for name in ("form", "is_familiar")
)

# By table, SQL for each column that came later, in today's order.
_LATER_COLUMNS = {
    "words": _TOPIC | _AUDIENCE,
    "puzzles": {
        "draw_chance": """SELECT if(stored.is_drawable, draw_weight / drawable_count / weights, 0)
            FROM (SELECT *, sum(draw_weight) FILTER (drawable_count > 0) OVER () AS weights FROM {tiers}) AS tiers
            WHERE tiers.tier = stored.tier"""
    },
    "_tags": _TOPIC
    | {"made_from": "[]::VARCHAR[]", "topic_evidence": "'this build has no topics'"}
    | _AUDIENCE,
    "_cues": {
        **dict.fromkeys(("is_rare_name", "is_spelled_apart"), "false"),
        **dict.fromkeys(("topic", "region", "parts_of_speech"), "''"),
    },
    "_readings": dict.fromkeys(("standing", "trusted_zipf"), "0::DOUBLE"),  # edits and triage ask for neither
    "hangman_words": _HINTABLE | _FORM | _FAMILIAR,
    "_hangman_list": _HINTABLE,
    "scrabble_words": _CLEAN,
    "twist_words": _HINTABLE | _FORM,
    "twist_racks": {"required_frequency": "NULL::DOUBLE"},
    "wordle_words": _CLEAN
    | {
        "is_drawable": """stored.is_answer AND stored.sensitivity = 0 AND stored.word IN
            (SELECT word FROM {words} WHERE form = 'base' AND COLUMNS('^is_(familiar|hintable)$'))""",
        "difficulty": "NULL::DOUBLE",
    },
}

# The tables that came later, and stand empty: each with the table that it comes with, and its columns.
_LATER_TABLES = {
    "spellings": ("words", "word VARCHAR, spelling VARCHAR"),
    "_readings": ("words", "word VARCHAR, spelling VARCHAR, lemma VARCHAR"),
    "_fitted_puzzles": (
        "puzzles",
        "puzzle VARCHAR, seconds DOUBLE, main_cause VARCHAR, main_factor DOUBLE, own_factor DOUBLE, "
        "own_plays INTEGER, all_plays INTEGER, blend_difficulty DOUBLE, blend_tier INTEGER",
    ),
    "_hangman_wide": ("hangman_words", "word VARCHAR, length INTEGER, frequency DOUBLE, is_clean BOOLEAN"),
    "_twist_wide": (
        "twist_words",
        "alphagram VARCHAR, word VARCHAR, length INTEGER, points INTEGER, frequency DOUBLE, is_clean BOOLEAN",
    ),
    "wordle_secrets": ("wordle_words", "word VARCHAR, weight DOUBLE, is_clean BOOLEAN"),
}

Stored = Callable[[str], str]  # SQL that reads one of the build's files
Describe = Callable[[str], Collection[str]]  # the columns of a query


def table_names(build: Build) -> set[str]:
    tables, is_older = build.manifest.tables, build.manifest.format_version < FORMAT_VERSION
    return {
        *tables,
        *(name for name, (companion, _) in _LATER_TABLES.items() if is_older and companion in tables),
    }


def views(build: Build, stored: Stored, describe: Describe) -> dict[str, Callable[[], str]]:
    """By table, a function that gives the SQL of its view. No file is opened until one is called."""
    tables = build.manifest.tables
    found: dict[str, Callable[[], str]] = {name: partial(stored, name) for name in tables}
    found |= {name: partial(_empty, columns) for name, columns in build.manifest.absent.items()}
    if build.manifest.format_version < FORMAT_VERSION:
        for name in tables.keys() & _LATER_COLUMNS.keys():
            found[name] = partial(_with_later_columns, name, stored, describe)
        for name in table_names(build) - tables.keys():
            found[name] = partial(_empty, _LATER_TABLES[name][1])
    return found


def settings(build: Build) -> Config:
    """The build's config. A key that came later has its default."""
    return Config.of_build(build.manifest.config, f"build {build.id}")


def section(build: Build, kind: type[S]) -> S:
    """As `settings(build).section(kind)`, which is slower, since it reads every file of defaults."""
    with suppress(KeyError, msgspec.ValidationError):
        return msgspec.convert(build.manifest.config[kind.TABLE], kind)
    return settings(build).section(kind)


def _with_later_columns(table: str, stored: Stored, describe: Describe) -> str:
    """In that SQL, {words} and the like stand for the build's own files."""
    query = stored(table)
    present = describe(query)
    later = [
        f"({sql.format_map(_Files(stored))}) AS {name}"
        for name, sql in _LATER_COLUMNS[table].items()
        if name not in present
    ]
    return f"SELECT {', '.join(['*', *later])} FROM ({query}) AS stored"


def _empty(columns: str) -> str:
    return f"SELECT unnest(NULL::STRUCT({columns})) LIMIT 0"


class _Files(dict[str, str]):
    def __init__(self, stored: Stored) -> None:
        self._stored = stored

    def __missing__(self, table: str) -> str:
        return f"({self._stored(table)})"
