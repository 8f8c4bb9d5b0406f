"""What a word's tags mean to an audience of children."""

from collections.abc import Sequence

from pipeline.languages.overrides import Overrides
from pipeline.languages.tagging import chance, standing_of
from pipeline.stage import Columns

# They leave a word clean, so it is accepted. Only children are spared them as hints.
GROWN_UP_TOPICS = frozenset(["drink", "tobacco", "weapons"])

# On familiarity's probit scale. A word that is learned at the players' age just reaches the default of `tags.familiar`.
AT_THEIR_AGE = standing_of(0.96)
PER_YEAR_EARLIER = 0.2  # enough to put earlier words first
PER_YEAR_LATER = -1.5  # steep, or a computer driver would find one among a plate's thousands of hard words
# Where there are no ages, a word of this Zipf frequency is taken as learned at 6, and a rarer one later.
ZIPF_AT_SIX, YEARS_PER_ZIPF = 4.5, 5


def known_at(age: int, words: Sequence[str], found: Columns, edits: Overrides, familiar: float) -> Columns:
    """The tags, with the familiarity of each word to children. An edit that makes a word familiar has the last word."""
    vouched = {word for word, tags in edits.items() if float(tags.get("familiarity", -1)) >= familiar}
    chances, whys = list(found["familiarity"]), list(found["familiarity_evidence"])
    rows = zip(words, found["lemma"], found["age"], found["trusted_zipf"], strict=True)
    by_age, by_use = f"its age, for players of {age}", f"its frequency, for players of {age}"
    for place, (word, lemma, learned, zipf) in enumerate(rows):
        known = chance_at(age, learned or 6 + YEARS_PER_ZIPF * (ZIPF_AT_SIX - zipf))
        if known < chances[place] and word not in vouched and lemma not in vouched:
            chances[place], whys[place] = known, by_age if learned else by_use
    return {**found, "familiarity": chances, "familiarity_evidence": whys}


def chance_at(age: int, learned: float) -> float:
    """The share of children of this age who know a word that most people learn at the other.

    >>> [round(chance_at(9, learned), 2) for learned in (5, 9, 10, 11)]
    [0.99, 0.96, 0.6, 0.11]
    """
    return chance(AT_THEIR_AGE + abs(age - learned) * (PER_YEAR_LATER if learned > age else PER_YEAR_EARLIER))


def without_grown_up_topics(found: Columns) -> Columns:
    """The tags for adults, to whom those are no topics."""
    topics, whys = list(found["topic"]), list(found["topic_evidence"])
    for place in [place for place, topic in enumerate(topics) if topic in GROWN_UP_TOPICS]:
        topics[place], whys[place] = None, f"{topics[place]} is a topic only for children"
    return {**found, "topic": topics, "topic_evidence": whys}
