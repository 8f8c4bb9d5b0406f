"""Stage: WordNet as a table, so that it is parsed once."""

from typing import Self

from pipeline.languages.english import default_words, scowl, word_notes
from pipeline.languages.english import wordnet as reader
from pipeline.languages.english.compounds import count_parts
from pipeline.lexicon.tables import DEFINITIONS
from pipeline.schema import Column, Schema
from pipeline.stage import Columns, Credit, Request, Source, checksum, stage

WORDNET = Schema(
    "_wordnet",
    "What WordNet knows about each single word, in the dictionary or not.",
    (
        Column("word", "VARCHAR", "A headword or an irregular form"),
        Column("parts_of_speech", "VARCHAR", "Some of n, v, a and r, for its lower-case senses"),
        Column("common_senses", "INTEGER", "Its senses in lower case"),
        Column("name_senses", "INTEGER", "Its capitalised senses"),
        Column("irregular_of", "VARCHAR[]", "Part of speech and lemma, such as n:goose"),
        Column("definition", "VARCHAR", "The first sense of its main part of speech", is_nullable=True),
        Column("noun_uses", "INTEGER", "Its uses as a noun in WordNet's sense-tagged texts"),
        Column("verb_uses", "INTEGER", "Its uses there as a verb"),
        Column(
            "usage", "VARCHAR", "obscenity, slur or disparagement, if its first sense is one, or else empty"
        ),
        Column("echoed_start", "INTEGER", "How many of its first letters its definitions repeat"),
        Column("echoed_end", "INTEGER", "How many of its last letters they repeat"),
    ),
    key=("word",),
)
GLOSSES = Schema(
    "_glosses",
    "WordNet's definition of each headword, by part of speech.",
    DEFINITIONS.columns,
    key=DEFINITIONS.key,
)
SIZES = Schema(
    "_sizes",
    "SCOWL's sizes, which are evidence for any list.",
    (Column("word", "VARCHAR", "A word of the default list"), Column("size", "INTEGER", "10 to 70")),
    key=("word",),
)
CUES = Schema(
    "_cues",
    "Further evidence about words, in the dictionary or not.",
    (
        Column("word", "VARCHAR", "A word with something to note"),
        Column("is_name", "BOOLEAN", "Whether SCOWL has a name or an abbreviation spelled so"),
        Column("starts", "INTEGER", "The sure compounds that start with it"),
        Column("ends", "INTEGER", "The sure compounds that end with it"),
        Column("level", "INTEGER", "Its sensitivity in the bundled list", is_nullable=True),
        Column("taints", "BOOLEAN", "Whether any compound of it is sensitive too"),
        Column("topic", "VARCHAR", "Its topic in the bundled list, which may be `none`; else empty"),
        Column("region", "VARCHAR", "US or GB if it is standard there alone; else empty"),
        Column("parts_of_speech", "VARCHAR", "Those that the supplement gives it"),
    ),
    key=("word",),
)


class References(Source):
    @classmethod
    def gather(cls, request: Request) -> Self:
        return cls()

    def credits(self) -> list[Credit]:
        files = {
            reader.WORDNET: reader.LICENCE,
            **default_words.LISTS,
            scowl.REGIONS: scowl.LICENCE,
            word_notes.NAMES: scowl.LICENCE,
            word_notes.SENSITIVE_WORDS: word_notes.OWN_LICENCE,
            word_notes.TOPICS: word_notes.OWN_LICENCE,
        }
        return [Credit(f"bundled/{path.name}", checksum(path), licence) for path, licence in files.items()]


@stage(WORDNET, GLOSSES, SIZES, CUES)
def wordnet(references: References) -> tuple[Columns, ...]:
    """Turn WordNet, SCOWL and the bundled notes on words into tables of evidence."""
    facts, sizes = reader.read_wordnet(), default_words.read_sizes()
    columns = {name: [getattr(known, name) for known in facts.values()] for name, *_ in WORDNET.columns[1:]}
    cues = _cues([word for word, known in facts.items() if known.parts_of_speech], sizes)
    glosses = [(word, *gloss) for word, known in facts.items() for gloss in known.definitions]
    return (
        {"word": list(facts), **columns},
        GLOSSES.from_rows(glosses),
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
    words = list(names.union(starts, ends, levels, *texts.values()))
    return {
        "word": words,
        "is_name": [word in names for word in words],
        "starts": [starts[word] for word in words],
        "ends": [ends[word] for word in words],
        "level": list(map(levels.get, words)),
        "taints": [word in taints for word in words],
        **{name: [notes.get(word, "") for word in words] for name, notes in texts.items()},
    }
