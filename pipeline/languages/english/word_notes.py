"""The bundled lists of names, sensitive words and sensitive plates."""

import csv
import gzip
from pathlib import Path

from pipeline.workspace import BUNDLED

NAMES = BUNDLED / "scowl-names.txt.gz"
SENSITIVE_WORDS = BUNDLED / "sensitive-words.tsv"
SENSITIVE_PLATES = BUNDLED / "sensitive-plates.tsv"
OWN_LICENCE = "Lexmill's own model-labelled list, MIT"


def read_names() -> set[str]:
    return set(gzip.decompress(NAMES.read_bytes()).decode("ascii").split())


def read_sensitive_words() -> tuple[dict[str, int], set[str]]:
    """Each listed word's level, and the words that taint any compound."""
    rows = _rows(SENSITIVE_WORDS)
    levels = {row["word"]: int(row["level"]) for row in rows}
    return levels, {row["word"] for row in rows if row["taints"] == "yes"}


def read_sensitive_plates() -> set[str]:
    return {row["plate"] for row in _rows(SENSITIVE_PLATES)}


def _rows(path: Path) -> list[dict[str, str]]:
    lines = (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    return list(csv.DictReader(lines, delimiter="\t"))
