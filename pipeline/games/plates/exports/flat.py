"""The tables as the SQLite and CSV exports hold them, with no lists in cells."""

from pipeline.games.plates.tables import ANSWERS, PUZZLES, TIERS
from pipeline.lexicon.tables import WORDS
from pipeline.schema import Schema

# Their text is all letters, so no spreadsheet takes a cell for a formula.
TABLES = (WORDS, PUZZLES, TIERS, ANSWERS)


def select(schema: Schema) -> str:
    columns = [
        f"nullif(array_to_string({name}, '+'), '') AS {name}" if kind.endswith("[]") else name
        for name, kind, *_ in schema.columns
    ]
    return f"SELECT {', '.join(columns)} FROM {schema.name}"
