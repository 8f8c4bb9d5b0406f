"""One list of a build, read: its words, and what it says about how they are written and related."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from pipeline.console import note
from pipeline.languages import Language
from pipeline.languages.generic.families import families_of
from pipeline.languages.linguists import linguist
from pipeline.languages.usage import doubt
from pipeline.lexicon.dictionaries import ListFile
from pipeline.sources.files import format_of
from pipeline.sources.wordlist import Reject, read_list


class Listing(NamedTuple):
    file: ListFile
    words: Collection[str]
    rejects: Sequence[Reject] = ()
    spellings: Mapping[str, Sequence[str]] = {}
    families: Sequence[str] = ()
    vulgar: Collection[str] = ()


def read_listing(file: ListFile, language: Language) -> Listing:
    expert, setting = linguist(language), file.setting
    if file.path in expert.default_lists():
        return Listing(file, expert.read_default(file.path))
    found = read_list(
        file.path,
        setting.column,
        setting.sheet,
        language.alphabet,
        capitals_mark_names=not language.capital_nouns,
    )
    note(f"{file.label}: {found.summary}")
    if setting.exclude:
        return Listing(file, found.words, found.rejects)
    if warning := doubt(found.words, language):
        note(f"{file.label} {warning}")
    has_stems = format_of(file.path) == ".dic" and not language.is_english
    families = families_of(found.entries) if has_stems else []
    return Listing(file, found.words, found.rejects, found.spellings, families, found.vulgar)


def written(words: Iterable[str], listings: Iterable[Listing]) -> dict[str, tuple[str, ...]]:
    """Each of the words, with every spelling that the lists show an accent or a capital in."""
    spellings: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for listing in listings:
        for word, some in listing.spellings.items():
            spellings[word] += tuple(each for each in some if each not in spellings[word])
    return {word: spellings.get(word, ()) for word in words}
