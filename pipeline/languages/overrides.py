"""The tags that edits set."""

from collections.abc import Iterable, Mapping

Overrides = Mapping[str, Mapping[str, str]]  # word -> tag -> value
# Two that no `words tag` sets: what a list says of a vulgar word, and how an added word was written.
LEAST_SENSITIVITY, SPELLING = "least_sensitivity", "spelling"


def latest_tags(edits: Iterable[tuple[str, str, str]]) -> dict[tuple[str, str], str]:
    """The value of each (word, tag) after these (word, tag, value) edits. One that contradicts another ends it.

    >>> latest_tags([("news", "lemma", "new"), ("news", "form", "base")])
    {('news', 'form'): 'base'}
    """
    tags: dict[tuple[str, str], str] = {}
    for word, tag, value in edits:
        tags[word, tag] = value
        lemma, form = tags.get((word, "lemma")), tags.get((word, "form"))
        if lemma and form and (lemma == word) != (form == "base"):
            del tags[word, "form" if tag == "lemma" else "lemma"]
    return tags
