"""The default dictionary: any that is bundled, and the words of simplemma, as far as wordfreq speaks for them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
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
    for is_wanted, texts in _by_merit(lemmas, used):
        if not is_wanted and len(shipped) + len(spellings) >= FULL:
            break
        for text in texts:
            if text[start:].islower() and lemmas.get(text, text)[start:].islower():
                word = alphabet.fold(text)
                if word not in shipped and not alphabet.flaw(word) and not alphabet.foreign_letter(text):
                    spellings[word] = tuple(dict.fromkeys((*spellings.get(word, ()), text)))
    return {
        "word": [*shipped, *spellings],
        "sources": [(0,)] * len(shipped) + [(int(bool(shipped)),)] * len(spellings),
        "spellings": [()] * len(shipped) + list(spellings.values()),
    }


def _by_merit(lemmas: Mapping[str, str], used: Mapping[str, float]) -> Iterator[tuple[bool, Iterable[str]]]:
    """Groups of spellings, each with whether it is wanted however full the dictionary is.

    The forms in use and their lemmas are. Then come the other lemmas, and the other forms of the commonest lemmas.
    """
    in_use = [text for text in lemmas if text.casefold() in used]
    uses: dict[str, float] = defaultdict(float)
    for text in in_use:
        uses[lemmas[text]] += used[text.casefold()]
    yield True, [*in_use, *uses]
    yield False, ()  # so that a dictionary which is full by now reads no further
    forms = defaultdict(list)
    for text, lemma in lemmas.items():
        forms[lemma].append(text)
    for lemma in sorted(forms.keys() - uses.keys(), key=lambda lemma: (len(lemma), lemma)):
        yield False, [lemma]
    for lemma in sorted(uses, key=lambda lemma: (-uses[lemma], lemma)):
        yield False, forms[lemma]
