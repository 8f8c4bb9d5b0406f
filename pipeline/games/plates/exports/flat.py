"""The tables as the SQLite and CSV exports hold them, with no lists in cells."""

from pipeline.console import note
from pipeline.games.plates.tables import ANSWERS, PUZZLES, TIERS
from pipeline.lexicon.config import Audience
from pipeline.lexicon.tables import DEFINITIONS, SPELLINGS, WORDS
from pipeline.schema import Schema
from pipeline.site.definitions import is_polite_sql
from pipeline.store.query import Tables

TABLES = (WORDS, SPELLINGS, DEFINITIONS, PUZZLES, TIERS, ANSWERS)


def select(schema: Schema, tables: Tables) -> str:
    """The same columns from any build. A table that the build was not asked for is empty.

    An app may take any row of `words` for playable, so the words that are kept from children are left out.
    """
    if not tables.has(schema.name):
        if schema is DEFINITIONS:
            note("This build has no definitions, so the export has none. `lexmill build` makes them.")
        return (
            f"SELECT {', '.join(f'NULL::{kind} AS {name}' for name, kind, *_ in schema.columns)} WHERE false"
        )
    cells = (
        f"nullif(array_to_string({name}, '+'), '') AS {name}" if kind.endswith("[]") else name
        for name, kind, *_ in schema.columns
    )
    return f"SELECT {', '.join(cells)} FROM {schema.name} WHERE {_fit_for_players(schema, tables)}"


def _fit_for_players(schema: Schema, tables: Tables) -> str:
    if schema not in (WORDS, SPELLINGS, DEFINITIONS) or not tables.rules(Audience).is_children:
        return "true"
    if schema is WORDS:
        return "is_allowed"
    return is_polite_sql("word || ' ' || definition" if schema is DEFINITIONS else "word", tables)
