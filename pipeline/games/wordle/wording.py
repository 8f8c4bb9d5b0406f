"""Advice in a player's words. Pages show these too, so they hold no colour digits and no flags."""

from collections.abc import Iterable, Sequence

from pipeline.console import counted, percent
from pipeline.games.wordle.rules import Turn
from pipeline.store.query import Row

NAMED_MOST = 12  # a summary lists the words left when they are this few
LIKELIEST_NAMED = 5


def masked(word: str) -> str:
    return f"{word[0]}{'*' * (len(word) - 2)}{word[-1]}"


def tally(words: Sequence[str], noun: str, verb: str) -> str:
    """
    >>> tally(["sheep", "steel"], "answer", "remain")
    '2 answers remain: sheep, steel.'
    """
    count = f"{counted(len(words), noun)} {verb}{'s' if len(words) == 1 else ''}"
    return f"{count}." if len(words) > NAMED_MOST else f"{count}: {', '.join(words)}."


def likeliest(words: Sequence[str], possible: Sequence[Row]) -> str:
    """`words` are the possible ones as they may be shown."""
    count = tally(words, "possible answer", "remain")
    if len(words) == 1:
        return f"{count} If that is wrong, the secret is a word that Lexmill lacks."
    if possible[0]["probability"] < 0.02:  # too many are alike for any to be worth naming
        return count
    first = zip(words[:LIKELIEST_NAMED], possible, strict=False)
    named = ", ".join(f"{word} {percent(row['probability'])}" for word, row in first)
    return (
        f"{len(words):,} possible answers remain: {named}{', ...' if len(words) > LIKELIEST_NAMED else '.'}"
    )


def if_worth_saying(chance: float, of: str) -> list[str]:
    return [f"{percent(chance)} {of}"] if chance >= 0.005 else []


def colours_of(turns: Iterable[Turn]) -> str:
    return f"the colours of {' and '.join(turn.guess for turn in turns)}"


def contradiction(turns: Sequence[Turn]) -> str:
    first, *others = turns
    if not others:
        return f"no word can earn {colours_of(turns)}. Check them."
    return f"{colours_of([first])} contradict {colours_of(others)}. Check them."
