"""Each language's help with editing its dictionary."""

from collections.abc import Iterable

from pipeline.languages import Language
from pipeline.languages.advice import Adviser, Known
from pipeline.languages.english.advice import EnglishAdviser
from pipeline.languages.english.new_forms import NewForms


def adviser(language: Language, known: Known, add_zipf: float) -> Adviser:
    return (EnglishAdviser if language.is_english else Adviser)(known, add_zipf)


def forms_of(language: Language, lemmas: Iterable[str], known: Known | None) -> list[str] | None:
    """The forms that people use, or None for a language whose forms cannot be made by rule."""
    if not language.is_english:
        return None
    forms = NewForms(known)
    return list(dict.fromkeys(form for lemma in lemmas for form in forms.of(lemma)))
