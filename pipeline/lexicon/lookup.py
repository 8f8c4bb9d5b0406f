"""One word's row, with where it came from and why it has its tags and score."""

from pipeline.languages import Language
from pipeline.languages.scoring import ScoreRules
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Root, Row, Tables, open_tables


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
        "definition": _definition(row["word"], tables) or _definition(row["lemma"], tables),
        "evidence": {name.removesuffix("_evidence"): why for name, why in evidence.items()},
        "explanation": _score_story(row, tables.rules(ScoreRules)),
    }


def _definition(word: str, tables: Tables) -> str | None:
    return next(iter(tables.column("SELECT definition FROM _wordnet WHERE word = ?", word)), None)


def _score_story(row: Row, rules: ScoreRules) -> str:
    word, length, points = row["word"], row["length"], f"{row['score']:g}"
    if row["form"] != "base":
        return (
            f"{word} is the {row['form'].replace('_', ' ')} form of {row['lemma']}, so it scores the lower of "
            f"{row['lemma']}'s score and its own {length} letters less {rules.inflection_penalty:g}: {points}."
        )
    if row["score"] < length - rules.compound_penalty:
        return f"{word} ends in a suffix that the config counts as padding, so it scores as a form: {points}."
    if row["is_compound"]:
        parts = f" ({' + '.join(row['parts'])})" if row["parts"] else ""
        return (
            f"{word} is a compound{parts}, so it scores its {length} letters "
            f"less {rules.compound_penalty:g}: {points}."
        )
    return f"{word} is a base form and not a compound, so it scores its length: {points}."
