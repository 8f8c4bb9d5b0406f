"""How far each answer travels, and what a puzzle's answers say about it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.games.plates.answers.search import Indices, Matches
from pipeline.games.plates.config import AnswerRules
from pipeline.lexicon.config import Audience

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
NO_WORD = -1


class WordFacts(NamedTuple):
    """Arrays over the answer words, which stand in order of falling score."""

    score: Floats
    frequency: Floats
    pull: Floats  # frequency, damped: how strongly the word comes to mind
    familiarity: Floats
    is_familiar: Flags
    is_hintable: Flags


class Ratings(NamedTuple):
    score: Floats
    strength: Floats
    miles: NDArray[np.int32]
    position_cost: Floats


def pull(frequency: Floats, rules: AnswerRules) -> Floats:
    return frequency**rules.frequency_exponent


def recall(position_cost: Floats, pull: Floats) -> Floats:
    """How readily an answer comes to mind for its puzzle."""
    return np.exp(-position_cost) * pull


def rate_answers(matches: Matches, words: WordFacts, rules: AnswerRules, audience: Audience) -> Ratings:
    score = words.score[matches.words]
    starts = _starts(matches)
    # Answers with equal scores stand together, and share the strength of the first of them.
    is_new = np.ones(len(score), np.bool_)
    is_new[1:] = score[1:] != score[:-1]
    is_new[starts] = True
    ties = np.flatnonzero(is_new)
    puzzle = np.searchsorted(starts, ties, side="right") - 1
    places = np.stack([starts[puzzle], ties, starts[puzzle] + matches.counts[puzzle]])
    if audience.is_children:  # count only the answers that they know, unless the puzzle has none
        is_counted = _or_else(words.is_familiar[matches.words], True, matches)
        places = np.append(0, np.cumsum(is_counted))[places]
    first, own, end = places
    strength = (end - own) / (end - first)
    miles = (1 + np.searchsorted(rules.mile_thresholds, strength, side="left")).astype(np.int32)
    sizes = np.diff(ties, append=len(score))
    cost = matches.before + rules.skip_cost * matches.skipped.astype(np.float64)
    return Ratings(score, np.repeat(strength, sizes), np.repeat(miles, sizes), cost)


def rate_puzzles(
    matches: Matches, ratings: Ratings, words: WordFacts, audience: Audience
) -> dict[str, NDArray[Any]]:
    """Counts, both parts of difficulty, and the two hints as places in the word list."""
    starts = _starts(matches)
    is_familiar, is_hintable = words.is_familiar[matches.words], words.is_hintable[matches.words]
    weight = recall(ratings.position_cost, words.pull[matches.words])
    average_cost = np.add.reduceat(weight * ratings.position_cost, starts) / np.add.reduceat(weight, starts)
    is_known_hint = is_familiar & is_hintable
    may_be_easiest = _or_else(is_known_hint, is_hintable, matches)
    is_hint = may_be_easiest if audience.is_children else is_hintable
    furthest = np.maximum.reduceat(ratings.miles * is_hint, starts)
    may_be_best = is_hint & (ratings.miles == np.repeat(furthest, matches.counts))
    # Rounded, so that a processor's last bit decides no rank.
    return {
        "answer_count": matches.counts,
        "familiar_count": np.add.reduceat(is_familiar, starts, dtype=np.int32),
        "clean_familiar_count": np.add.reduceat(is_known_hint, starts, dtype=np.int32),
        "position_difficulty": average_cost.round(6),
        "frequency_score": np.log10(np.add.reduceat(words.frequency[matches.words], starts)).round(6),
        "best_word": _top_word(matches, words.familiarity[matches.words], may_be_best),
        "easiest_word": _top_word(matches, weight, may_be_easiest),
    }


def _starts(matches: Matches) -> Indices:
    return np.cumsum(matches.counts) - matches.counts


def _or_else(preferred: Flags, others: Flags | bool, matches: Matches) -> Flags:
    """The preferred answers, and the others of each puzzle that has none of those."""
    has_none = ~np.logical_or.reduceat(preferred, _starts(matches))
    found: Flags = preferred | (others & np.repeat(has_none, matches.counts))
    return found


def _top_word(matches: Matches, merit: Floats, is_eligible: Flags) -> Indices:
    """For each puzzle, its first eligible answer of the greatest merit."""
    starts = _starts(matches)
    merit = np.where(is_eligible, merit, -1.0)
    top = np.maximum.reduceat(merit, starts)
    winners = np.flatnonzero(merit == np.repeat(top, matches.counts))
    return np.where(top >= 0, matches.words[winners[np.searchsorted(winners, starts)]], NO_WORD)
