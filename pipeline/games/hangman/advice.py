"""One strategy, set up from a build's tables, and what it makes of a position."""

from collections.abc import Callable
from functools import cache, partial

from pipeline.base.arguments import one_of
from pipeline.base.errors import LexmillError
from pipeline.config import Config
from pipeline.games.hangman.config import FriendsRules, PlaySettings, StrategySettings
from pipeline.games.hangman.knowledge import Known, known_words
from pipeline.games.hangman.rules import Game, Position, parse_position
from pipeline.games.hangman.strategies import STRATEGIES, Chances, Guesser
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Row, Tables

RULES = ("friends", "classic")


class Adviser:
    def __init__(self, tables: Tables, strategy: str, rules: str) -> None:
        self._tables, self._settings = tables, play_settings(tables)
        self._strategy = one_of(STRATEGIES, strategy, "a strategy")
        self._is_classic = one_of(RULES, rules, "a set of rules") == "classic"
        self._model = cache(partial(_ngram_model, tables))
        alphabet = tables.rules(Language).alphabet
        if self._is_classic:
            self.game = Game.classic(self._settings.classic_strikes, alphabet)
        else:
            self.game = Game.friends(tables.rules(FriendsRules), alphabet)

    def position(self, template: str, wrong: str, absent: str) -> Position:
        """A round that is not yet lost."""
        position = parse_position(template, wrong, self.game, absent)
        if self.game.is_over(position):
            length = len(position.template)
            strikes = self.game.strikes_for(length)
            raise LexmillError(
                f"the round is over: a word of {length} letters is lost on wrong letter {strikes}."
            )
        return position

    def advise(self, position: Position, show_sensitive: bool) -> Row:
        """What `solver.solve` returns."""
        pattern = "".join(f"[{letters}]" for letters in position.slots()).replace("[]", "!")
        known = self.known("length = $1 AND regexp_full_match(word, $2)", len(position.template), pattern)
        words, guesser = known.words, self.guesser(known, only=position)
        is_over = position.is_won or self.game.is_over(position) or not all(position.slots())
        chances = {} if is_over else guesser.chances(position, words)
        possible = self._possible(known)
        shown = [row for row in possible if show_sensitive or not row["is_sensitive"]]
        return {
            "guess": None if is_over else guesser.guess(position, words, chances),
            "strategy": guesser.strategy_for(words),
            "strikes_left": position.strikes_left,
            "letters": [
                {"letter": letter, "chance": chance}
                for letter, chance in sorted(chances.items(), key=lambda pair: (-pair[1], pair[0]))
                if chance
            ],
            "candidates": known.listed,
            "sensitive": [word for word in known.listed if word in known.sensitive],
            "possible": shown,
            "held_back": len(possible) - len(shown),
            "is_best_held_back": possible[:1] != shown[:1],
        }

    def known(self, where: str, *parameters: object) -> Known:
        return known_words(self._tables, self._strategy, self._settings, where, *parameters)

    def guesser(self, known: Known, only: Position | None = None) -> Guesser:
        """Given `only`, it reads just that position from the plan."""
        plan = self._plan(only)
        return Guesser(
            self._strategy,
            known.weights,
            lambda position: plan.get((position.template, position.wrong)),
            lambda position: self._model()(position),
            self._tables.rules(StrategySettings),
            self._settings.hint_steps,
        )

    def _possible(self, known: Known) -> list[Row]:
        weights = known.weights or dict.fromkeys(known.words, 1)
        total, spelled = sum(weights.values()), spellings(self._tables, known.words)
        return [
            {
                "word": word,
                "spelling": spelled.get(word, word),
                "probability": weights[word] / total,
                "is_sensitive": word in known.sensitive,
            }
            for word in sorted(weights, key=weights.__getitem__, reverse=True)
        ]

    def _plan(self, only: Position | None) -> dict[tuple[str, str], str]:
        if self._strategy != "search" or self._is_classic or (only and only.absent):
            return {}
        rows = (
            self._tables.rows(
                "FROM _hangman_plan WHERE template = ? AND wrong = ?", only.template, only.wrong
            )
            if only
            else self._tables.rows("FROM _hangman_plan")
        )
        return {(row["template"], row["wrong"]): row["guess"] for row in rows}


def play_settings(tables: Tables) -> PlaySettings:
    return Config.load(tables.workspace).section(PlaySettings)


def _ngram_model(tables: Tables) -> Callable[[Position], Chances]:
    from pipeline.games.hangman.ngrams import Groups, NgramModel

    groups = Groups(**tables.arrays("FROM _hangman_ngrams"))
    return NgramModel(groups, play_settings(tables).ngram_beam, tables.rules(Language).alphabet).chances
