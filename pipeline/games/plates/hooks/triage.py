"""What a reported word would mean to the plate game."""

from itertools import combinations

from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.rules import objection
from pipeline.languages import Language
from pipeline.store.query import Tables


class Impact:
    def __init__(self, tables: Tables) -> None:
        self._alphabet = tables.rules(Language).alphabet
        self._rules = tables.rules(AnswerRules)
        self._puzzles = set(tables.column("SELECT puzzle FROM puzzles")) if tables.has("puzzles") else None

    def opens(self, word: str) -> list[str]:
        """The plates that it would give their first answer; none can be named in a build without puzzles."""
        if self._puzzles is None or self.refusal(word):
            return []
        return sorted(
            set(map("".join, combinations(self._alphabet.upper(word), self._rules.length))) - self._puzzles
        )

    def refusal(self, word: str) -> str | None:
        """Why players are refused the word even when the dictionary has it."""
        reason = objection(word, False, self._rules)
        return reason and f"for a plate it is {reason}"
