"""The array code for scores, against the rule as the docs say it."""

import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from pipeline.config import Config
from pipeline.languages.scoring import ScoreRules
from pipeline.lexicon.stages.words import scores

RULES = Config({}).section(ScoreRules)


def plain_score(word, rows):
    lemma, is_compound, is_irregular = rows[word]
    if is_irregular and lemma != word:
        return len(word) - 0.5
    of_lemma = (
        plain_score(lemma, rows) if lemma in rows and lemma != word else len(lemma) - 0.25 * is_compound
    )
    return of_lemma if lemma == word else min(of_lemma, len(word) - 0.5)


@given(st.lists(st.text("añ", min_size=2, max_size=7), min_size=2, unique=True), st.data())
def test_scores_equal_the_plain_rule(names, data):
    """The first name is a lemma outside the dictionary, and a lemma never comes after its form."""
    rows = {
        word: (
            data.draw(st.sampled_from(names[: place + 1])),
            data.draw(st.booleans()),
            data.draw(st.booleans()),
        )
        for place, word in enumerate(names)
        if place
    }
    lemmas, compounds, irregulars = zip(*rows.values(), strict=True)
    table = pa.table({"word": list(rows), "lemma": lemmas, "is_compound": compounds})
    is_irregular = np.array(irregulars) & (np.array(lemmas) != list(rows))
    assert scores(table, is_irregular, RULES).tolist() == [plain_score(word, rows) for word in rows]
