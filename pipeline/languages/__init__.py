"""What a language is. A stage takes a `Language` argument, and a solver calls `tables.rules(Language)`.

What needs more than this description, such as tagging, is asked of `linguists.linguist(language)`.
"""

from typing import Annotated

from msgspec import Meta

from pipeline.base.letters import A_TO_Z, MOST_OWN_LETTERS, Alphabet
from pipeline.config import Section

Letters = Annotated[str, Meta(pattern=r"^[^\W\d_]*$")]
Ending = Annotated[str, Meta(pattern=r"^([^\W\d_]*>)?[^\W\d_]*\??$")]


class Language(Section, frozen=True):
    TABLE = "language"
    code: str
    name: str
    wordfreq: Annotated[str, Meta(pattern="^[a-z]{2,3}$")]
    own_letters: Letters
    capital_nouns: bool
    plural_endings: tuple[Ending, ...]
    verb_endings: tuple[Letters, ...]
    compound_links: tuple[Letters, ...]

    def __post_init__(self) -> None:
        for letter in self.own_letters:
            # Plates are capitals, so a letter needs one of its own: ß has none.
            if letter.isascii() or not letter.islower() or letter.upper().lower() != letter:
                raise ValueError(
                    f"own_letters has {letter!r}. Give lower-case letters outside a to z, each with a capital"
                )
        if len(self.own_letters) > MOST_OWN_LETTERS:
            raise ValueError(f"own_letters has more than {MOST_OWN_LETTERS} letters, the limit")

    @property
    def alphabet(self) -> Alphabet:
        return Alphabet(A_TO_Z.letters + "".join(sorted(set(self.own_letters))))

    @property
    def is_english(self) -> bool:
        return self.wordfreq == "en"
