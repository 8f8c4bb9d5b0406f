"""The default dictionary: SCOWL in both spellings, and a supplement of everyday words that it lacks."""

from pathlib import Path

from pipeline.base.workspace import Workspace
from pipeline.languages import Language
from pipeline.languages.english import scowl, word_notes
from pipeline.languages.files import OWN_LICENCE, data_files
from pipeline.stage import Credit

# Each file with its licence. Scrabble counts on SCOWL's being the first.
LISTS = {
    scowl.SCOWL: scowl.LICENCE,
    scowl.BRITISH: scowl.LICENCE,
    word_notes.SUPPLEMENT: OWN_LICENCE,
}
CORRECTIONS = (word_notes.CORRECTIONS,)
# Phrases that are spelled as they are said.
_AS_SAID = (
    "coulda dunno gimme gonna gotcha gotta hafta kinda lemme lotta oughta outta shoulda sorta wanna woulda"
)


def sources(language: Language, workspace: Workspace) -> list[Credit]:
    return [file.credit() for file in data_files(LISTS, workspace)]


def read_sources() -> dict[str, tuple[int, ...]]:
    """Every word of LISTS, with the places of those that have it."""
    first, *others = map(read_list, LISTS)
    found: dict[str, tuple[int, ...]] = dict.fromkeys(first, (0,))
    for place, words in enumerate(others, 1):
        found |= {word: (*found.get(word, ()), place) for word in words}
    return found


def read_list(path: Path) -> dict[str, int]:
    """The words of one of LISTS, each with its size."""
    if path != word_notes.SUPPLEMENT:
        return scowl.read_sizes(path)
    entries = sorted(word_notes.read_supplement(), key=lambda entry: -entry.size)
    return {word: entry.size for entry in entries for word in (entry.word, *entry.forms)}


def read_sizes() -> dict[str, int]:
    """Every word of LISTS, with the smallest size that any gives it."""
    sizes, *others = map(read_list, LISTS)
    for other in others:
        sizes |= {word: size for word, size in other.items() if size < sizes.get(word, size + 1)}
    return sizes


def read_regions() -> dict[str, str]:
    """US or GB, for each spelling that is standard there alone, and NOWHERE for one that is standard in neither."""
    own = {
        word: entry.region for entry in word_notes.read_supplement() for word in (entry.word, *entry.forms)
    }
    regions = {word: region for word, region in own.items() if region}
    for word, region in scowl.read_regions().items():
        if region != scowl.NOWHERE or word not in own:  # what was a variant may be an everyday word by now
            regions[word] = region
    return regions | dict.fromkeys(_AS_SAID.split(), scowl.NOWHERE)
