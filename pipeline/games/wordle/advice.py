"""What to tell a player who has made some turns."""

from collections.abc import Iterator, Sequence

import numpy as np

from pipeline.base.errors import LexmillError
from pipeline.base.extras import require_extra
from pipeline.config import Config
from pipeline.games.wordle import wording
from pipeline.games.wordle.bank import Ids, Position
from pipeline.games.wordle.config import (
    AUTO,
    MAX_TURNS,
    OPTIMAL,
    SEARCHED_LENGTH,
    WEIGHTED,
    AdviceSettings,
    TreeRules,
)
from pipeline.games.wordle.lists import lists_of, reached
from pipeline.games.wordle.rules import Turn, clash, history
from pipeline.games.wordle.strategies import FAST
from pipeline.games.wordle.weighted import Planner
from pipeline.store.query import Row, Tables

Scored = tuple[str, str, float]  # a guess, the strategy that chose it, and its score


class Adviser:
    def __init__(
        self, tables: Tables, strategy: str | None, is_hard: bool, show_sensitive: bool = False
    ) -> None:
        self.lists = lists_of(tables)
        self.board, self.max_guesses = self.lists.listed.board, tables.rules(TreeRules).max_guesses
        if strategy == OPTIMAL:
            if self.board.length != SEARCHED_LENGTH:
                raise LexmillError(
                    f"the optimal strategy takes words of {SEARCHED_LENGTH} letters, but wordle.length is "
                    f"{self.board.length}. Use another strategy."
                )
            require_extra("solvers", "the optimal strategy")
        self.start = reached(self.lists.listed, (), is_hard)
        self.hidden = frozenset() if show_sensitive else self.lists.sensitive
        settings = Config.load(tables.workspace).section(AdviceSettings)
        self._tables, self._loss_cost = tables, settings.loss_cost
        if strategy is None and settings.fast_strategy == AUTO and self.lists.is_open:
            strategy = WEIGHTED  # the trees know only the listed answers
        self._strategy = strategy
        off_tree = "entropy" if settings.fast_strategy == AUTO else settings.fast_strategy
        self._fast = off_tree if strategy is None or strategy == OPTIMAL else strategy

    def allowed_guess(self, text: str) -> str:
        guess = self.board.parse_guess(text)
        if guess not in self.lists.listed.ids:
            raise LexmillError(
                f"{guess} is not an allowed guess. If your game takes it, run "
                f"`lexmill words add {guess} --game wordle-guesses` and build again."
            )
        return guess

    def planner(self, turns: Sequence[Turn]) -> Planner:
        position = reached(self.lists.wide, turns, self.start.is_hard)
        return Planner(position, self.lists.secrets, self.max_guesses, self._loss_cost)

    def advise(self, turns: Sequence[Turn], limit: int) -> Row:
        if len(turns) > MAX_TURNS:
            raise LexmillError(f"a game has at most {MAX_TURNS} turns.")
        listed, possible = self.lists.listed, self._possible(turns)
        if not possible and not self.board.is_possible(turns):
            raise LexmillError(wording.contradiction(clash(turns, self.board.is_possible)))
        won = next((number for number, turn in enumerate(turns, 1) if turn.is_win), None)
        advice: Row = {
            "candidates": listed.spell(listed.fitting(turns, listed.answers)),
            "possible": possible,
            "suggestions": [],
            "summary": f"Solved on guess {won}.",
            "is_solved": won is not None,
            "guesses_left": max(self.max_guesses - len(turns), 0),
            "held_back": 0,
            "unknown_guesses": [turn.guess for turn in turns if turn.guess not in self.lists.wide.ids],
        }
        if won:
            return advice
        suggestions, withheld = self.suggestions(turns, limit)
        summary = [f"All {self.max_guesses} guesses are spent."] if len(turns) >= self.max_guesses else []
        summary.append(self._summary(turns, possible))
        if withheld:
            summary.append("The best guess is a sensitive word, and is held back.")
        text = " ".join(summary)
        named = self.hidden.intersection(row["word"] for row in possible[: wording.NAMED_MOST])
        held_back = {*withheld, *(word for word in named if wording.masked(word) in text)}
        return advice | {"suggestions": suggestions, "summary": text, "held_back": len(held_back)}

    def suggestions(self, turns: Sequence[Turn], limit: int) -> tuple[list[Row], list[str]]:
        """The best guesses, each once. Also those that would have come first, but are held back."""
        rows: dict[str, Row] = {}
        withheld: list[str] = []
        for row in self._ranked(turns):
            if (word := row["word"]) in self.hidden:
                withheld += [] if rows else [word]
            else:
                rows.setdefault(word, row | {"spelling": self.lists.spelling(word)})
            if len(rows) == limit > 0:
                break
        return list(rows.values()), withheld

    def _possible(self, turns: Sequence[Turn]) -> list[Row]:
        wide = self.lists.wide
        fitting = wide.fitting(turns, wide.answers)
        weights = self.lists.secrets.weights[fitting]
        order = np.argsort(-weights, kind="stable")
        return [
            {
                "word": word,
                "probability": chance,
                "spelling": self.lists.spelling(word),
                "is_clean": word not in self.lists.sensitive,
            }
            for word, chance in zip(
                wide.spell(fitting[order]), (weights[order] / weights.sum()).tolist(), strict=True
            )
        ]

    def _ranked(self, turns: Sequence[Turn]) -> Iterator[Row]:
        listed, wide = self.lists.listed, self.lists.wide
        position, secrets = reached(listed, turns, self.start.is_hard), wide.fitting(turns, wide.answers)
        if len(position.candidates):
            yield from self._described(self._by_optimal(position), position, secrets)
            if self._fast in FAST:
                yield from self._described(self._by_fast_strategy(position, self._fast), position, secrets)
                return
        if self._fast == WEIGHTED and len(secrets):
            yield from self._by_weight(turns)
            return
        # The real game's list changes, so any word that fits may be its answer.
        position = Position(wide, wide.fitting(turns, wide.everything), position.is_hard, position.turns)
        if others := set(wide.spell(position.candidates)):
            ranked = self._by_fast_strategy(position, self._fast if self._fast in FAST else "entropy")
            yield from self._described((each for each in ranked if each[0] in others), position, secrets)

    def _by_weight(self, turns: Sequence[Turn]) -> Iterator[Row]:
        planner = self.planner(turns)
        for word, outlook in planner.ranked():
            chance = planner.chance(word)
            reasons = [
                f"wins in {outlook.guesses:.2f} on average",
                *wording.if_worth_saying(chance, "to be the answer"),
                *wording.if_worth_saying(outlook.loss, "to lose"),
            ]
            reason = self._last_word() if chance == 1 else "; ".join(reasons)
            yield {"word": word, "strategy": WEIGHTED, "score": outlook.guesses, "reason": reason}

    def _by_optimal(self, position: Position) -> Iterator[Scored]:
        """From the tree while the player follows it. Off it, a search runs only if it was asked for."""
        if self._strategy not in (None, OPTIMAL):
            return
        rows = self._from_tree(position)
        yield from ((row["guess"], OPTIMAL, row["mean_guesses"]) for row in rows)
        if self._strategy == OPTIMAL and not rows:
            yield from self._searched(position)

    def _from_tree(self, position: Position) -> list[Row]:
        if not self._tables.has("_wordle_tree"):
            return []
        return self._tables.rows(
            """SELECT guess, total_guesses / candidate_count AS mean_guesses FROM _wordle_tree
            WHERE is_hard = $1 AND history = $2
            ORDER BY total_guesses, guess""",
            position.is_hard,
            history(position.turns),
        )

    def _searched(self, position: Position) -> list[Scored]:
        from pipeline.games.wordle.optimal import Optimal, UnwinnableError

        if len(position.turns) >= self.max_guesses:
            return []
        try:
            guess, total = Optimal.as_configured(position, self._tables.rules(TreeRules)).best(position)
        except UnwinnableError:  # a win cannot be promised any more, so the fast strategy does what it can
            return []
        return [(guess, OPTIMAL, total / len(position.candidates))]

    def _by_fast_strategy(self, position: Position, name: str) -> Iterator[Scored]:
        if position.turns:
            guesses, scores, _ = FAST[name].rank(position)
            words = position.bank.spell(guesses)
        else:
            query = "SELECT word, score FROM wordle_openers WHERE strategy = ? ORDER BY rank"
            words, scores = self._tables.arrays(query, name).values()
        yield from ((word, name, score) for word, score in zip(words, scores.tolist(), strict=True))

    def _described(self, ranked: Iterator[Scored], position: Position, secrets: Ids) -> Iterator[Row]:
        """The guesses that get the player further. A reason counts the words that the summary counts."""
        candidates = set(position.bank.spell(position.candidates))
        for word, strategy, score in ranked:
            largest = position.bank.largest_group(word, position.candidates)
            if largest == len(candidates) and word not in candidates:
                return  # useless guesses rank last
            if max(len(candidates), len(secrets)) == 1:
                reason = self._last_word()
            elif self.lists.is_open and len(secrets):  # the score is over fewer words, so it is left out
                reason = self._among_possible(word, secrets)
            else:
                meaning = "wins in {:.2f} on average" if strategy == OPTIMAL else FAST[strategy].meaning
                reason = f"{meaning.format(score)}; leaves at most {largest:,}"
                reason += "; could win" * (word in candidates)
            yield {"word": word, "strategy": strategy, "score": score, "reason": reason}

    def _among_possible(self, guess: str, secrets: Ids) -> str:
        wide, weights = self.lists.wide, self.lists.secrets.weights[secrets]
        patterns, chances = wide.patterns(guess, secrets), weights / weights.sum()
        sizes, chance = np.bincount(patterns)[patterns], float(chances[secrets == wide.ids[guess]].sum())
        leaves = f"leaves at most {sizes.max():,}, and {sizes @ chances:,.1f} on average"
        return "; ".join([leaves, *wording.if_worth_saying(chance, "to be the answer")])

    def _last_word(self) -> str:
        return "the only known word that fits" if self.lists.is_open else "the only word left"

    def _summary(self, turns: Sequence[Turn], possible: list[Row]) -> str:
        wide, words = self.lists.wide, self._shown([row["word"] for row in possible])
        if possible:
            return (
                wording.likeliest(words, possible)
                if self.lists.is_open
                else wording.tally(words, "answer", "remain")
            )
        if others := sorted(wide.spell(wide.fitting(turns, wide.everything))):
            return f"No listed answer fits, but {wording.tally(self._shown(others), 'other allowed word', 'fit')}"
        clashing = clash(turns, lambda some: len(wide.fitting(some, wide.everything)) > 0)
        return (
            f"No word that Lexmill knows fits {wording.colours_of(clashing)}. "
            "Check them; if they are right, the secret is a word that it lacks."
        )

    def _shown(self, words: list[str]) -> list[str]:
        return [wording.masked(word) if word in self.hidden else self.lists.spelling(word) for word in words]
