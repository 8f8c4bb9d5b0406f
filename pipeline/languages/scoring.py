"""A word's score: its length, unless an ending or a second word pads it out."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from pipeline.base.errors import LexmillError
from pipeline.config import Section


class ScoreRules(Section, frozen=True):
    TABLE = "score"
    compound_penalty: float
    inflection_penalty: float
    padding_suffixes: tuple[Annotated[str, Meta(pattern=r"^-?[^\W\d_]+$")], ...]

    def __post_init__(self) -> None:
        if not 0 < self.compound_penalty < self.inflection_penalty < 1:
            raise ValueError(
                "compound_penalty must be above 0 and below inflection_penalty, which is below 1"
            )


def lemma_chain(word: str, lemmas: Mapping[str, str]) -> list[str]:
    """The word, its lemma, that lemma's lemma and so on, down to a base form.

    >>> lemma_chain("swearings", {"swearings": "swearing", "swearing": "swear"})
    ['swearings', 'swearing', 'swear']
    """
    chain = [word]
    while (lemma := lemmas.get(word, word)) != word:
        if lemma in chain:
            raise LexmillError(
                f"the lemmas form a cycle: {' -> '.join([*chain, lemma])}. "
                f"Make one a base form: lexmill words tag {lemma} lemma={lemma}"
            )
        chain.append(word := lemma)
    return chain
