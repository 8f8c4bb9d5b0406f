"""Stages: tag the main dictionary. The lists are tagged without the edits, so an edit redoes only what it reaches."""

import pyarrow as pa
from pyarrow import Table

from pipeline.languages.linguists import linguist
from pipeline.lexicon.tables import TAGS
from pipeline.lexicon.tagger import Tagger, UneditedTagger, reached_by
from pipeline.stage import Request, stage
from pipeline.store.columns import among, first_rows, without
from pipeline.store.parquet import conform

SCOWL_TAGS = TAGS._replace(
    name="_scowl_tags", description="The unedited tags of the words that English's default lists have."
)
LIST_TAGS = TAGS._replace(name="_list_tags", description="Those of the other words of English lists.")


@stage(SCOWL_TAGS)
def scowl_tags(scowl_entries: Table, tagger: UneditedTagger, request: Request) -> Table:
    """Find the lemma, form, parts, familiarity, sensitivity and topic of each word that the default lists have."""
    return tagger.tag_with_roots(scowl_entries["word"].to_pylist(), request.jobs)


@stage(LIST_TAGS)
def list_tags(other_entries: Table, scowl_entries: Table, tagger: UneditedTagger, request: Request) -> Table:
    """Tag the words of other lists, and their regular forms afresh, by the lists' own evidence."""
    others = other_entries["word"].to_pylist()
    forms = among(scowl_entries, linguist(tagger.language).forms_to_retag(others))["word"].to_pylist()
    return tagger.tag_with_roots(sorted(others + forms), request.jobs)


@stage(TAGS)
def tags(entries: Table, scowl_tags: Table, list_tags: Table, tagger: Tagger) -> Table:
    """Tag the words that edits add or reach, and keep the tags of the rest."""
    roots = ["word", "made_from"]
    known = pa.concat_tables([without(scowl_tags.select(roots), list_tags["word"]), list_tags.select(roots)])
    added = without(entries, known["word"])["word"].to_pylist()
    reached = reached_by(tagger.edited(), known).union(added, linguist(tagger.language).forms_to_retag(added))
    stale = among(entries, reached)["word"].to_pylist()
    fresh = conform(tagger.tag(stale, beside=list_tags["word"].to_pylist()), TAGS)
    return first_rows(entries["word"], fresh, list_tags, scowl_tags)
