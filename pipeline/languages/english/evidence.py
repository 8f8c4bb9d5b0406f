"""Everything that the tagging rules may look at."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

UNLISTED_SIZE = 80  # the size that SCOWL would give most words that it lacks at 70


@dataclass(frozen=True, slots=True)
class Evidence:
    """Only `words` depends on the list being tagged, and only by the words that no reference has."""

    words: Container[str]  # the list, and every word that SCOWL or WordNet has in lower case
    sizes: Mapping[str, int]  # SCOWL's: 10 for the best known, up to 70
    zipf: Mapping[str, float]
    trusted_zipf: Mapping[str, float]  # less the uses that seem to be a name's
    discounted: Container[str]  # the words for which that is less
    names: Container[str]  # what SCOWL also has with a capital
    # From WordNet. A word with nothing to say is absent.
    parts_of_speech: Mapping[str, str]
    irregular_of: Mapping[str, Sequence[str]]
    name_senses: Mapping[str, int]
    noun_uses: Mapping[str, int]
    verb_uses: Mapping[str, int]
    usage: Mapping[str, str]
    echoed_start: Mapping[str, int]
    echoed_end: Mapping[str, int]
    spelled_apart: Container[str]  # also with a hyphen or a space
    # How many sure compounds start with a word, and end with it.
    starts: Mapping[str, int]
    ends: Mapping[str, int]
    # The bundled list of sensitive words.
    sensitivity: Mapping[str, int]
    taints: tuple[str, ...]  # those of them that make any compound sensitive
    topics: Mapping[str, str]  # the bundled list, in which `none` keeps a word from following its root
    marked: Container[str]  # the words that have a usage, a sensitivity or a topic of their own
    ages: Mapping[str, int]  # the bundled list of the words that children know
    regions: Mapping[str, str]  # US or GB, for a spelling that is standard there alone; none, for neither
