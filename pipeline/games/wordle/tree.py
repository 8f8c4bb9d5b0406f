"""Playing every answer at once, as a decision tree."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pipeline.games.wordle.bank import Position
from pipeline.games.wordle.rules import IN_PLACE, Turn, history

Chooser = Callable[[Position], str]  # all that a strategy needs in order to play
Play = tuple[Turn, ...]  # one game, up to its winning guess


class Node(NamedTuple):
    history: str
    guess: str
    candidate_count: int
    total_guesses: int


def play_all(
    position: Position, choose: Chooser, guess: str | None = None, *, knows_candidates: bool = True
) -> Iterator[Play]:
    """The game of each candidate, starting with `guess` if there is one."""
    if guess is None and knows_candidates and len(position.candidates) == 1:
        answer = position.bank.words[position.candidates[0]]
        yield (*position.turns, Turn(answer, IN_PLACE * len(answer)))
        return
    for outcome in position.outcomes(guess or choose(position)):
        if outcome.turns[-1].is_win:
            yield outcome.turns
        else:
            yield from play_all(outcome, choose, knows_candidates=knows_candidates)


def nodes(plays: Iterable[Play]) -> list[Node]:
    """Each decision in the plays, with the games that pass through it and their guesses from there on."""
    lengths: dict[tuple[Play, str], list[int]] = defaultdict(list)
    for play in plays:
        for played, turn in enumerate(play):
            lengths[play[:played], turn.guess].append(len(play) - played)
    return [Node(history(turns), guess, len(each), sum(each)) for (turns, guess), each in lengths.items()]
