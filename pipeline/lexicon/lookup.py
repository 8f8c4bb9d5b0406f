"""One word's row, with where it came from and why it has its tags and score."""

from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

from pipeline.languages import Language
from pipeline.languages.scoring import ScoreRules
from pipeline.store.query import Root, Row, Tables, open_tables

_spellings: WeakKeyDictionary[Tables, dict[str, str]] = WeakKeyDictionary()


def clean_sql(tables: Tables, table: str = "words") -> str:
    """SQL for `is_clean`, also in a build from before there were topics."""
    return tables.column_or(table, "is_clean", "sensitivity = 0")


def hintable_sql(tables: Tables, table: str = "words") -> str:
    """SQL for `is_hintable`, likewise."""
    return tables.column_or(table, "is_hintable", "sensitivity = 0")


def spellings(tables: Tables, words: Iterable[str | None] | None = None) -> Mapping[str, str]:
    """How players see each word that folding changed. Naming the words is far quicker than a first call for all."""
    if tables not in _spellings:
        record = tables.build.manifest.tables.get("spellings")
        if record and record.rows and words is not None:
            return _pairs(tables, "FROM spellings WHERE word IN (SELECT unnest(?::VARCHAR[]))", list(words))
        _spellings[tables] = _pairs(tables, "FROM spellings") if record and record.rows else {}
    known = _spellings[tables]
    return known if words is None else {word: known[word] for word in words if word and word in known}


def _pairs(tables: Tables, sql: str, *parameters: object) -> dict[str, str]:
    return dict(tables.column(f"SELECT (word, spelling) {sql}", *parameters))


def show_word(word: str, *, root: Root = None) -> Row | None:
    """The word's row of `words` and its story, or None if the dictionary lacks it."""
    tables = open_tables(root)
    row = tables.row("FROM words WHERE word = ?", tables.rules(Language).alphabet.parse_word(word))
    if row is None:
        return None
    if "topic" not in row:  # a build from before there were topics
        row |= {"topic": None} | dict.fromkeys(("is_clean", "is_hintable"), row["sensitivity"] == 0)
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
