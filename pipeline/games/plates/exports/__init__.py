"""The plate game for programs that do not read Parquet."""
