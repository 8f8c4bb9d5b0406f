"""Stage: every answer to every puzzle."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pyarrow as pa
from pyarrow import Table

from pipeline.games.plates.answers.rating import NO_WORD, WordFacts, pull, rate_answers, rate_puzzles
from pipeline.games.plates.answers.search import Matches, Prefix, Search
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.rules import objection
from pipeline.games.plates.tables import ANSWERS, PUZZLE_FACTS
from pipeline.languages import Language
from pipeline.lexicon.config import Audience
from pipeline.stage import Columns, Piece, stage
from pipeline.store.hashing import row_hashes


@stage(ANSWERS, PUZZLE_FACTS)
def answers(words: Table, rules: AnswerRules, language: Language, audience: Audience) -> Iterator[Piece]:
    """Pair each puzzle with its answers, and rate how far each travels."""
    words = _answer_words(words, rules)
    facts, spellings = _facts(words, rules), words["word"].combine_chunks()
    hashes = row_hashes(spellings, facts)
    search = Search(spellings.to_pylist(), rules.length, language.alphabet)

    def rows(prefixes: list[Prefix]) -> tuple[Columns, Columns]:
        return _rated(search.matches(prefixes), spellings, facts, rules, audience)

    for prefixes in search.slices():
        key = [(prefix.letters, int(hashes.take(prefix.words).sum())) for prefix in prefixes]
        yield Piece(key, partial(rows, prefixes))


def _rated(
    matches: Matches, spellings: pa.Array, facts: WordFacts, rules: AnswerRules, audience: Audience
) -> tuple[Columns, Columns]:
    plates = pa.array(matches.plates)
    ratings = rate_answers(matches, facts, rules, audience)
    puzzles = rate_puzzles(matches, ratings, facts, audience)
    for hint in ("best_word", "easiest_word"):
        puzzles[hint] = spellings.take(pa.array(puzzles[hint], mask=puzzles[hint] == NO_WORD))
    pairs = {
        "puzzle": plates.take(np.repeat(np.arange(len(plates)), matches.counts)),
        "word": spellings.take(matches.words),
    }
    return pairs | ratings._asdict(), {"puzzle": plates} | puzzles


def _answer_words(words: Table, rules: AnswerRules) -> Table:
    """In the order that each puzzle's answers are stored."""
    # Any other objection rests on the length alone, so one word of each length is judged.
    _, samples, length_of = np.unique(words["length"].to_numpy(), return_index=True, return_inverse=True)
    fits = np.array([not objection(word, False, rules) for word in words["word"].take(samples).to_pylist()])
    is_barred = ~words["is_allowed"].to_numpy() | (words["sensitivity"].to_numpy() > rules.max_sensitivity)
    needed = words.select(["word", *(name for name in WordFacts._fields if name in words.column_names)])
    return needed.filter(fits[length_of] & ~is_barred).sort_by(
        [("score", "descending"), ("word", "ascending")]
    )


def _facts(words: Table, rules: AnswerRules) -> WordFacts:
    frequency = words["frequency"].to_numpy()
    return WordFacts(
        score=words["score"].to_numpy(),
        frequency=frequency,
        pull=pull(frequency, rules),
        familiarity=words["familiarity"].to_numpy(),
        is_familiar=words["is_familiar"].to_numpy(),
        is_hintable=words["is_hintable"].to_numpy(),
    )
