"""Stages: Wordle's words, their weights and letter counts, the openers and the decision trees."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from pyarrow import Table

from pipeline.base.errors import LexmillError
from pipeline.console import counted, note
from pipeline.games.wordle import ANSWER_LIST, GUESS_LIST, WORD_LISTS
from pipeline.games.wordle.bank import Bank, Position
from pipeline.games.wordle.config import SEARCHED_LENGTH, BankRules, LengthRules, SecretRules, TreeRules
from pipeline.games.wordle.difficulty import difficulty
from pipeline.games.wordle.rules import Board
from pipeline.games.wordle.strategies import FAST
from pipeline.games.wordle.tables import (
    BANK,
    LETTER_COUNTS,
    OPENERS,
    OPTIMAL_OPENERS,
    POSITION_COUNTS,
    SECRETS,
    TAGS,
    TREE,
    WORDLE_LIST,
    WORDLE_WORDS,
)
from pipeline.games.wordle.tree import Play, nodes
from pipeline.games.wordle.weights import WEIGHED_TAGS, weight
from pipeline.languages import Language
from pipeline.lexicon.game_words import Lexicon, WideLexicon
from pipeline.lexicon.names import LEAST_OWN_USES
from pipeline.stage import Columns, stage

TRIES_PER_TREE = 4  # in hard mode, about half of the best openers lose some game
LEAST_FAMILIARITY = 0.5  # of a daily word; a name that is nothing else counts as unknown (texas, 0.1)


@dataclass(frozen=True)
class Shape:
    rules: LengthRules
    language: Language

    @property
    def board(self) -> Board:
        return Board(self.rules.length, self.language.alphabet)

    def fits(self, word: str) -> bool:
        return len(word) == self.rules.length

    def bank(self, words: Table) -> Bank:
        return Bank(words["word"].to_pylist(), words["is_answer"].to_pylist(), self.board)


@stage(WORDLE_LIST)
def wordle_list(lexicon: Lexicon, shape: Shape, rules: BankRules) -> Columns:
    """Choose the answers and the allowed guesses, which include them."""
    is_own, added = lexicon.has_own_list(ANSWER_LIST), lexicon.entries(ANSWER_LIST, "add")
    for name in WORD_LISTS:
        _check_own_list(name, lexicon.entries(name, "own"), shape)
    answers = {
        row["word"]
        for row in lexicon.words_for(ANSWER_LIST, shape.fits).to_pylist()
        if is_own
        or row["word"] in added
        or (row["is_familiar"] and row["is_hintable"] and row["form"] in rules.answer_forms)
    }
    guesses = lexicon.words_for(GUESS_LIST, shape.fits, also=answers)
    is_answer = [word in answers for word in guesses["word"].to_pylist()]
    return {name: guesses[name] for name in ("word", *TAGS)} | {"is_answer": is_answer}


@stage(WORDLE_WORDS, BANK)
def wordle_words(wordle_list: Table, shape: Shape) -> tuple[Columns, Columns]:
    """Rate how hard each word is for people, and choose those that may be the day's."""
    tags = {name: wordle_list[name].to_numpy() for name in wordle_list.column_names}
    is_name = tags["frequency"] < LEAST_OWN_USES * 10 ** tags["zipf"] * tags["familiarity"]
    is_known = tags["is_familiar"] | (tags["familiarity"] >= LEAST_FAMILIARITY)
    is_fair = (tags["form"] == "base") & tags["is_hintable"] & is_known
    rated = {
        "is_drawable": tags["is_answer"] & is_fair & ~is_name,
        "difficulty": difficulty(tags, shape.board),
    }
    return tags | rated, tags


def _check_own_list(name: str, words: set[str], shape: Shape) -> None:
    if words and not any(map(shape.fits, words)):
        problem = (
            f"the list {name} has no word of {shape.rules.length} letters, only such as {min(words)}. "
            "Give another list, or set wordle.length."
        )
        if name == ANSWER_LIST:
            raise LexmillError(problem)
        note(f"Only the answers can be suggested, as {problem}")


