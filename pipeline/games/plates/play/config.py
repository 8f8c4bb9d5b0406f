"""The settings of play, which shape no table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from pipeline.base.errors import LexmillError
from pipeline.config import Count, Item, Positive, Section, Share

Mode = Literal["solo", "race", "sprint"]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Seconds = Annotated[float, Meta(gt=0, le=3600)]


class Route(Item, frozen=True):
    name: Name
    stops: dict[Name, Count]

    def __post_init__(self) -> None:
        miles = list(self.stops.values())
        if len(miles) < 2 or miles[0] != 0 or any(near >= far for near, far in pairwise(miles)):
            raise ValueError("a route needs two stops or more, with miles that rise from 0")

    @property
    def miles(self) -> int:
        return max(self.stops.values())


class Driver(Item, frozen=True):
    name: Name
    recall: Share
    ideas: Positive


class PlayRules(Section, frozen=True):
    TABLE = "play"
    race_seconds: Seconds
    sprint_seconds: Seconds
    idle_puzzles: Positive
    away_seconds: Seconds
    log: bool
    routes: tuple[Route, ...]
    drivers: tuple[Driver, ...]

    def __post_init__(self) -> None:
        for key, items in (("routes", self.routes), ("drivers", self.drivers)):
            if not items or len({item.name.casefold() for item in items}) < len(items):
                raise ValueError(f"{key} needs at least one entry, each with a name of its own")

    @property
    def time_limits(self) -> dict[Mode, float]:
        """The seconds for each puzzle, in the modes that have a timer."""
        return {"race": self.race_seconds, "sprint": self.sprint_seconds}


Named = TypeVar("Named", Route, Driver)


def pick(items: Sequence[Named], name: str | None) -> Named:
    """The route or driver of this name, or the first one."""
    for item in items:
        if name is None or item.name.casefold() == name.casefold():
            return item
    kind, names = type(items[0]).__name__.lower(), ", ".join(item.name for item in items)
    raise LexmillError(f"there is no {kind} {name!r}. The {kind}s are {names}.")
