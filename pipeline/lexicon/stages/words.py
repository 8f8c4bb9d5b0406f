"""Stage: the public table of words."""

from pyarrow import Table

from pipeline.languages import Language
from pipeline.languages.scoring import ScoreRules
from pipeline.lexicon.tables import WORDS
from pipeline.lexicon.tagger import with_scores
from pipeline.stage import Columns, stage


@stage(WORDS)
def words(tags: Table, wordnet: Table, rules: ScoreRules, language: Language) -> Columns:
    """Score each word from its tags."""
    return with_scores(tags, wordnet, rules, language)
