"""The plate game's views of files that lie outside a build."""

from pipeline.base.workspace import Workspace
from pipeline.games.plates.play.log import COLUMNS, own_log
from pipeline.store.query import file_literal


def views(workspace: Workspace) -> dict[str, str]:
    """SQL by the view's name. In `plays`, a field that an older line lacks is null, and a torn line is left out."""
    if not own_log(workspace).is_file():
        nothing = ", ".join(f'NULL::{kind} AS "{name}"' for name, kind in COLUMNS.items())
        return {"plays": f"SELECT {nothing} LIMIT 0"}
    path = file_literal(own_log(workspace))
    return {
        "plays": f"""FROM read_json({path}, format = 'newline_delimited', columns = {COLUMNS},
            ignore_errors = true, hive_partitioning = false) WHERE plate IS NOT NULL"""
    }
