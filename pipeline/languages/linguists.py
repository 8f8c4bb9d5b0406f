"""Which linguist serves a language."""

from pipeline.languages import Language
from pipeline.languages.english.linguist import EnglishLinguist
from pipeline.languages.generic.linguist import DescribedLinguist
from pipeline.languages.linguist import Linguist


def linguist(language: Language) -> Linguist:
    return (EnglishLinguist if language.is_english else DescribedLinguist)(language)
