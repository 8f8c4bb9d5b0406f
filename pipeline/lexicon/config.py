"""The settings that turn a word's tags into what games may do with it."""

from typing import Annotated

from msgspec import Meta

from pipeline.config import Section, Share
from pipeline.sources.tag_values import Topic


class TagRules(Section, frozen=True):
    TABLE = "tags"
    familiar: Share
    zipf_floor: Annotated[float, Meta(ge=0, le=9)]  # 9 is every word of a text
    allowed_topics: tuple[Topic, ...]
