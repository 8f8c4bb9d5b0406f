"""Grading a finished game: how good each guess was, apart from how it turned out."""

from collections.abc import Sequence

import numpy as np

from pipeline.arrays.ranks import Floats
from pipeline.base.errors import LexmillError
from pipeline.console import note
from pipeline.games.wordle.advice import Adviser
from pipeline.games.wordle.bank import Patterns
from pipeline.games.wordle.config import MAX_TURNS
from pipeline.games.wordle.lists import reached
from pipeline.games.wordle.rules import Turn, feedback, is_feedback, paired, split_turn
from pipeline.store.query import Row


def grade(adviser: Adviser, typed: Sequence[str], answer: str | None) -> list[Row]:
    turns, answer = _game(adviser, typed, answer)
    wide = adviser.lists.wide
    if wide.ids.get(answer, len(wide.words)) >= len(wide.answers):
        note(f"{answer} is not among the possible answers, so it counts as the least likely of them.")
        adviser.lists = adviser.lists.with_secret(answer)
    return [_graded(adviser, turns[:played], turn) for played, turn in enumerate(turns)]


def _game(adviser: Adviser, typed: Sequence[str], answer: str | None) -> tuple[list[Turn], str]:
    """A guess may come with its colours, as `suggest` takes it, and they must then be the answer's."""
    board, words = adviser.board, adviser.lists.wide.ids
    typed = paired(typed, lambda text: is_feedback(text) and board.alphabet.fold(text) not in words)
    if not 1 <= len(typed) <= MAX_TURNS:
        raise LexmillError(f"give the game's guesses in order, from 1 to {MAX_TURNS} of them.")
    parts = [split_turn(text) for text in typed]
    guesses = [board.parse_guess(guess) for guess, _ in parts]
    last_colours = parts[-1][1]
    if answer is None and last_colours and not Turn(guesses[-1], board.parse_feedback(last_colours)).is_win:
        raise LexmillError("the last guess did not win, so the answer is needed. Give it with --answer.")
    answer = guesses[-1] if answer is None else board.parse_guess(answer, "answer")
    if answer in guesses[:-1]:
        raise LexmillError(
            f"the game was won on guess {guesses.index(answer) + 1}. Leave out the guesses after it."
        )
    turns = [Turn(guess, feedback(guess, answer)) for guess in guesses]
    for turn, (_, colours) in zip(turns, parts, strict=True):
        if colours and board.parse_feedback(colours) != turn.feedback:
            raise LexmillError(
                f"{answer} would not earn those colours for {turn.guess}. Check the answer and the colours."
            )
    return turns, answer


def _graded(adviser: Adviser, before: list[Turn], turn: Turn) -> Row:
    lists, planner = adviser.lists, adviser.planner(before)
    secrets = reached(lists.wide, before, False).candidates
    patterns, earned = lists.wide.patterns(turn.guess, secrets), int(turn.feedback, 3)
    suggestions, withheld = adviser.suggestions(before, 1)
    # A guess is measured against the best of all, even when that is not shown.
    top = next(iter([*withheld, *(row["word"] for row in suggestions)]), turn.guess)
    mine, theirs = planner.outlook(turn.guess), planner.outlook(top)
    wasted = max(planner.cost(mine) - planner.cost(theirs), 0)
    best = turn.guess if top == turn.guess else suggestions[0]["word"] if suggestions else None
    return {
        "guess": turn.guess,
        "spelling": lists.spelling(turn.guess),
        "colours": turn.feedback,
        "before": len(secrets),
        "left": int((patterns == earned).sum()),
        "best": best,
        "best_spelling": best and lists.spelling(best),
        "is_held_back": best != top,
        "skill": round(max(1 - wasted, 0), 4),
        "luck": round(_luck(patterns, earned, lists.secrets.weights[secrets], len(lists.wide.feedbacks)), 4),
    }


def _luck(patterns: Patterns, earned: int, weights: Floats, pattern_count: int) -> float:
    """The chance that the colours would have left more doubt, with an equal outcome counted as half."""
    chances = weights / weights.sum()
    masses = np.bincount(patterns, chances, pattern_count)
    bits = np.bincount(patterns, -chances * np.log2(chances / masses[patterns]), pattern_count)
    doubt = (bits / np.where(masses > 0, masses, 1)).round(9)
    doubt[-1] = -1  # a win is better than knowing the answer
    return float(masses[doubt > doubt[earned]].sum() + masses[doubt == doubt[earned]].sum() / 2)
