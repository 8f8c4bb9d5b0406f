"""The file of leave values: a term and its worth in points, one a line."""

import re
from collections.abc import Mapping
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.letters import alphagram
from pipeline.base.text import decode
from pipeline.base.versions import require_known_format
from pipeline.sources.lists.entries import read_bytes

FORMAT_VERSION = 1
_TITLE = "# lexmill leave values, format "
_HEADER = ["term", "value"]
_ROW = re.compile(r"(?:([A-Za-z?]{1,2})|([0-7]v[0-7]c)) ([-+]?[0-9]{1,3}(?:\.[0-9]+)?)")


def read_terms(path: Path) -> dict[str, float]:
    lines = [
        (number, line.split()) for number, line in enumerate(decode(read_bytes(path), path).splitlines(), 1)
    ]
    lines = [(number, cells) for number, cells in lines if cells and cells != _HEADER]
    title = re.fullmatch(f"{_TITLE}([0-9]{{1,9}})", " ".join(lines[0][1]) if lines else "")
    if not title:
        raise LexmillError(f"{path} must start with the line `{_TITLE}{FORMAT_VERSION}`.")
    require_known_format(path, int(title[1]), FORMAT_VERSION)
    terms = {}
    for number, cells in lines[1:]:
        if not (row := _ROW.fullmatch(" ".join(cells))):
            raise LexmillError(f"{path}, line {number}: write a term (Q, QU or 2v3c), a tab and its points.")
        if (term := row[2] or alphagram(row[1].upper())) in terms:
            raise LexmillError(f"{path}, line {number}: {term} already has a value.")
        terms[term] = float(row[3])
    return terms


def write_terms(path: Path, terms: Mapping[str, float]) -> None:
    rows = [f"{term}\t{value:.2f}" for term, value in terms.items()]
    path.write_text("\n".join([f"{_TITLE}{FORMAT_VERSION}", "\t".join(_HEADER), *rows, ""]), "utf-8")
