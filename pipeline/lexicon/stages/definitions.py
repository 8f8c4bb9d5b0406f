"""Stage: what the dictionary's words mean."""

import pyarrow as pa
from pyarrow import Table

from pipeline.lexicon.tables import DEFINITIONS
from pipeline.stage import stage


@stage(DEFINITIONS)
def definitions(words: Table, glosses: Table) -> Table:
    """Give each word WordNet's definitions: its own, and its lemma's for the other parts of speech."""
    lemmas = words.select(["word", "lemma"])
    own = glosses.join(lemmas.select(["word"]), "word", join_type="left semi")
    borrowed = lemmas.join(glosses, "lemma", "word", join_type="inner").select(own.column_names)
    return pa.concat_tables([own, borrowed.join(own, list(DEFINITIONS.key), join_type="left anti")])
