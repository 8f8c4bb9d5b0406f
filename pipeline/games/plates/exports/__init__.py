"""The plate game's tables, for programs that do not read Parquet."""

from pipeline.exporting import Format
from pipeline.games.plates.exports.bundle import write_bundle
from pipeline.games.plates.exports.csv_folder import FILES, write_csv
from pipeline.games.plates.exports.sqlite import write_sqlite

FORMATS = {
    "sqlite": Format(write_sqlite, "puzzles"),
    "json": Format(write_bundle, "puzzles"),
    "csv": Format(write_csv, "puzzles", "meta.csv", FILES),
}
