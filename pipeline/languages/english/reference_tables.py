"""WordNet, SCOWL and the bundled notes on words, as the tables of the `wordnet` stage."""

from pipeline.languages.english import default_words, scowl, word_notes
from pipeline.languages.english import wordnet as reader
from pipeline.languages.english.compounds import count_parts
from pipeline.stage import Columns

FILES = {
    reader.WORDNET: reader.LICENCE,
    **default_words.LISTS,
    scowl.REGIONS: scowl.LICENCE,
    scowl.RARE_NAMES: scowl.LICENCE,
    word_notes.NAMES: scowl.LICENCE,
    word_notes.SENSITIVE_WORDS: word_notes.OWN_LICENCE,
    word_notes.TOPICS: word_notes.OWN_LICENCE,
}
_FACTS = (
    "parts_of_speech",
    "common_senses",
    "name_senses",
    "irregular_of",
    "definition",
    "noun_uses",
    "verb_uses",
    "usage",
    "echoed_start",
    "echoed_end",
)


def read_all() -> tuple[Columns, ...]:
    facts, sizes = reader.read_wordnet(), default_words.read_sizes()
    columns = {name: [getattr(known, name) for known in facts.values()] for name in _FACTS}
    cues = _cues([word for word, known in facts.items() if known.parts_of_speech], sizes)
    glosses = [(word, *gloss) for word, known in facts.items() for gloss in known.definitions]
    return (
        {"word": list(facts), **columns},
        {
            name: [row[place] for row in glosses]
            for place, name in enumerate(("word", "part_of_speech", "definition"))
        },
        {"word": list(sizes), "size": list(sizes.values())},
        cues,
    )


def _cues(headwords: list[str], sizes: dict[str, int]) -> Columns:
    names, (levels, taints) = word_notes.read_names(), word_notes.read_sensitive_words()
    starts, ends = count_parts(headwords, sizes)
    texts = {
        "topic": word_notes.read_topics(),
        "region": default_words.read_regions(),
        "parts_of_speech": {entry.word: entry.parts_of_speech for entry in word_notes.read_supplement()},
    }
    rare_names, apart = set(scowl.read_rare_names()), reader.read_phrases() & {*headwords, *sizes}
    words = list(names.union(rare_names, apart, starts, ends, levels, *texts.values()))
    return {
        "word": words,
        "is_name": [word in names for word in words],
        "is_rare_name": [word in rare_names for word in words],
        "is_spelled_apart": [word in apart for word in words],
        "starts": [starts.get(word, 0) for word in words],
        "ends": [ends.get(word, 0) for word in words],
        "level": list(map(levels.get, words)),
        "taints": [word in taints for word in words],
        **{name: [notes.get(word, "") for word in words] for name, notes in texts.items()},
    }
