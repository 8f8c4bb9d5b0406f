"""Playing many rounds at once. Secrets that look alike so far share each guess."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pipeline.base.letters import Alphabet
from pipeline.games.hangman.rules import BLANK, Game, Position

Guess = Callable[[Position, Sequence[str]], str]  # from a position and its candidates, a letter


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
        left = outcomes(position, letter, candidates)
        for outcome, alike in outcomes(position, letter, secrets).items():
            turns.append((outcome, guesses + letter, alike, left.get(outcome, [])))


def outcomes(position: Position, letter: str, words: Iterable[str]) -> dict[Position, list[str]]:
    """The words, by the position to which the guess leads."""
    alike, only_letter = defaultdict(list), _only(letter, position.alphabet)
    for word in words:
        alike[word.translate(only_letter) if letter in word else ""].append(word)
    return {position.after(letter, group[0]): group for group in alike.values()}


@cache
def _only(letter: str, alphabet: Alphabet) -> dict[int, str]:
    """A translation that blanks every other letter."""
    return {ord(other): other if other == letter else BLANK for other in alphabet.letters}
