"""The default dictionary: any that is bundled, and the words of simplemma, as far as wordfreq speaks for them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from pipeline.base.credits import SIMPLEMMA
from pipeline.base.extras import require_extra
from pipeline.base.workspace import Workspace
from pipeline.console import note
from pipeline.languages import Language
from pipeline.languages.files import DataFile, bundled_folder, data_files, library_credit
from pipeline.languages.generic.families import common_words, read_families
from pipeline.languages.generic.vocabulary import simplemma_lemmas
from pipeline.languages.usage import shares
from pipeline.stage import Columns, Credit

CORRECTIONS: tuple[Path, ...] = ()
# Words that wordfreq has not seen fill a dictionary up to this size, about that of the French one. They matter most
# where its list is short: they take the coverage of Turkish text from 82% to over 90%.
FULL = 400_000
PER_LETTER = 0.4  # each letter that a form adds to its lemma leaves about this share of the uses

_FILE = "words.txt.xz"


def bundled(language: Language, workspace: Workspace) -> tuple[DataFile, ...]:
    paths = bundled_folder(language).glob(_FILE)
    notices = {path: path.with_name("NOTICE").read_text("utf-8") for path in paths}
    return data_files({path: text.partition("\n")[0] for path, text in notices.items()}, workspace)


def sources(language: Language, workspace: Workspace) -> list[Credit]:
    require_extra("languages", language.name)
    return [*(file.credit() for file in bundled(language, workspace)), library_credit("simplemma", SIMPLEMMA)]


def choose_words(language: Language) -> Columns:
    alphabet, lemmas, used = language.alphabet, simplemma_lemmas(language), shares(language.wordfreq)
    families = [line for path in bundled_folder(language).glob(_FILE) for line in read_families(path)]
    shipped = dict.fromkeys(common_words(families, alphabet))
    if not (lemmas and used):
        note(f"{'wordfreq' if lemmas else 'simplemma'} lacks {language.name}, so it has no default words.")
        lemmas = {}
    start = int(language.capital_nouns)  # elsewhere a capital marks a name
    spellings: dict[str, tuple[str, ...]] = {}

    def take(text: str) -> None:
        lemma = lemmas.get(text, text)
        if text[start:].islower() and lemma[start:].islower() and text.islower() >= lemma.islower():
            word = alphabet.fold(text)
            if word not in shipped and not alphabet.flaw(word) and not alphabet.foreign_letter(text):
                spellings[word] = tuple(dict.fromkeys((*spellings.get(word, ()), text)))

    uses: dict[str, float] = defaultdict(float)
    for text in lemmas:
        if share := used.get(text.casefold()):
            take(text)
            uses[lemmas[text]] += share
    for lemma in uses:
        take(lemma)
    others = _unseen(lemmas, uses)
    while len(shipped) + len(spellings) < FULL and (text := next(others, "")):
        take(text)
    return {
        "word": [*shipped, *spellings],
        "sources": [(0,)] * len(shipped) + [(int(bool(shipped)),)] * len(spellings),
        "spellings": [()] * len(shipped) + list(spellings.values()),
    }


def _unseen(lemmas: Mapping[str, str], uses: Mapping[str, float]) -> Iterator[str]:
    """The lemmas that are not in use, shortest first. Then the forms of those that are, likeliest first."""
    yield from sorted(set(lemmas.values()) - uses.keys(), key=lambda lemma: (len(lemma), lemma))
    chances = {
        text: uses[lemma] * PER_LETTER ** (len(text) - len(lemma))
        for text, lemma in lemmas.items()
        if lemma in uses
    }
    yield from sorted(chances, key=chances.__getitem__, reverse=True)
