"""One word's row, with where it came from and why it has its tags and score."""

from collections.abc import Sequence

from pipeline.languages import Language
from pipeline.languages.scoring import ScoreRules
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Root, Row, Tables, open_tables

_PARTS_OF_SPEECH = {
    "plural": "noun",
    **dict.fromkeys(("third_person", "past", "past_participle", "present_participle"), "verb"),
    **dict.fromkeys(("comparative", "superlative"), "adjective"),
}


def show_word(word: str, *, root: Root = None) -> Row | None:
    """The word's row of `words` and its story, or None if the dictionary lacks it."""
    tables = open_tables(root)
    row = tables.row("FROM words WHERE word = ?", tables.rules(Language).alphabet.parse_word(word))
    if row is None:
        return None
    names = [source.name for source in tables.build.manifest.sources if source.stage == "ingest"]
    [places] = tables.column("SELECT sources FROM _entries WHERE word = ?", row["word"])
    [evidence] = tables.rows("SELECT COLUMNS('_evidence$') FROM _tags WHERE word = ?", row["word"])
    return row | {
        "spelling": spellings(tables, [row["word"]]).get(row["word"], row["word"]),
        "sources": [names[place] for place in places],
        "definition": definitions_of([row["word"]], tables).get(row["word"]),
        "evidence": {name.removesuffix("_evidence"): why for name, why in evidence.items()},
        "explanation": _score_story(row, tables.rules(ScoreRules)),
    }


def definitions_of(words: Sequence[str], tables: Tables) -> dict[str, str]:
    """A form means what its lemma does in that part of speech: abbreviated is defined as the verb."""

    def among(sql: str, some: Sequence[str]) -> list[Row]:
        return tables.rows(f"{sql} WHERE word IN (SELECT unnest(string_split(?, ' ')))", " ".join(some))

    lists = filter(tables.has, ("_wide_tags", "words"))  # the dictionary's tags win
    tags = {
        row["word"]: row for name in lists for row in among(f"SELECT word, lemma, form FROM {name}", words)
    }
    wanted = [*tags, *(row["lemma"] for row in tags.values())]
    usual = {row["word"]: row["definition"] for row in among("SELECT word, definition FROM _wordnet", wanted)}
    senses = {
        (row["word"], row["part_of_speech"]): row["definition"] for row in among("FROM _glosses", wanted)
    }
    found = {
        word: senses.get((row["lemma"], _PARTS_OF_SPEECH.get(row["form"])))
        or usual.get(word)
        or usual.get(row["lemma"])
        for word, row in tags.items()
    }
    return {word: definition for word, definition in found.items() if definition}


def _score_story(row: Row, rules: ScoreRules) -> str:
    word, length, points = row["word"], row["length"], f"{row['score']:g}"
    if row["form"] != "base":
        opening = f"{word} is the {row['form'].replace('_', ' ')} form of {row['lemma']}"
        if row["score"] == length - rules.inflection_penalty:
            return (
                f"{opening}, and scores its own {length} letters less {rules.inflection_penalty:g}: {points}."
            )
        return f"{opening}, so it scores as {row['lemma']} does: {points}."
    if row["score"] < length - rules.compound_penalty:
        return f"{word} ends in a suffix that the config counts as padding, so it scores as a form: {points}."
    if row["is_compound"]:
        parts = f" ({' + '.join(row['parts'])})" if row["parts"] else ""
        return (
            f"{word} is a compound{parts}, so it scores its {length} letters "
            f"less {rules.compound_penalty:g}: {points}."
        )
    return f"{word} is a base form and not a compound, so it scores its length: {points}."
