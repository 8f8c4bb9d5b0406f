"""The plate game for programs that do not read Parquet."""

from pipeline.exporting.formats import Format
from pipeline.games.plates.exports.bundle import is_bundle, write_bundle
from pipeline.games.plates.exports.csv_folder import write_csv
from pipeline.games.plates.exports.sqlite import is_sqlite_export, write_sqlite

FORMATS = {
    "sqlite": Format(write_sqlite, "puzzles", recognises=is_sqlite_export),
    "json": Format(write_bundle, "puzzles", recognises=is_bundle, options=["definitions"]),
    "csv": Format(write_csv, "puzzles", is_folder=True),
}
