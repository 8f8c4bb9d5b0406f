"""The bundled lists of names, newer words, topics, ages and sensitive words."""

import csv
import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pipeline.base.workspace import BUNDLED

NAMES = BUNDLED / "scowl-names.txt.gz"
SUPPLEMENT = BUNDLED / "supplement.tsv"
CORRECTIONS = BUNDLED / "corrections.tsv"
TOPICS = BUNDLED / "topics.tsv"
AGES = BUNDLED / "word-ages.tsv"
SENSITIVE_WORDS = BUNDLED / "sensitive-words.tsv"


class Entry(NamedTuple):
    """A row of the supplement."""

    word: str
    parts_of_speech: str
    size: int  # as SCOWL's
    region: str  # US, GB or empty
    forms: list[str]


@cache
def read_supplement() -> list[Entry]:
    return [
        Entry(row["word"], row["parts"], int(row["size"]), row["region"], row["forms"].split())
        for row in _rows(SUPPLEMENT)
    ]


def read_topics() -> dict[str, str]:
    """Each listed word's topic, or `none` for one that must not follow its root."""
    return {row["word"]: row["topic"] for row in _rows(TOPICS)}


def read_ages() -> dict[str, int]:
    return {row["word"]: int(row["age"]) for row in _rows(AGES)}


def read_names() -> set[str]:
    return set(gzip.decompress(NAMES.read_bytes()).decode("ascii").split())


def read_sensitive_words() -> tuple[dict[str, int], set[str]]:
    """Each listed word's level, and the words that taint any compound."""
    rows = _rows(SENSITIVE_WORDS)
    levels = {row["word"]: int(row["level"]) for row in rows}
    return levels, {row["word"] for row in rows if row["taints"] == "yes"}


def _rows(path: Path) -> list[dict[str, str]]:
    lines = (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    return list(csv.DictReader(lines, delimiter="\t", restval=""))
