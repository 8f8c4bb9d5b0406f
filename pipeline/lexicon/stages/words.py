"""Stage: the public table of words."""

from operator import contains

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import Table

from pipeline.console import note
from pipeline.languages.scoring import ScoreRules, lemma_chain
from pipeline.lexicon.config import Audience
from pipeline.lexicon.linguist import Linguist
from pipeline.lexicon.tables import WORDS
from pipeline.stage import stage
from pipeline.store.columns import by_word


@stage(WORDS)
def words(tags: Table, rules: ScoreRules, linguist: Linguist, audience: Audience) -> Table:
    """Score each word from its tags."""
    if audience.is_children and tags["age"].null_count:
        note(
            f"{linguist.language.name} has no ages for its words, "
            f"so frequency decides which ones players of {audience.age} know."
        )
    lemmas = _with_padding(tags, rules, linguist) if rules.padding_suffixes else tags["lemma"]
    scored = pa.table({"word": tags["word"], "lemma": lemmas, "is_compound": tags["is_compound"]})
    return tags.append_column("score", pa.array(scores(scored, _is_irregular(tags, linguist), rules)))


def scores(words: Table, is_irregular: NDArray[np.bool_], rules: ScoreRules) -> NDArray[np.float64]:
    """A base form scores its length, less a penalty if a compound; a regular form scores no more than its lemma."""
    lengths, lemma_lengths = (pc.utf8_length(words[name]).to_numpy() for name in ("word", "lemma"))
    lemma_at = pc.index_in(words["lemma"], words["word"]).fill_null(-1).to_numpy()
    is_base = lemma_at == np.arange(len(words))
    most = np.where(is_base, np.inf, lengths - rules.inflection_penalty)
    # A lemma outside the dictionary has no tags, so the form that leads to it speaks for it.
    points = np.minimum(most, lemma_lengths - rules.compound_penalty * words["is_compound"].to_numpy())
    least = np.where(is_irregular, most, -np.inf)
    points = np.maximum(points, least)
    is_done = is_base | (lemma_at < 0)
    while len(waiting := np.flatnonzero(~is_done)):
        if not len(ready := waiting[is_done[lemma_at[waiting]]]):
            lemma_chain(words["word"][waiting[0]].as_py(), by_word(words, "lemma"))  # which names the cycle
        points[ready] = np.clip(points[lemma_at[ready]], least[ready], most[ready])
        is_done[ready] = True
    return points  # type: ignore[no-any-return]


def _is_irregular(tags: Table, linguist: Linguist) -> NDArray[np.bool_]:
    """Whether each word is a form that is not built on its lemma, as better is not on good."""
    is_form = pc.not_equal(tags["word"], tags["lemma"])
    forms = tags.select(["word", "lemma"]).filter(is_form)
    is_built = map(contains, forms["word"].to_pylist(), linguist.stems(forms["lemma"]).to_pylist())
    found = np.zeros(len(tags), np.bool_)
    found[is_form.to_numpy()] = ~np.fromiter(is_built, np.bool_, len(forms))
    return found


def _with_padding(tags: Table, rules: ScoreRules, linguist: Linguist) -> list[str]:
    """The lemmas, with the word that it pads out for each base form that ends in one of the suffixes."""
    lemmas = by_word(tags, "lemma")
    suffixes = [
        linguist.language.alphabet.fold(suffix.removeprefix("-")) for suffix in rules.padding_suffixes
    ]
    root_of = linguist.padded_roots(suffixes, by_word(tags, "zipf"))
    for word in [word for word, lemma in lemmas.items() if lemma == word]:
        root = root_of(word)
        if root and word not in lemma_chain(root, lemmas):
            lemmas[word] = root
    return list(lemmas.values())
