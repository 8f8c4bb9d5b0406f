"""WordNet's files as tables. The large ones are cut up by Arrow, as walking them through nltk takes far longer."""

import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import Table

from pipeline.base.imports import hidden
from pipeline.base.workspace import BUNDLED

WORDNET = BUNDLED / "wordnet-3.0.zip"
LICENCE = "WordNet 3.0, copyright 2006 Princeton University; see WordNet-LICENSE"
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_USAGES = {"07124340": "obscenity", "06718862": "slur", "06717170": "disparagement"}  # by synset


def read_senses(part: str) -> tuple[Table, pa.Array]:
    """One part of speech: each single word's senses, commonest first, and each entry of two words, joined."""
    with ZipFile(WORDNET) as archive:
        index, data = (_lines(archive, f"{kind}.{FILES[part]}") for kind in ("index", "data"))
    # A line has the entry, its part of speech and a count, and ends with the offsets of so many synsets.
    entries = _item(pc.split_pattern(index, " ", max_splits=1), 0)
    phrases = entries.filter(pc.match_substring_regex(entries, "^[a-z]+[_-][a-z]+$"))
    joined = pc.replace_substring(pc.replace_substring(phrases, "_", ""), "-", "")
    fields = pc.split_pattern(pc.ascii_rtrim(index.filter(pc.ascii_is_alpha(entries)), " "), " ")
    counts = _item(fields, 2).cast(pa.int32()).to_numpy()
    offsets = _runs(fields, pc.list_value_length(fields).to_numpy() - counts, counts)
    needed = pc.index_in(offsets.flatten(), pc.utf8_slice_codeunits(data, 0, 8)).dictionary_encode()
    senses = _synsets(data.take(needed.dictionary), part).take(needed.indices)
    words = _item(fields, 0).take(pc.list_parent_indices(offsets))
    return senses.append_column("word", words), joined


def _synsets(lines: pa.Array, part: str) -> Table:
    if part == "a":
        lines = pc.replace_substring_regex(lines, r"\((?:a|p|ip)\)", "")  # marks for where it may stand
    halves = pc.split_pattern(lines, " | ", max_splits=1)
    heads, glosses = _item(halves, 0), _item(halves, 1)
    # A head has three fields, a count in hexadecimal, so many spellings with a number each, and then pointers.
    # Most of those follow an @, and need not be split.
    fields = pc.split_pattern(_item(pc.split_pattern(heads, " @ ", max_splits=1), 0), " ")
    counts = pc.binary_join_element_wise("0x", _item(fields, 3), "").cast(pa.int32()).to_numpy()
    usages = pc.extract_regex(heads, f";u (?P<synset>{'|'.join(_USAGES)})").flatten()[0]
    return pa.table(
        {
            "spellings": _runs(fields, 4, counts, step=2),
            "definition": pc.ascii_trim_whitespace(_item(pc.split_pattern(glosses, '; "', max_splits=1), 0)),
            "usage": pa.array(_USAGES.values()).take(pc.index_in(usages, pa.array(list(_USAGES)))),
        }
    )


def _item(lists: pa.ListArray, place: int) -> pa.Array:
    """As pc.list_element, in a third of the time."""
    return lists.values.take(lists.offsets.to_numpy()[:-1] + place)


def _runs(
    lists: pa.ListArray, first: NDArray[Any] | int, counts: NDArray[Any], step: int = 1
) -> pa.ListArray:
    """A slice of each list: `counts` items, from `first`."""
    bounds = np.append(0, counts.cumsum())
    starts = lists.offsets.to_numpy()[:-1] + first - step * bounds[:-1]
    return pa.ListArray.from_arrays(
        bounds, lists.values.take(starts.repeat(counts) + step * np.arange(bounds[-1]))
    )


def _lines(archive: ZipFile, name: str) -> pa.Array:
    """Without the licence, whose lines are indented."""
    lines = pc.split_pattern(pa.array([archive.read(f"wordnet/{name}")], pa.string()), "\n").flatten()[:-1]
    return lines[pc.starts_with(lines, " ").true_count :]


def read_uses() -> tuple[Counter[str], Counter[str]]:
    """Each word's uses in the sense-tagged texts: as a noun, and as a verb."""
    with ZipFile(WORDNET) as archive:
        text = archive.read("wordnet/cntlist.rev").decode()
    uses: dict[str, Counter[str]] = {"1": Counter(), "2": Counter()}
    for word, kind, count in re.findall(r"^([a-z]+)%([12])\S* \d+ (\d+)$", text, re.MULTILINE):
        uses[kind][word] += int(count)
    return uses["1"], uses["2"]


@contextmanager
def nltk_root() -> Iterator[Any]:
    """The bundled WordNet, as nltk's corpus readers take it."""
    with hidden("pandas", "scipy", "sklearn"):  # nltk imports each that is installed, which takes seconds
        import nltk.data

    # nltk refuses files that are hard-linked, group-writable or off its path, so it gets a private copy.
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(WORDNET, Path(folder) / WORDNET.name))
        copy.chmod(0o600)
        nltk.data.path.append(folder)
        try:
            yield nltk.data.ZipFilePathPointer(str(copy), "wordnet/")
        finally:
            nltk.data.path.remove(folder)


def read_exceptions() -> dict[str, dict[str, list[str]]]:
    """For each part of speech, the irregular forms with their lemmas."""
    with nltk_root() as root:
        from nltk.corpus.reader import WordListCorpusReader

        lists = WordListCorpusReader(root, r".*\.exc")
        lines = {part: lists.words(f"{name}.exc") for part, name in FILES.items()}
    return {part: {form: lemmas for form, *lemmas in map(str.split, some)} for part, some in lines.items()}
