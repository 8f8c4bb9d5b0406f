"""What a build keeps of its fit."""

from pipeline.games.plates.tables import PUZZLES
from pipeline.schema import Column, Schema

FITTED = Schema(
    "_fitted_puzzles",
    "What the fit made of each puzzle. It is empty in a build without one.",
    (
        *PUZZLES.pick("puzzle"),
        Column("seconds", "DOUBLE", "A typical player's median time to answer"),
        Column("main_cause", "VARCHAR", "The feature that moves that time furthest from the average"),
        Column("main_factor", "DOUBLE", "What that feature multiplies the time by"),
        Column("own_factor", "DOUBLE", "What the plate's own shift multiplies the time by"),
        Column("own_plays", "INTEGER", "The plays behind that shift; 0 if it has none"),
        Column("all_plays", "INTEGER", "The plays behind the fit"),
        Column("blend_difficulty", "DOUBLE", "Its difficulty without the fit"),
        Column("blend_tier", "INTEGER", "Its tier without the fit"),
    ),
    key=("puzzle",),
)
