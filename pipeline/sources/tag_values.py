"""The tags that an edit may set, and the ways that people spell them."""

import re
from typing import Literal, get_args

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet

FORMS = (
    "base",
    "plural",
    "third_person",
    "past",
    "past_participle",
    "present_participle",
    "comparative",
    "superlative",
    "inflected",  # any other form, outside English
)
Topic = Literal["violence", "self_harm", "drugs", "sex", "hate", "drink", "tobacco", "weapons"]
TOPICS: tuple[str, ...] = get_args(Topic)
NO_TOPIC = "none"

_TAGS = {
    "is_compound": "compound",
    "parts": "compound",
    "sensitive": "sensitivity",
    "familiar": "familiarity",
    "is_familiar": "familiarity",
}
_VALUES = {
    "form": {form: form for form in FORMS},
    "compound": {"true": "true", "yes": "true", "1": "true", "false": "false", "no": "false", "0": "false"},
    "sensitivity": {"0": "0", "1": "1", "2": "2", "none": "0", "mild": "1", "strong": "2"},
    "topic": {topic: topic for topic in (*TOPICS, NO_TOPIC)},
    "familiarity": {"yes": "1", "true": "1", "no": "0", "false": "0"},
}
_OTHER_VALUES = {"compound": ", or two parts such as table+top", "familiarity": ", or a share from 0 to 1"}
_SHARE = re.compile(r"([0-9]{1,3}|[0-9]{0,3}[.,][0-9]{1,20}) ?(%?)")
TAGS = ("lemma", *_VALUES)


def parse_tag(word: str, text: str, alphabet: Alphabet = A_TO_Z) -> tuple[str, str]:
    """KEY=VALUE as the edits file stores it.

    >>> parse_tag("darn", "Sensitivity=mild"), parse_tag("tabletop", "parts=table,top")
    (('sensitivity', '1'), ('compound', 'table+top'))
    >>> parse_tag("emoji", "familiarity=98%"), parse_tag("noose", "topic=Self-harm")
    (('familiarity', '0.98'), ('topic', 'self_harm'))
    """
    key, _, value = (part.strip() for part in alphabet.fold(text).partition("="))
    if not (tag := tag_named(key)) or not value:
        raise LexmillError(f"{text[:60]!r} is not a tag. Give KEY=VALUE, for {', '.join(TAGS)}.")
    if tag == "lemma":
        return tag, alphabet.parse_word(value)
    if normal := _VALUES[tag].get(re.sub(r"[ -]", "_", value)):
        return tag, normal
    if tag == "compound" and len(parts := re.split(r"\s*[+, ]\s*", value)) == 2:
        return tag, _joined(word, *map(alphabet.parse_word, parts))
    if tag == "familiarity" and (number := _SHARE.fullmatch(value)):
        share = float(number[1].replace(",", ".")) / (100 if number[2] else 1)
        if share <= 1:
            return tag, f"{round(share, 4):g}"
    choices = ", ".join(_VALUES[tag]) + _OTHER_VALUES.get(tag, "")
    raise LexmillError(f"{key} cannot be {value[:60]!r}. Use one of {choices}.")


def tag_named(key: str) -> str | None:
    return key if key in TAGS else _TAGS.get(key)


def _joined(word: str, first: str, second: str) -> str:
    """A form has its lemma's parts, as in fire+man for firemen, so the second is held to its first letter."""
    if not word.startswith(first + second[0]):
        raise LexmillError(f"{first}+{second} does not spell {word}.")
    return f"{first}+{second}"
