"""Stages: tag the main dictionary. There are two, so that adding a word does not tag all the others again."""

import pyarrow as pa
from pyarrow import Table

from pipeline.languages.linguists import linguist
from pipeline.lexicon.tables import TAGS
from pipeline.lexicon.tagger import Tagger
from pipeline.stage import Columns, stage

SCOWL_TAGS = TAGS._replace(
    name="_scowl_tags", description="The tags of the words that the default lists have."
)


@stage(SCOWL_TAGS)
def scowl_tags(scowl_entries: Table, tagger: Tagger) -> Columns:
    """Find the lemma, form, parts, familiarity, sensitivity and topic of each word that the default lists have."""
    return tagger.tag(scowl_entries["word"].to_pylist())


@stage(TAGS)
def tags(entries: Table, scowl_tags: Table, tagger: Tagger) -> Table:
    """Tag the other words too, and their regular forms afresh, by the dictionary's own evidence."""
    import pyarrow.compute as pc

    from pipeline.store.parquet import conform

    words = set(entries["word"].to_pylist())
    others = words.difference(scowl_tags["word"].to_pylist())
    if not others:
        return scowl_tags
    forms = linguist(tagger.language).forms_to_retag(others)
    fresh = conform(tagger.tag(sorted(others | words.intersection(forms)), beside=words), TAGS)
    return pa.concat_tables(
        [scowl_tags.filter(pc.invert(pc.is_in(scowl_tags["word"], fresh["word"]))), fresh]
    )
