"""Hangman written the slow and obvious way, for the tests to compare against."""

from functools import cache
from random import Random

TILE_VALUES = {"aeiorst": 1, "dlnu": 2, "ghy": 3, "bcfmpw": 4, "kv": 5, "x": 8, "jqz": 10}
VALUES = {letter: value for letters, value in TILE_VALUES.items() for letter in letters}


def given(word, rules="friends"):
    """The letter that is shown at the start, if any."""
    return "".join(letter for letter in word if letter in "aeiou")[-1:] if rules == "friends" else ""


def allowed(word, rules="friends"):
    return 12 - len(word) if rules == "friends" else 6


def seen(word, guesses, rules="friends"):
    """The template and the wrong letters."""
    template = "".join(letter if letter in guesses + given(word, rules) else "?" for letter in word)
    return template, "".join(letter for letter in guesses if letter not in word)


def lookalikes(words, secret, guesses, rules="friends"):
    """The words that would have looked like the secret at the start and after every guess."""
    return {
        word
        for word in words
        if all(seen(word, so_far, rules) == seen(secret, so_far, rules) for so_far in ("", guesses))
    }


@cache
def losses_after(letter, words, letters, strikes, width, weigh=len):
    groups = {}
    for word in words:
        groups.setdefault(tuple(other == letter for other in word), []).append(word)
    return sum(
        losses(tuple(group), letters.replace(letter, ""), strikes - (not any(shown)), width, weigh)
        for shown, group in groups.items()
    )


def losses(words, letters, strikes, width, weigh):
    """The least weight lost by any play of the `width` likeliest letters, with no pruning."""
    if strikes == 0 or len(words) == 1:
        return 0 if strikes else weigh(words)
    held = {letter: weigh([word for word in words if letter in word]) for letter in letters}
    ranked = sorted((letter for letter in letters if held[letter]), key=lambda letter: -held[letter])
    is_free = held[ranked[0]] == weigh(words) and width < len(letters)
    return min(
        losses_after(letter, words, letters, strikes, width, weigh)
        for letter in ranked[: 1 if is_free else width]
    )


def rhymes(seed, count):
    """Made-up words so alike that solvers lose some."""
    random = Random(seed)
    endings = ("ill", "ills", "acked", "ocking", "utters", "ynx", "ater", "asa")
    onsets = [*"bcdfghjklmnprstvwz", "br", "cl", "sp", "st", "tr", "wh", "de", "re"]
    return sorted(random.sample([onset + ending for onset in onsets for ending in endings], count))
