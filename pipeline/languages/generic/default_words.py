"""The default dictionary: any that is bundled, and the words of simplemma, as far as wordfreq speaks for them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from pipeline.base.credits import SIMPLEMMA
from pipeline.base.extras import require_extra
from pipeline.base.letters import LONGEST_WORD, SHORTEST_WORD
from pipeline.base.workspace import Workspace
from pipeline.console import note
from pipeline.languages import Language
from pipeline.languages.files import DataFile, bundled_folder, data_files, library_credit
from pipeline.languages.generic.families import common_words, read_families
from pipeline.languages.generic.names import SHARED_WITH_ENGLISH
from pipeline.languages.generic.vocabulary import simplemma_lemmas
from pipeline.languages.usage import shares
from pipeline.stage import Columns, Credit

CORRECTIONS: tuple[Path, ...] = ()
# Words that wordfreq has not seen fill a dictionary up to this size, about that of the French one. They matter most
# where its list is short: they take the coverage of Turkish text from 82% to over 90%.
FULL = 400_000
PER_LETTER = 0.4  # each letter that a form adds to its lemma leaves about this share of the uses
# simplemma lacks some everyday words, such as those that never inflect: città. Without a spelling dictionary, a word
# with this share of running text is taken on wordfreq's word alone. Rarer or shorter ones are often names or initials.
COMMON, SHORTEST_COMMON = 1e-5, 4

_FILE = "words.txt.xz"
_BATCH = 50_000


def bundled(language: Language, workspace: Workspace) -> tuple[DataFile, ...]:
    paths = bundled_folder(language).glob(_FILE)
    notices = {path: path.with_name("NOTICE").read_text("utf-8") for path in paths}
    return data_files({path: text.partition("\n")[0] for path, text in notices.items()}, workspace)


def sources(language: Language, workspace: Workspace) -> list[Credit]:
    require_extra("languages", language.name)
    return [*(file.credit() for file in bundled(language, workspace)), library_credit("simplemma", SIMPLEMMA)]


def choose_words(language: Language) -> Columns:
    used = shares(language.wordfreq)
    lemmas = simplemma_lemmas(language.wordfreq) if used else {}
    families = [line for path in bundled_folder(language).glob(_FILE) for line in read_families(path)]
    shipped = dict.fromkeys(common_words(families, language.alphabet))
    if not lemmas:
        note(f"{'simplemma' if used else 'wordfreq'} lacks {language.name}, so it has no default words.")
    spellings: dict[str, tuple[str, ...]] = {}
    for batch in _candidates(lemmas, used):
        for word, text in _words_among(batch, language):
            if word in spellings:
                spellings[word] += () if text in spellings[word] else (text,)
            elif word not in shipped:
                spellings[word] = (text,)
            if batch.is_filler and len(shipped) + len(spellings) >= FULL:
                break
        if len(shipped) + len(spellings) >= FULL:
            break
    if lemmas and not shipped:
        for word, text in _words_among(_common(language, lemmas), language):
            spellings.setdefault(word, (text,))
    return {
        "word": [*shipped, *spellings],
        "sources": [(0,)] * len(shipped) + [(int(bool(shipped)),)] * len(spellings),
        "spellings": [()] * len(shipped) + list(spellings.values()),
    }


class Batch(NamedTuple):
    lemmas: Mapping[str, str]  # by spelling, best first
    is_filler: bool


def _candidates(lemmas: Mapping[str, str], used: Mapping[str, float]) -> Iterator[Batch]:
    """The words in use with their lemmas, then the other lemmas, shortest first, then likely forms of the first."""
    seen = {text: lemmas[text] for text in lemmas if text.casefold() in used}
    uses: dict[str, float] = defaultdict(float)
    for text, lemma in seen.items():
        uses[lemma] += used[text.casefold()]
    yield Batch(seen | {lemma: lemmas.get(lemma, lemma) for lemma in uses}, is_filler=False)
    unseen = {text: lemmas[text] for text in lemmas if text not in seen}
    others = sorted(sorted(set(unseen.values()) - uses.keys()), key=len)
    yield Batch({lemma: unseen.get(lemma, lemma) for lemma in others}, is_filler=True)
    chances = {
        text: uses[lemma] * PER_LETTER ** (len(text) - len(lemma))
        for text, lemma in unseen.items()
        if lemma in uses
    }
    forms = sorted(chances, key=chances.__getitem__, reverse=True)
    for start in range(0, len(forms), _BATCH):
        yield Batch({text: unseen[text] for text in forms[start : start + _BATCH]}, is_filler=True)


def _common(language: Language, lemmas: Mapping[str, str]) -> Batch:
    """wordfreq's commonest words, less those that English shares or simplemma has as names."""
    alphabet, english = language.alphabet, shares("en", "small")
    texts = (
        normalize("NFC", alphabet.lower(alphabet.upper(text)))  # which gives a final ς back
        for text, share in shares(language.wordfreq, "small").items()
        if share >= COMMON
        and len(text) >= SHORTEST_COMMON
        and english.get(text, 0) <= SHARED_WITH_ENGLISH * share
    )
    return Batch(
        {text: text for text in texts if alphabet.upper(text[0]) + text[1:] not in lemmas}, is_filler=False
    )


def _words_among(batch: Batch, language: Language) -> Iterator[tuple[str, str]]:
    """Each spelling that is a word and no name, after its folded form."""
    alphabet, start = language.alphabet, int(language.capital_nouns)  # elsewhere a capital marks a name
    marks = set("".join(batch.lemmas))
    stray = {
        mark for mark in marks if alphabet.foreign_letter(mark) or alphabet.fold(mark).strip(alphabet.letters)
    }
    texts = [
        text
        for text, lemma in batch.lemmas.items()
        if text[start:].islower()
        and lemma[start:].islower()
        and text.islower() >= lemma.islower()
        and stray.isdisjoint(text)
    ]
    for word, text in zip(alphabet.fold("\n".join(texts)).split("\n"), texts, strict=bool(texts)):
        if SHORTEST_WORD <= len(word) <= LONGEST_WORD:
            yield word, alphabet.respelled(text)
