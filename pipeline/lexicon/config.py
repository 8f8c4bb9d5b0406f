"""The settings that turn a word's tags into what games may do with it."""

from typing import Annotated

from msgspec import Meta

from pipeline.config import Section, Share
from pipeline.sources.tag_values import Topic

YOUNGEST, OLDEST = 6, 14


class Audience(Section, frozen=True):
    TABLE = "audience"
    age: int

    def __post_init__(self) -> None:
        if self.age and not YOUNGEST <= self.age <= OLDEST:
            raise ValueError(f"age must be from {YOUNGEST} to {OLDEST}, or 0 for adults")

    @property
    def is_children(self) -> bool:
        return self.age > 0


class TagRules(Section, frozen=True):
    TABLE = "tags"
    familiar: Share
    zipf_floor: Annotated[float, Meta(ge=0, le=9)]  # 9 is every word of a text
    allowed_topics: tuple[Topic, ...]
