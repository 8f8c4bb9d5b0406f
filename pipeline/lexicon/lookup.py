"""One word's row, with where it came from and why it has its tags and score."""

from collections.abc import Collection
from typing import Any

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
        "definition": definitions([row["word"]], tables).get(row["word"]),
        "evidence": {name.removesuffix("_evidence"): why for name, why in evidence.items()},
        "explanation": _score_story(row, tables.rules(ScoreRules)),
    }


def definitions(words: Collection[str], tables: Tables) -> dict[str, str]:
    """A form means what its lemma does in that part of speech: abbreviated is defined as the verb."""

    def among(columns: str, table: str, some: Collection[str]) -> list[Any]:
        query = f"SELECT ({columns}) FROM {table} WHERE word IN (SELECT unnest(string_split(?, ' ')))"
        return tables.column(query, " ".join(some)) if tables.has(table) else []

    readings = dict.fromkeys(words, ("", "base"))
    for table in ("_wide_tags", "words"):  # the dictionary's tags win
        readings |= {word: (lemma, form) for word, lemma, form in among("word, lemma, form", table, words)}
    wanted = {*words, *(lemma for lemma, _ in readings.values())}
    usual = dict(among("word, definition", "_wordnet", wanted))
    senses = {
        (word, part): text
        for word, part, text in among("word, part_of_speech, definition", "_glosses", wanted)
    }
    found = {
        word: senses.get((lemma, _PARTS_OF_SPEECH.get(form, ""))) or usual.get(word) or usual.get(lemma)
        for word, (lemma, form) in readings.items()
    }
    return {word: text for word, text in found.items() if text}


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
