"""The tags that an edit may set, and the ways that people spell them."""

import re

from pipeline.errors import LexmillError
from pipeline.letters import A_TO_Z

FORMS = (
    "base",
    "plural",
    "third_person",
    "past",
    "past_participle",
    "present_participle",
    "comparative",
    "superlative",
)
_TAGS = {"is_compound": "compound", "parts": "compound", "sensitive": "sensitivity"}
_VALUES = {
    "form": {form: form for form in FORMS},
    "compound": {"true": "true", "yes": "true", "1": "true", "false": "false", "no": "false", "0": "false"},
    "sensitivity": {"0": "0", "1": "1", "2": "2", "none": "0", "mild": "1", "strong": "2"},
}


def parse_tag(word: str, text: str) -> tuple[str, str]:
    """KEY=VALUE as the edits file stores it.

    >>> parse_tag("darn", "Sensitivity=mild"), parse_tag("tabletop", "parts=table,top")
    (('sensitivity', '1'), ('compound', 'table+top'))
    """
    key, _, value = (part.strip() for part in A_TO_Z.fold(text).partition("="))
    tag = _TAGS.get(key, key)
    if tag not in ("lemma", *_VALUES) or not value:
        raise LexmillError(f"{text[:60]!r} is not a tag. Give KEY=VALUE, for lemma, {', '.join(_VALUES)}.")
    if tag == "lemma":
        return tag, A_TO_Z.parse_word(value)
    if normal := _VALUES[tag].get(re.sub(r"[ -]", "_", value)):
        return tag, normal
    if tag == "compound" and len(parts := re.split(r"\s*[+, ]\s*", value)) == 2:
        return tag, _joined(word, *map(A_TO_Z.parse_word, parts))
    choices = ", ".join(_VALUES[tag]) + (", or two parts such as table+top" if tag == "compound" else "")
    raise LexmillError(f"{key} cannot be {value[:60]!r}. Use one of {choices}.")


def _joined(word: str, first: str, second: str) -> str:
    """A form has its lemma's parts, as in fire+man for firemen, so the second is held to its first letter."""
    if not word.startswith(first + second[0]):
        raise LexmillError(f"{first}+{second} does not spell {word}.")
    return f"{first}+{second}"
