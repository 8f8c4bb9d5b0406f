"""What WordNet knows about each single word."""

import re
import shutil
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.imports import hidden
from pipeline.letters import A_TO_Z
from pipeline.workspace import BUNDLED

WORDNET = BUNDLED / "wordnet-3.0.zip"
LICENCE = "WordNet 3.0, copyright 2006 Princeton University; see WordNet-LICENSE"
SHORTEST_ECHO = 3
PART_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_USAGES = {"07124340": "obscenity", "06718862": "slur", "06717170": "disparagement"}  # by synset
_USAGE = re.compile(f";u ({'|'.join(_USAGES)})")

Sense = tuple[list[str], str, str]  # its spellings, its pointers to other senses, its definition


@dataclass(slots=True)
class Facts:
    parts_of_speech: str = ""  # of its lower-case senses: some of n, v, a, r
    common_senses: int = 0
    name_senses: int = 0
    irregular_of: tuple[str, ...] = ()  # such as "n:goose"
    definition: str | None = None
    definitions: tuple[tuple[str, str], ...] = ()  # each part of speech, with its first polite sense
    noun_uses: int = 0  # in WordNet's sense-tagged texts
    verb_uses: int = 0
    usage: str = ""
    echoed_start: int = 0
    echoed_end: int = 0


def read_wordnet() -> dict[str, Facts]:
    exceptions = _exceptions()
    facts: dict[str, Facts] = defaultdict(Facts)
    with zipfile.ZipFile(WORDNET) as archive:
        senses = {part: _senses(archive, name) for part, name in _FILES.items()}
        index = _index(archive)
        counts = archive.read("wordnet/cntlist.rev").decode()
    for word, listed in index.items():
        own, most_senses = [], 0
        known = facts[word]
        for part, offsets in listed:
            common = [sense for offset in offsets if word in (sense := senses[part][offset])[0]]
            known.name_senses += len(offsets) - len(common)
            known.parts_of_speech += part * bool(common)
            own += common
            if common:
                definition = _polite(common)[2]
                known.definitions += ((PART_NAMES[part], definition),)
                if len(common) > most_senses:  # the noun `game`, not the adjective
                    most_senses, known.definition = len(common), definition
        if len(known.parts_of_speech) > 1:
            known.parts_of_speech = "".join(filter(known.parts_of_speech.__contains__, _FILES))
        if own:
            _describe(word, known, own)
    for word, kind, count in re.findall(r"^([a-z]+)%([12])\S* \d+ (\d+)$", counts, re.MULTILINE):
        if word in facts:
            facts[word].noun_uses += int(count) * (kind == "1")
            facts[word].verb_uses += int(count) * (kind == "2")
    for part in _FILES:
        for word, lemmas in exceptions[part].items():
            if A_TO_Z.is_letters(word):
                facts[word].irregular_of += tuple(
                    f"{part}:{lemma}" for lemma in lemmas if A_TO_Z.is_letters(lemma)
                )
    _add_latin_plurals(facts)
    return facts


def read_phrases() -> set[str]:
    """Each entry of two words, joined: oatmeal for oat_meal."""
    with zipfile.ZipFile(WORDNET) as archive:
        text = b"".join(archive.read(f"wordnet/index.{name}") for name in _FILES.values()).decode()
    return set(map("".join, re.findall(r"\n([a-z]+)[_-]([a-z]+) ", text)))


def _add_latin_plurals(facts: dict[str, Facts]) -> None:
    """The exception lists lack a plural that is a headword, as bacteria is. It shares its singular's definition."""
    for word, known in facts.items():
        if word.endswith(("a", "i", "ae")):
            lemma = word[:-1] + {"a": "um", "i": "us", "e": ""}[word[-1]]
            is_same = known.definition and lemma in facts and facts[lemma].definition == known.definition
            if is_same and not known.irregular_of:
                known.irregular_of = (f"n:{lemma}",)


def _polite(senses: list[Sense]) -> Sense:
    """The first sense that has no label of offence, if any has none."""
    for sense in senses:
        if not _USAGE.search(sense[1]):
            return sense
    return senses[0]


def _describe(word: str, known: Facts, senses: list[Sense]) -> None:
    known.common_senses = len(senses)
    if usage := _USAGE.search(senses[0][1]):
        known.usage = _USAGES[usage[1]]
    text = " ".join([f" {' '.join(spellings)} {definition} " for spellings, _, definition in senses])
    text = text.replace(word, "")
    known.echoed_start, known.echoed_end = _echo(word, text), _echo(word[::-1], text[::-1])


def _echo(word: str, text: str) -> int:
    """How many of the word's first letters the text repeats: 5 for tabletop in "the top of a table"."""
    length = SHORTEST_ECHO
    while length < len(word) and word[:length] in text:
        length += 1
    length -= 1
    # The shortest pieces turn up inside other words by chance, as `her` does in mother.
    return length if length > SHORTEST_ECHO or f" {word[:SHORTEST_ECHO]} " in text else 0


def _index(archive: zipfile.ZipFile) -> dict[str, list[tuple[str, list[str]]]]:
    """Each single word's senses, commonest first. nltk takes a second longer, as it reads the phrases too."""
    index = defaultdict(list)
    for part in "arnv":  # nltk's order
        text = archive.read(f"wordnet/index.{_FILES[part]}").decode()
        for word, offsets in re.findall(r"\n([a-z]+) . \d+ \d+ \D*\d+ \d+ (.*)", text):
            index[word].append((part, offsets.split()))
    return index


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


def _exceptions() -> dict[str, dict[str, list[str]]]:
    """For each part of speech, the irregular forms with their lemmas."""
    with nltk_root() as root:
        from nltk.corpus.reader import WordListCorpusReader

        lists = WordListCorpusReader(root, r".*\.exc")
        lines = {part: lists.words(f"{name}.exc") for part, name in _FILES.items()}
    return {part: {form: lemmas for form, *lemmas in map(str.split, some)} for part, some in lines.items()}


def _senses(archive: zipfile.ZipFile, name: str) -> dict[str, Sense]:
    """One data file's senses, by offset. Walking them through nltk takes ten times as long."""
    senses = {}
    text = archive.read(f"wordnet/data.{name}").decode()
    if name == "adj":
        text = re.sub(r"\((?:a|p|ip)\)", "", text)  # marks for where it may stand
    for line in text.split("\n")[:-1]:
        if not line.startswith(" "):
            head, _, gloss = line.partition(" | ")
            offset, _, _, count, rest = head.split(" ", 4)
            *spellings, pointers = rest.split(" ", 2 * int(count, 16))
            senses[offset] = spellings[::2], pointers, gloss.partition('; "')[0].strip()
    return senses
