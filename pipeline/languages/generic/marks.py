"""The lists of sensitive words and topics. A row names a word, or with `*` how words start or end."""

from collections import defaultdict
from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import Table

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.languages.files import DataFile
from pipeline.sources.tag_values import NO_TOPIC, TOPICS
from pipeline.stage import Columns

# Each tag's values, as a list writes them.
VALUES = {"level": ("0", "1", "2"), "topic": (NO_TOPIC, *TOPICS)}


def read_marks(files: Iterable[DataFile], alphabet: Alphabet) -> Columns:
    """A later row for the same word replaces an earlier one."""
    rows = {}
    for file in files:
        for line, (text, *cells) in file.rows("word", *VALUES):
            place = f"{file.path}, line {line}"
            pattern = alphabet.parse_letters(text, f"{place}: the word", also="*")
            if not alphabet.is_letters(pattern.strip("*")):
                raise LexmillError(f"{place}: give a word, with * only at its start or end.")
            for (name, allowed), cell in zip(VALUES.items(), cells, strict=True):
                if cell.lower() not in ("", *allowed):
                    raise LexmillError(
                        f"{place}: {name} cannot be {cell[:40]!r}. Use one of {', '.join(allowed)}."
                    )
            if not any(cells):
                raise LexmillError(f"{place}: give {text} a level or a topic, after a tab.")
            rows[pattern] = [cell.lower() for cell in cells]
    return {
        "word": list(rows),
        **{name: [row[place] for row in rows.values()] for place, name in enumerate(VALUES)},
    }


def marked(words: pa.Array, marks: Table, tag: str) -> dict[str, str]:
    """The value of each word that the lists give one. A whole word beats a pattern, and a clean pattern any other."""
    patterns, whole = defaultdict(list), {}
    for text, value in zip(marks["word"].to_pylist(), marks[tag].to_pylist(), strict=True):
        if value and "*" in text:
            patterns[value].append(f"^{text}$".replace("^*", "").replace("*$", ""))
        elif value:
            whole[text] = value
    found: dict[str, str] = {}
    clean, *others = VALUES[tag]
    for value in filter(patterns.__contains__, (*others, clean)):
        fitting = words.filter(pc.match_substring_regex(words, "|".join(patterns[value])))
        found |= dict.fromkeys(fitting.to_pylist(), value)
    return found | whole
