"""The static site's shell, which names no game. A game joins by a `site/` folder, and a `SITE` in `hooks/site.py`."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from pipeline.config import Config
from pipeline.store.query import Row, Tables


class Shipment(NamedTuple):
    """What a game's part of the site is made from."""

    tables: Tables
    config: Config  # the workspace's, for settings that need no build
    days: list[Row]  # the `date` and `puzzle` of each day that is shipped
    definitions: bool  # whether the maker asked for every definition


class Content(NamedTuple):
    data: object  # what the game's script is given, as JSON. The same rows must give the same data
    defined: Collection[str] = ()  # the words whose definitions are shipped
    for_makers: Mapping[str, bytes] = {}  # further files, by name, which no player loads


class SiteGame(NamedTuple):
    content: Callable[[Shipment], Content]
    needs: str  # the table without which the game has not been built
