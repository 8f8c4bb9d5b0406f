"""A build's Wordle words, read once."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from pipeline.base.errors import LexmillError
from pipeline.console import note
from pipeline.games.wordle import ANSWER_LIST
from pipeline.games.wordle.bank import Bank, Position
from pipeline.games.wordle.config import LengthRules
from pipeline.games.wordle.rules import Board, Turn
from pipeline.games.wordle.weighted import Secrets
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Tables


class Lists(NamedTuple):
    listed: Bank  # its answers are the listed ones
    wide: Bank  # its answers are all that may be the secret
    secrets: Secrets
    is_open: bool  # whether the game's own list of answers is unknown
    sensitive: frozenset[str]
    spellings: Mapping[str, str]

    def with_secret(self, word: str) -> "Lists":
        """For a game that turned out to have a secret that was not thought possible. It weighs the least."""
        weights = dict(zip(self.wide.spell(self.wide.answers), self.secrets.weights.tolist(), strict=False))
        wide, secrets = _weighed(self.listed, {word: min(weights.values())} | weights)
        return self._replace(wide=wide, secrets=secrets)

    def spelling(self, word: str) -> str:
        return self.spellings.get(word, word)


_read: WeakKeyDictionary[Tables, Lists] = WeakKeyDictionary()


def lists_of(tables: Tables) -> Lists:
    if tables not in _read:
        _read[tables] = _from_tables(tables)
    return _read[tables]


def reached(bank: Bank, turns: Sequence[Turn], is_hard: bool) -> Position:
    return Position(bank, bank.fitting(turns, bank.answers), is_hard, tuple(turns))


def _from_tables(tables: Tables) -> Lists:
    board = Board(tables.rules(LengthRules).length, tables.rules(Language).alphabet)
    words = tables.arrays("SELECT word, is_answer, is_clean FROM wordle_words")
    if not words["is_answer"].any():
        raise LexmillError(
            f"Wordle has no answers: the dictionary has no familiar word of {board.length} letters. "
            "Give it a list with `lexmill build --words wordle-answers=FILE`."
        )
    listed = Bank(words["word"].tolist(), words["is_answer"].tolist(), board)
    sensitive, weights = set(words["word"][~words["is_clean"]]), {}
    if tables.has("wordle_secrets"):  # `build wordle_words` does not make it
        rows = tables.arrays("FROM wordle_secrets")
        weights = dict(zip(rows["word"].tolist(), rows["weight"].tolist(), strict=True))
        sensitive.update(rows["word"][~rows["is_clean"]])
    elif not tables.row("FROM _game_entries WHERE list = ? AND action = 'own' LIMIT 1", ANSWER_LIST):
        note(
            "This build takes only its listed answers for the secret. Run `lexmill build` to allow for any word."
        )
    if weights:
        wide, secrets = _weighed(listed, weights)
    else:
        is_answer = listed.everything < len(listed.answers)
        wide, secrets = listed, Secrets(is_answer.astype(float), np.ones(len(is_answer), bool))
    written = spellings(tables, wide.words)
    return Lists(listed, wide, secrets, bool(weights), frozenset(sensitive), written)


def _weighed(listed: Bank, weights: Mapping[str, float]) -> tuple[Bank, Secrets]:
    words = list({*listed.words, *weights})
    wide = Bank(words, [word in weights for word in words], listed.board)
    is_probe = np.array([word in listed.ids for word in wide.words])
    return wide, Secrets(np.array([weights.get(word, 0.0) for word in wide.words]), is_probe)
