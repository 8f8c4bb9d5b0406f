"""Tags that edits set, and what follows from them."""

from collections.abc import Mapping

from pipeline.base.errors import LexmillError
from pipeline.languages.english.compounds import Parts
from pipeline.languages.english.evidence import Evidence
from pipeline.languages.english.lemmas import as_form, form_of
from pipeline.languages.english.regular import Inflection
from pipeline.languages.overrides import BY_EDIT


def edited_inflection(word: str, tags: Mapping[str, str], evidence: Evidence) -> Inflection | None:
    """An edit may give the lemma, the form or both. The rules supply the other."""
    lemma, form = tags.get("lemma"), tags.get("form")
    if lemma is None and form is None:
        return None
    if lemma == word or (lemma is None and form == "base"):
        return Inflection(word, "base", BY_EDIT)
    if lemma is None:
        if (found := as_form(word, evidence)) is None:
            raise LexmillError(
                f"an edit gives {word} the form {form}, but no rule finds its lemma. "
                f"Name it: lexmill words tag {word} lemma=WORD form={form}"
            )
        lemma = found.lemma
    return Inflection(lemma, form if form and form != "base" else form_of(word, lemma, evidence), BY_EDIT)


def edited_parts(value: str, best_cut: Parts | None) -> Parts | tuple[()] | None:
    """None if the word is no compound. `true` leaves the parts empty when no cut gives two known words."""
    if value == "false":
        return None
    if value == "true":
        return best_cut or ()
    first, second = value.split("+")
    return first, second
