"""Each language's help with editing its dictionary."""

from collections.abc import Collection

from pipeline.languages import Language
from pipeline.languages.advice import Adviser, Known
from pipeline.languages.english.advice import EnglishAdviser
from pipeline.languages.english.new_forms import NewForms


def adviser(language: Language, known: Known, add_zipf: float) -> Adviser:
    return (EnglishAdviser if language.is_english else Adviser)(known, add_zipf)


def forms_of(language: Language, lemmas: Collection[str], known: Known | None) -> list[str]:
    """The forms that people use. Outside English, only a build that has a word knows its forms."""
    if not language.is_english:
        wanted, lemma_of = set(lemmas), known.lemmas if known else {}
        return sorted(word for word, lemma in lemma_of.items() if lemma in wanted and word != lemma)
    forms = NewForms(known)
    return list(dict.fromkeys(form for lemma in lemmas for form in forms.of(lemma)))
