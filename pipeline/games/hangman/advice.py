"""One strategy, set up from a build's tables, and what it makes of a position."""

from collections.abc import Callable
from functools import cache, partial

from pipeline.config import Config
from pipeline.errors import one_of
from pipeline.games.hangman.config import FriendsRules, PlaySettings, StrategySettings
from pipeline.games.hangman.rules import Game, Position, parse_position
from pipeline.games.hangman.strategies import STRATEGIES, Chances, Guesser, auto_weight, common_weights
from pipeline.languages import Language
from pipeline.lexicon.lookup import clean_sql, spellings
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
        return parse_position(template, wrong, self.game, absent)

    def advise(self, position: Position, show_sensitive: bool) -> Row:
        """What `solver.solve` returns."""
        pattern = "".join(f"[{letters}]" for letters in position.slots()).replace("[]", "!")
        rows = self.known_words(
            "length = $1 AND regexp_full_match(word, $2)", len(position.template), pattern
        )
        words, guesser = [row["word"] for row in rows], self.guesser(rows, only=position)
        is_over = position.is_won or self.game.is_over(position) or not all(position.slots())
        chances = {} if is_over else guesser.chances(position, words)
        possible = self._possible(rows, guesser)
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
            "candidates": [row["word"] for row in rows if row["in_dictionary"]],
            "sensitive": [row["word"] for row in rows if row["in_dictionary"] and not row["is_clean"]],
            "possible": shown,
            "held_back": len(possible) - len(shown),
            "is_best_held_back": possible[:1] != shown[:1],
        }

    def known_words(self, where: str, *parameters: object) -> list[Row]:
        """The strategy's words that meet a condition, the most used first. Only `auto` knows the wide list."""
        clean = clean_sql(self._tables, "hangman_words")
        sql = f"SELECT word, frequency, {clean} AS is_clean, true AS in_dictionary FROM hangman_words WHERE {where}"
        if self._strategy == "auto" and self._tables.has("_hangman_wide"):
            sql += f" UNION ALL SELECT word, frequency, is_clean, false FROM _hangman_wide WHERE {where}"
        return self._tables.rows(f"{sql} ORDER BY frequency DESC, word", *parameters)

    def guesser(self, rows: list[Row], only: Position | None = None) -> Guesser:
        """Given `only`, it reads just that position from the plan."""
        settings, weights = self._tables.rules(StrategySettings), None
        if self._strategy == "common":
            weights = common_weights({row["word"]: row["frequency"] for row in rows}, settings)
        elif self._strategy == "auto":
            weigh = cache(partial(auto_weight, settings=self._settings))  # few frequencies are distinct
            weights = {row["word"]: weigh(row["frequency"], row["in_dictionary"]) for row in rows}
        plan = self._plan(only)
        return Guesser(
            self._strategy,
            weights,
            lambda position: plan.get((position.template, position.wrong)),
            lambda position: self._model()(position),
            settings,
            self._settings.hint_steps,
        )

    def _possible(self, rows: list[Row], guesser: Guesser) -> list[Row]:
        weights = [guesser.weights[row["word"]] if guesser.weights else 1 for row in rows]
        total, spelled = sum(weights), spellings(self._tables, (row["word"] for row in rows))
        return [
            {
                "word": row["word"],
                "spelling": spelled.get(row["word"], row["word"]),
                "probability": weight / total,
                "is_sensitive": not row["is_clean"],
            }
            for weight, row in sorted(zip(weights, rows, strict=True), key=lambda pair: -pair[0])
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
