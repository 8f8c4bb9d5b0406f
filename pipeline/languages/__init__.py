"""What a language is. A stage takes a `Language` argument, and a solver calls `tables.rules(Language)`."""

from pipeline.config import Section
from pipeline.letters import A_TO_Z, Alphabet


class Language(Section, frozen=True):
    TABLE = "language"
    code: str
    name: str
    own_letters: str
    wordfreq: str

    @property
    def alphabet(self) -> Alphabet:
        return Alphabet(A_TO_Z.letters + "".join(sorted(set(self.own_letters))))

    @property
    def is_english(self) -> bool:
        return self.wordfreq == "en"
