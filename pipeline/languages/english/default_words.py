"""The default dictionary: SCOWL in both spellings, and a supplement of everyday words that it lacks."""

from pathlib import Path

from pipeline.languages.english import scowl, word_notes

# Each file with its licence. Scrabble counts on SCOWL's being the first.
LISTS = {
    scowl.SCOWL: scowl.LICENCE,
    scowl.BRITISH: scowl.LICENCE,
    word_notes.SUPPLEMENT: word_notes.OWN_LICENCE,
}


def read_list(path: Path) -> dict[str, int]:
    """The words of one of LISTS, each with its size."""
    if path != word_notes.SUPPLEMENT:
        return scowl.read_sizes(path)
    entries = sorted(word_notes.read_supplement(), key=lambda entry: -entry.size)
    return {word: entry.size for entry in entries for word in (entry.word, *entry.forms)}


def read_sizes() -> dict[str, int]:
    """Every word of LISTS, with the smallest size that any gives it."""
    sizes: dict[str, int] = {}
    for path in LISTS:
        sizes |= {word: size for word, size in read_list(path).items() if size < sizes.get(word, size + 1)}
    return sizes


def read_regions() -> dict[str, str]:
    """US or GB, for each spelling that is standard there alone."""
    entries = (entry for entry in word_notes.read_supplement() if entry.region)
    own = {word: entry.region for entry in entries for word in (entry.word, *entry.forms)}
    return own | scowl.read_regions()
