"""The public table of words, which every game starts from, and their definitions."""

from pipeline.schema import Column, Schema
from pipeline.sources.tag_values import FORMS

WORDS = Schema(
    "words",
    "The main dictionary, tagged and scored.",
    (
        Column("word", "VARCHAR", "Two to 45 of the language's letters"),
        Column("length", "INTEGER", "Its number of letters"),
        Column("lemma", "VARCHAR", "The word that it is a form of, one step back; itself for a base form"),
        Column("form", "VARCHAR", f"One of {', '.join(FORMS)}"),
        Column("is_plural", "BOOLEAN", "Whether its form is plural"),
        Column("is_compound", "BOOLEAN", "Whether its lemma is two words joined"),
        Column("parts", "VARCHAR[]", "Those two words; empty unless it is a compound"),
        Column("zipf", "DOUBLE", "log10 of its uses in a billion words; 0 if no source has seen it"),
        Column(
            "frequency",
            "DOUBLE",
            "Uses in a billion words, less those as a name, times familiarity, plus a floor",
        ),
        Column("familiarity", "DOUBLE", "The chance that a player of the audience knows it, 0 to 1"),
        Column("is_familiar", "BOOLEAN", "Whether its familiarity reaches `tags.familiar`"),
        Column("sensitivity", "INTEGER", "0 none, 1 mild, 2 strong"),
        Column("score", "DOUBLE", "Its worth in the plate game"),
        Column(
            "topic",
            "VARCHAR",
            "Why it should not be put before a player unasked: violence, self_harm, drugs, sex or hate, "
            "and for children drink, tobacco or weapons",
            is_nullable=True,
        ),
        Column(
            "is_clean",
            "BOOLEAN",
            "Sensitivity 0, and no topic but drink, tobacco, weapons or one of `tags.allowed_topics`",
        ),
        Column(
            "is_hintable",
            "BOOLEAN",
            "Clean, and no name, foreign word or other region's spelling: games may hint and deal it. "
            "For children, not about drink, tobacco or weapons either",
        ),
        Column("age", "DOUBLE", "About when most people learn it; null outside English", is_nullable=True),
        Column("is_allowed", "BOOLEAN", "Whether games accept it: for children, only if it is clean"),
    ),
    key=("word",),
    checks={
        "a base form is its own lemma, and no other form is": """
            SELECT word, lemma, form FROM words WHERE (form = 'base') != (lemma = word)""",
        "no form outscores a lemma that it starts with": """
            SELECT form.word, form.lemma FROM words form JOIN words base ON base.word = form.lemma
            WHERE starts_with(form.word, form.lemma) AND form.score > base.score""",
    },
)
TAGS = Schema(
    "_tags",
    "The main dictionary's tags, with the evidence that decided them.",
    (
        *(column for column in WORDS.columns if column.name != "score"),
        Column("made_from", "VARCHAR[]", "The words whose tags its own build on"),
        Column("lemma_evidence", "VARCHAR", "Why it has that lemma and form"),
        Column("compound_evidence", "VARCHAR", "Why it is a compound, or is not"),
        Column("familiarity_evidence", "VARCHAR", "What its familiarity rests on"),
        Column("sensitivity_evidence", "VARCHAR", "Why it has that sensitivity"),
        Column("topic_evidence", "VARCHAR", "Why it has that topic, or none"),
    ),
    key=("word",),
)
DEFINITIONS = Schema(
    "definitions",
    "WordNet's definitions: a row for each part of speech that it gives the word or its lemma.",
    (
        Column("word", "VARCHAR", "A word of the main dictionary"),
        Column("part_of_speech", "VARCHAR", "noun, verb, adjective or adverb"),
        Column(
            "definition", "VARCHAR", "The word's commonest sense as that part of speech, or else its lemma's"
        ),
    ),
    key=("word", "part_of_speech"),
)
SPELLINGS = Schema(
    "spellings",
    "How players see each word that folding changed. It is empty in English.",
    (
        Column("word", "VARCHAR", "A word of the dictionary or of a game's list, folded"),
        Column("spelling", "VARCHAR", "Its commonest spelling, with its accents and any capital"),
    ),
    key=("word",),
)
DEFAULT_WORDS = Schema(
    "_default_words",
    "The language's default dictionary, while that is in use.",
    (
        Column("word", "VARCHAR", "A word, folded"),
        Column("sources", "INTEGER[]", "Places among the default lists"),
        Column("spellings", "VARCHAR[]", "How they write it, where the language's stages need to be told"),
    ),
    key=("word",),
)
LIST_TAGS = TAGS._replace(name="_list_tags", description="The tags of the lists' words before any edit.")
