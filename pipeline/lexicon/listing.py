"""One list of a build, read: its words, and what it says about how they are written and related."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pipeline.console import note
from pipeline.languages import Language
from pipeline.languages.usage import doubt
from pipeline.lexicon.dictionaries import ListFile
from pipeline.sources.files import format_of
from pipeline.sources.lists.entries import Entry
from pipeline.sources.wordlist import Reject, read_list


class Contents(NamedTuple):
    file: ListFile
    words: Collection[str]
    rejects: Sequence[Reject]
    spellings: Mapping[str, Sequence[str]] = {}
    families: Sequence[str] = ()  # a Hunspell dictionary's entries: a stem, then its forms
    vulgar: Collection[str] = ()


def contents_of(file: ListFile, language: Language) -> Contents:
    setting = file.setting
    found = read_list(
        file.path,
        setting.column,
        setting.sheet,
        language.alphabet,
        capitals_mark_names=not language.capital_nouns,
        is_excluded=setting.exclude,
    )
    note(f"{file.label}: {found.summary}")
    if setting.exclude:
        return Contents(file, found.words, found.rejects)
    if warning := doubt(found.words, language):
        note(f"{file.label} {warning}")
    families = families_of(found.entries) if format_of(file.path) == ".dic" else []
    return Contents(file, found.words, found.rejects, found.spellings, families, found.vulgar)


def families_of(entries: Iterable[Entry]) -> list[str]:
    """Without abbreviations, and whatever else is more than letters.

    >>> families_of([Entry(2, "Haus"), Entry(2, "Haus-"), Entry(2, "Hauses"), Entry(3, "GmbH")])
    ['Haus Hauses']
    """
    lines = groupby((entry for entry in entries if entry.text[1:].islower()), key=lambda entry: entry.line)
    found = (" ".join(entry.text for entry in same if entry.text.isalpha()) for _, same in lines)
    return list(filter(None, found))
