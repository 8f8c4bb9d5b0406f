"""Stages: the anagram index, and a rating for every rack."""

from pyarrow import Table

from pipeline.games.twist.config import LONGEST_RACK, RackRules, WordRules
from pipeline.games.twist.rating import WordFacts, rate_racks
from pipeline.games.twist.rules import fits, points
from pipeline.games.twist.tables import TWIST_RACKS, TWIST_WORDS
from pipeline.languages.english.inflections import regular_spellings
from pipeline.letters import alphagram
from pipeline.lexicon.game_words import Lexicon
from pipeline.stage import Columns, stage
from pipeline.store.columns import by_word


@stage(TWIST_WORDS)
def twist_words(lexicon: Lexicon, rules: WordRules) -> Columns:
    """Key each of Text Twist's words by its sorted letters."""
    forms = _regular_forms(lexicon) if rules.add_regular_forms else []
    words = lexicon.words_for("twist", lambda word: fits(word, rules), also=forms)
    spellings = words["word"].to_pylist()
    return {name: words[name] for name in words.column_names} | {
        "alphagram": [alphagram(word) for word in spellings],
        "points": [points(word, rules) for word in spellings],
    }


@stage(TWIST_RACKS)
def twist_racks(twist_words: Table, rules: RackRules) -> Columns:
    """Rate every rack by its words and their familiarity."""
    facts = WordFacts(*(twist_words[name].to_numpy() for name in WordFacts._fields))
    return rate_racks(twist_words["alphagram"].to_pylist(), facts, rules)


def _regular_forms(lexicon: Lexicon) -> list[str]:
    stems = lexicon.words_for("twist", lambda word: len(word) < LONGEST_RACK)
    lemmas = [word for word, form in by_word(stems, "form").items() if form == "base"]
    wordnet = lexicon.tagger.wordnet
    return list(
        regular_spellings(lemmas, by_word(wordnet, "parts_of_speech"), by_word(wordnet, "irregular_of"))
    )
