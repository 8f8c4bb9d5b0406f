"""Plain twins of Wordle's rules and search, which share no code with the product."""

from collections import Counter, defaultdict
from functools import cache
from math import inf


@cache
def colours(guess, answer):
    """A letter is yellow while the answer has copies that no green and no earlier yellow has taken."""
    wrong = [place for place in range(len(guess)) if guess[place] != answer[place]]
    result = ["2"] * len(guess)
    for place in wrong:
        spare = sum(answer[other] == guess[place] for other in wrong)
        before = sum(guess[other] == guess[place] for other in wrong if other < place)
        result[place] = "1" if before < spare else "0"
    return "".join(result)


@cache
def obeys(word, guess, feedback):
    revealed = Counter(guess[place] for place in range(len(guess)) if feedback[place] != "0")
    keeps_greens = all(word[place] == guess[place] for place in range(len(guess)) if feedback[place] == "2")
    return keeps_greens and revealed <= Counter(word)


def groups(guess, answers):
    found = defaultdict(list)
    for answer in answers:
        found[colours(guess, answer)].append(answer)
    return found


@cache
def fewest_guesses(answers, guesses, left, is_hard, opener=None):
    """Every guess at every node, with no bound."""
    if left == 0:
        return inf
    if len(answers) == 1 and not opener:
        return 1

    def rest(guess, feedback, group):
        is_narrowed = is_hard and len(group) > 1
        legal = tuple(word for word in guesses if obeys(word, guess, feedback)) if is_narrowed else guesses
        return fewest_guesses(tuple(group), legal, left - 1, is_hard)

    return len(answers) + min(
        sum(rest(guess, *outcome) for outcome in groups(guess, answers).items() if set(outcome[0]) != {"2"})
        for guess in ([opener] if opener else guesses)
    )


def fewest_expected(weights, guesses, left, loss_cost, is_hard=False, opener=None):
    """The least expected guesses, with a loss costing more, times the total weight. Every useful guess is tried."""

    def cost(guess):
        outcomes = groups(guess, weights)
        if len(outcomes) == 1 and guess not in weights and guess != opener:
            return inf
        total = sum(weights.values())
        for feedback, group in outcomes.items():
            if group != [guess]:
                legal = [word for word in guesses if not is_hard or obeys(word, guess, feedback)]
                rest = {word: weights[word] for word in group}
                total += fewest_expected(rest, legal, left - 1, loss_cost, is_hard)
                total += loss_cost * sum(rest.values()) * (left == 1)
        return total

    return min(map(cost, [opener] if opener else guesses if len(weights) > 1 else weights))


def check_plays(plays, answers, guesses, is_hard):
    """Each game ends on its answer, obeys the rules, and never acts on what it has not been told."""
    assert sorted(plays) == sorted(answers)
    decisions = {}
    for answer, play in plays.items():
        assert play.index(answer) == len(play) - 1
        turns = ()
        for guess in play:
            assert guess in guesses
            assert not is_hard or all(obeys(guess, *turn) for turn in turns)
            assert decisions.setdefault(turns, guess) == guess
            turns += ((guess, colours(guess, answer)),)
