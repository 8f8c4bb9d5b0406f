"""Stages: the anagram index, and a rating for every rack."""

from pyarrow import Table

from pipeline.base.letters import alphagram
from pipeline.games.twist.config import LONGEST_RACK, RackRules, WordRules
from pipeline.games.twist.rating import WordFacts, rate_racks
from pipeline.games.twist.rules import fits, points
from pipeline.games.twist.tables import TWIST_RACKS, TWIST_WIDE, TWIST_WORDS
from pipeline.lexicon.game_words import Lexicon, WideLexicon
from pipeline.stage import Columns, stage
from pipeline.store.columns import by_word


@stage(TWIST_WORDS)
def twist_words(lexicon: Lexicon, rules: WordRules) -> Columns:
    """Key each of Text Twist's words by its sorted letters."""
    forms = _regular_forms(lexicon) if rules.add_regular_forms else []
    return _keyed(lexicon.words_for("twist", lambda word: fits(word, rules), also=forms), rules)


@stage(TWIST_WIDE, is_english_only=True)
def twist_wide(lexicon: WideLexicon, twist_words: Table, rules: WordRules) -> Columns:
    """Key the other words that someone else's game may want."""
    listed = set(twist_words["word"].to_pylist())
    return _keyed(lexicon.words_for("twist", lambda word: fits(word, rules) and word not in listed), rules)


@stage(TWIST_RACKS)
def twist_racks(twist_words: Table, rules: RackRules) -> Columns:
    """Rate every rack by its words and their familiarity."""
    facts = WordFacts(*(twist_words[name].to_numpy() for name in WordFacts._fields))
    return rate_racks(twist_words["alphagram"].to_pylist(), facts, rules)


def _keyed(words: Table, rules: WordRules) -> Columns:
    spellings = words["word"].to_pylist()
    return {name: words[name] for name in words.column_names} | {
        "alphagram": [alphagram(word) for word in spellings],
        "points": [points(word, rules) for word in spellings],
    }


def _regular_forms(lexicon: Lexicon) -> list[str]:
    stems = lexicon.words_for("twist", lambda word: len(word) < LONGEST_RACK)
    lemmas = [word for word, form in by_word(stems, "form").items() if form == "base"]
    return lexicon.tagger.regular_forms(lemmas)
