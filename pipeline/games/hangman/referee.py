"""Playing many rounds at once. Secrets that look alike so far share each guess."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pipeline.games.hangman.rules import Game, Position
from pipeline.letters import A_TO_Z

Guess = Callable[[Position, Sequence[str]], str]  # from a position and its candidates, a letter

# For each letter, a translation that blanks every other.
_ONLY = {letter: bytes(code == ord(letter) for code in range(256)) for letter in A_TO_Z.letters}


class Round(NamedTuple):
    secret: str
    guesses: str
    end: Position


def openings(words: Iterable[str], game: Game) -> dict[Position, list[str]]:
    found = defaultdict(list)
    for word in words:
        found[game.opening(word)].append(word)
    return found


def play(position: Position, secrets: list[str], candidates: list[str], guess: Guess) -> Iterator[Round]:
    """Each secret's round, to its end."""
    turns = [(position, "", secrets, candidates)]
    while turns:
        position, guesses, secrets, candidates = turns.pop()
        if position.is_won or position.is_lost:
            yield from (Round(secret, guesses, position) for secret in secrets)
            continue
        letter = guess(position, candidates)
        left = _outcomes(position, letter, candidates)
        for outcome, alike in _outcomes(position, letter, secrets).items():
            turns.append((outcome, guesses + letter, alike, left.get(outcome, [])))


def strikes_spent(position: Position, words: list[str], guess: Guess) -> Iterator[tuple[str, int]]:
    """The strikes that each word costs a solver who knows them all.

    It gives what `play` would, in a third of the turns: a lone candidate costs no more strikes.
    """
    if len(words) == 1 or position.is_lost:
        yield from ((word, len(position.wrong)) for word in words)
    else:
        for outcome, alike in _outcomes(position, guess(position, words), words).items():
            yield from strikes_spent(outcome, alike, guess)


def _outcomes(position: Position, letter: str, words: Iterable[str]) -> dict[Position, list[str]]:
    """The words, by the position to which the guess leads."""
    alike = defaultdict(list)
    only_letter = _ONLY[letter]
    for word in words:
        alike[word.encode().translate(only_letter)].append(word)
    return {position.after(letter, group[0]): group for group in alike.values()}
