"""The tables that every language but English has."""

from pipeline.lexicon.tables import SPELLINGS, TAGS
from pipeline.schema import Column, Schema

READINGS = Schema(
    "_readings",
    "Each word before any edit to its tags, with the others that its tags rest on.",
    (
        *SPELLINGS.columns,
        *TAGS.pick("lemma", "form", "lemma_evidence"),
        Column("parts", "VARCHAR[]", "The two words that a base form joins, if any"),
        Column("is_name", "BOOLEAN", "Whether it may be only a name, initials or a foreign word"),
        Column("standing", "DOUBLE", "Its familiarity, on a probit scale"),
        Column("trusted_zipf", "DOUBLE", "Its frequency, less the uses of any name or foreign word"),
    ),
    key=("word",),
)
LIST_READINGS = READINGS._replace(name="_list_readings", description="Those of the lists' words alone.")
MARKS = Schema(
    "_marks",
    "The list of sensitive words and topics.",
    (
        Column("word", "VARCHAR", "A word, or with * how words start or end"),
        Column("level", "VARCHAR", "Its sensitivity, or empty"),
        Column("topic", "VARCHAR", "Its topic, `none`, or empty"),
    ),
    key=("word",),
)
