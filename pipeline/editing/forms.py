"""The forms that go with a word."""

from pipeline.editing.dictionary import Dictionary
from pipeline.languages.english.inflections import regular_forms, regular_spellings

_LOOKS_INFLECTED = ("s", "ed", "ing", "ly")


def forms_of(lemma: str, dictionary: Dictionary | None) -> list[str]:
    """WordNet's irregular forms, and the regular ones that they leave room for.

    A word that WordNet lacks is taken for a noun, and for a verb too if people use it as one.
    """
    if dictionary is None:
        return list(regular_forms(lemma, _guess_parts(lemma, {})).values())
    parts = dictionary.parts_of_speech.get(lemma, "")
    if not parts and not dictionary.irregular_of.get(lemma):
        parts = _guess_parts(lemma, dictionary.zipf)
    irregular = dictionary.irregular_forms.get(lemma, {})
    unused = {word for word in regular_forms(lemma, "a").values() if word not in dictionary.zipf}
    regular = [word for word in regular_spellings([lemma], {lemma: parts}, irregular) if word not in unused]
    return [word for word in dict.fromkeys([*regular, *irregular]) if word != lemma]


def _guess_parts(word: str, zipf: dict[str, float]) -> str:
    if word.endswith(_LOOKS_INFLECTED) and not word.endswith("ss"):
        return ""
    return "nv" if all(form in zipf for form in regular_forms(word, "v").values()) else "n"
