"""Stage: tag the rare words that a solver should know, because other people choose the secret."""

from dataclasses import dataclass
from typing import Self

from pipeline.languages.english import scowl
from pipeline.lexicon.dictionaries import Dictionaries
from pipeline.lexicon.tables import TAGS
from pipeline.lexicon.tagger import UneditedTagger
from pipeline.stage import Columns, Credit, Request, Source, checksum, stage

WIDE_TAGS = TAGS._replace(
    name="_wide_tags",
    description="The words that the wide list adds to the default dictionary, tagged as if there were no edits.",
    columns=tuple(column for column in TAGS.columns if not column.name.endswith("_evidence")),
)


@dataclass(frozen=True)
class WideList(Source):
    is_in_use: bool

    @classmethod
    def gather(cls, request: Request) -> Self:
        return cls(Dictionaries.gather(request).has_wide_list)

    def credits(self) -> list[Credit]:
        return [Credit(f"bundled/{scowl.WIDE.name}", checksum(scowl.WIDE), scowl.LICENCE)] * self.is_in_use


@stage(WIDE_TAGS)
def wide_tags(wide_list: WideList, tagger: UneditedTagger) -> Columns:
    """Tag the wide list, while the default dictionary is in use. No edit makes this run again."""
    if not wide_list.is_in_use:
        return WIDE_TAGS.from_rows([])
    return tagger.tag(sorted(set(scowl.read_wide()).difference(tagger.sizes["word"].to_pylist())))