@stage(SECRETS)
def wordle_secrets(
    lexicon: WideLexicon, wordle_bank: Table, shape: Shape, forms: BankRules, rules: SecretRules
) -> Columns:
    """Weigh each word that could be the secret of a game whose list is not known."""
    if lexicon.has_own_list(ANSWER_LIST):
        return SECRETS.from_rows([])
    answers = wordle_bank["word"].filter(wordle_bank["is_answer"]).to_pylist()
    added, removed = (lexicon.entries(ANSWER_LIST, action) for action in ("add", "remove"))
    words = lexicon.words_for(GUESS_LIST, shape.fits, also=answers).select(WEIGHED_TAGS).to_pylist()
    return SECRETS.from_rows(
        [
            (
                row["word"],
                1 if row["word"] in added else weight(row, shape.language, forms, rules),
                row["is_clean"],
            )
            for row in words
            if row["word"] not in removed
        ]
    )


@stage(LETTER_COUNTS, POSITION_COUNTS)
def wordle_letters(wordle_bank: Table, shape: Shape) -> tuple[Columns, Columns]:
    """Count the answers' letters, overall and by position."""
    bank, letters = shape.bank(wordle_bank), shape.board.alphabet.letters
    copies, placed = bank.copies[bank.answers], bank.position_counts(bank.answers)
    return (
        {
            "letter": list(letters),
            "occurrences": copies.sum(axis=0),
            "answer_count": (copies > 0).sum(axis=0),
        },
        POSITION_COUNTS.from_rows(
            [(place + 1, letters[letter], count) for (place, letter), count in np.ndenumerate(placed)]
        ),
    )


@stage(OPENERS)
def wordle_openers(wordle_bank: Table, shape: Shape) -> Columns:
    """Rank the first guesses by each fast strategy."""
    bank, rows = shape.bank(wordle_bank), []
    for name, strategy in FAST.items() if len(bank.answers) else ():
        guesses, scores, _ = strategy.rank(Position(bank, bank.answers))
        ranked = enumerate(zip(bank.spell(guesses), scores.tolist(), strict=True), 1)
        rows += [(name, rank, word, score) for rank, (word, score) in ranked]
    return OPENERS.from_rows(rows)


@stage(TREE, OPTIMAL_OPENERS, extra="solvers")
def wordle_tree(wordle_bank: Table, shape: Shape, rules: TreeRules) -> tuple[Columns, Columns]:
    """Search for the best decision tree from each of a few openers, in both modes."""
    bank, decisions, openers = shape.bank(wordle_bank), [], []
    for is_hard in (False, True) if len(bank.answers) and shape.rules.length == SEARCHED_LENGTH else ():
        trees = _trees(Position(bank, bank.answers, is_hard), rules)
        totals = {opener: sum(map(len, plays)) for opener, plays in trees.items()}
        for rank, opener in enumerate(sorted(sorted(trees), key=totals.__getitem__), 1):
            total, plays = totals[opener], trees[opener]
            openers.append((is_hard, rank, opener, total, total / len(plays), max(map(len, plays))))
            decisions += [(is_hard, *node) for node in nodes(plays)]
    return TREE.from_rows(decisions), OPTIMAL_OPENERS.from_rows(openers)


def _trees(start: Position, rules: TreeRules) -> dict[str, list[Play]]:
    """The games from each opener that can win them all in time. A note names whatever is missing."""
    from pipeline.games.wordle.optimal import Optimal, TooMuchWorkError, UnwinnableError

    mode = "hard" if start.is_hard else "normal"
    own = list(dict.fromkeys(map(start.bank.board.alphabet.fold, rules.tree_openers)))
    trees: dict[str, list[Play]] = {}
    try:
        optimal = Optimal.as_configured(start, rules)
        promising = optimal.most_promising(start, rules.tree_count * TRIES_PER_TREE)
        for opener in dict.fromkeys(own + promising):
            if opener not in start.bank.ids:
                note(f"Wordle has no {mode} tree from {opener}: it is not an allowed guess.")
            elif opener in own or len(trees.keys() - own) < rules.tree_count:
                with suppress(UnwinnableError):
                    trees[opener] = optimal.play_all(start, opener)
    except TooMuchWorkError as error:
        note(f"Wordle keeps {counted(len(trees), f'{mode} tree')}: {error}")
        return trees
    missing = [opener for opener in own if opener in start.bank.ids and opener not in trees]
    if missing or (promising and not trees):
        openers = ", ".join(missing) or "any opener"
        note(f"Wordle found no {mode} tree from {openers} that always wins within {rules.max_guesses}.")
    return trees
