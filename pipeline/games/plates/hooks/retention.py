"""The builds that pruning must spare."""

import sqlite3

from pipeline.base.workspace import Workspace
from pipeline.games.plates.play.saves import open_builds


def builds_in_use(workspace: Workspace) -> set[str]:
    """Those of the open games. Games that cannot be read cannot go on either, so they hold nothing back."""
    try:
        return open_builds(workspace)
    except sqlite3.Error:
        return set()
