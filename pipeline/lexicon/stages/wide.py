"""Stage: tag the rare words that a solver should know, because other people choose the secret."""

from dataclasses import dataclass
from typing import Self

from pyarrow import Table

from pipeline.languages import Language
from pipeline.languages.files import DataFile
from pipeline.languages.linguists import linguist
from pipeline.lexicon.dictionaries import Dictionaries
from pipeline.lexicon.tables import TAGS
from pipeline.lexicon.tagger import UneditedTagger
from pipeline.stage import Columns, Credit, Request, Source, stage
from pipeline.store.columns import among

WIDE_TAGS = TAGS._replace(
    name="_wide_tags",
    description="The words that the wide list adds to the default dictionary, tagged as if there were no edits.",
    columns=tuple(column for column in TAGS.columns if not column.name.endswith("_evidence")),
)


@dataclass(frozen=True)
class WideList(Source):
    files: tuple[DataFile, ...]  # none unless it is in use

    @classmethod
    def gather(cls, request: Request) -> Self:
        is_in_use = Dictionaries.gather(request).has_wide_list
        lists = linguist(request.config.section(Language)).wide_lists() if is_in_use else {}
        return cls(
            tuple(DataFile(path, request.workspace.label(path), terms) for path, terms in lists.items())
        )

    def credits(self) -> list[Credit]:
        return [file.credit() for file in self.files]


@stage(WIDE_TAGS)
def wide_tags(wide_list: WideList, tagger: UneditedTagger, request: Request) -> Table | Columns:
    """Tag the wide list, while the default dictionary is in use. No edit makes this run again."""
    if not wide_list.files:
        return WIDE_TAGS.from_rows([])
    wide = {word for file in wide_list.files for word in linguist(tagger.language).read_default(file.path)}
    rare = sorted(wide.difference(tagger.sizes["word"].to_pylist()))
    return among(tagger.tag_with_roots(rare, request.jobs), rare)
