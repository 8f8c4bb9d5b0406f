"""Tags, scored against labels made by people, beside common libraries."""

import csv
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from scipy.stats import spearmanr

from pipeline.languages.english.wordnet_files import nltk_root

Row = Mapping[str, Any]
LABELS = ("inflection", "inflection-rare", "compounds", "prevalence", "ages")
OURS = "Lexmill"


def read_labels(folder: Path) -> dict[str, list[Row]]:
    lines = {name: (folder / f"{name}.tsv").read_text("utf-8").splitlines() for name in LABELS}
    return {name: list(csv.DictReader(some, delimiter="\t")) for name, some in lines.items()}


def scores(labels: Mapping[str, list[Row]], words: Mapping[str, Row]) -> dict[str, dict[str, float]]:
    """Each measure, for Lexmill and then its peers. `words` must have a row for every labelled word."""
    from wordfreq import zipf_frequency

    peers = {"nltk": _nltk_lemmas, "lemminflect": _lemminflect_lemmas}
    lemmas = {OURS: lambda word: words[word]["lemma"]} | {
        name: _lemma_by(peer) for name, peer in peers.items()
    }
    plurals = {OURS: lambda word: words[word]["is_plural"]} | {
        name: lambda word, peer=peer: peer(word)[0] != word for name, peer in peers.items()
    }
    compounds = {
        OURS: lambda word: words[word]["is_compound"],
        "any cut into two words": lambda word: any(
            word[:cut] in words and word[cut:] in words for cut in range(4, len(word) - 3)
        ),
    }
    known = {
        OURS: lambda word: words[word]["familiarity"],
        "wordfreq": lambda word: zipf_frequency(word, "en"),
    }
    ages = {OURS: lambda word: words[word]["age"], "wordfreq": lambda word: -zipf_frequency(word, "en")}
    clear = [row for row in labels["inflection"] if row["kind"] == "plural" or "plural" not in row["kind"]]
    is_plural = {row["word"]: row["kind"] == "plural" for row in clear}
    is_compound = {row["word"]: row["is_compound"] == "1" for row in labels["compounds"]}
    return {
        "lemma accuracy": {name: _accuracy(labels["inflection"], tag) for name, tag in lemmas.items()},
        "lemma accuracy, rare words": {
            name: _accuracy(labels["inflection-rare"], tag) for name, tag in lemmas.items()
        },
        "plural F1": {name: _f1(is_plural, tag) for name, tag in plurals.items()},
        "compound F1": {name: _f1(is_compound, tag) for name, tag in compounds.items()},
        "familiarity Spearman": {
            name: _spearman(labels["prevalence"], "prevalence", tag) for name, tag in known.items()
        },
        "age Spearman": {name: _spearman(labels["ages"], "age", tag) for name, tag in ages.items()},
    }


def _accuracy(rows: list[Row], lemma: Callable[[str], str]) -> float:
    return sum(lemma(row["word"]) in row["lemmas"].split("|") for row in rows) / len(rows)


def _f1(truth: Mapping[str, bool], tag: Callable[[str], bool]) -> float:
    tagged = set(filter(tag, truth))
    return 2 * sum(truth[word] for word in tagged) / (len(tagged) + sum(truth.values()))


def _spearman(rows: list[Row], column: str, tag: Callable[[str], float]) -> float:
    return float(spearmanr([tag(row["word"]) for row in rows], [float(row[column]) for row in rows])[0])


def _lemma_by(peer: Callable[[str], Iterable[str]]) -> Callable[[str], str]:
    """The libraries want a part of speech, and a word list has none: take the first that changes the word."""
    return lambda word: next((lemma for lemma in peer(word) if lemma != word), word)


@cache
def _reader() -> Any:
    with nltk_root() as root, warnings.catch_warnings(action="ignore"):
        from nltk.corpus.reader import WordNetCorpusReader

        class Offline(WordNetCorpusReader):
            def map_wn(self, version: str = "wordnet") -> None:
                """Mapping between versions needs a download."""

        return Offline(root, None)


@cache
def _nltk_lemmas(word: str) -> list[str]:
    """As a noun, a verb and an adjective, by `morphy`."""
    return [_reader().morphy(word, part) or word for part in "nva"]


@cache
def _lemminflect_lemmas(word: str) -> list[str]:
    """Its dictionary's answer as a noun, a verb and an adjective. A word that it lacks goes to its model."""
    from lemminflect import getAllLemmas, getAllLemmasOOV

    parts = ("NOUN", "VERB", "ADJ")
    found = getAllLemmas(word) or getAllLemmasOOV(word, "VERB" if word.endswith(("ed", "ing")) else "NOUN")
    return [found.get(part, (word,))[0] for part in parts]
