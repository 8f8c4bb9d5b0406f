"""Why a word goes as far as it does."""

from pipeline.console import counted
from pipeline.games.plates import solver
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.rules import as_typed
from pipeline.languages import Language
from pipeline.lexicon.lookup import show_word
from pipeline.store.query import Row, Tables


def explain(plate: str, typed: str, tables: Tables) -> Row:
    """The verdict of `check`, and what the dictionary knows of the word, even if it is no answer."""
    plate, alphabet = solver.plate_of(plate, tables), tables.rules(Language).alphabet
    verdict = solver.check(plate, typed, root=tables)
    word = alphabet.fold(typed.strip())
    known = (None if alphabet.flaw(word) else show_word(word, root=tables)) or {}
    return verdict | {
        "word": word,
        "spelling": as_typed(typed, known.get("spelling", word), alphabet),
        "score": known.get("score"),
        "definition": known.get("definition"),
        "why_score": known.get("explanation"),
        "why_miles": _miles_story(plate, word, tables) if verdict["accepted"] else None,
    }


def _miles_story(plate: str, word: str, tables: Tables) -> str:
    answers = tables.rows("SELECT word, score, strength, miles FROM answers WHERE puzzle = ?", plate)
    own = next(row for row in answers if row["word"] == word)
    miles, thresholds = own["miles"], tables.rules(AnswerRules).mile_thresholds
    no_higher = sum(row["score"] <= own["score"] for row in answers)
    story = [
        f"That score matches or beats {no_higher:,} of {plate}'s {counted(len(answers), 'answer')} "
        f"({own['strength']:.1%})."
    ]
    if miles > 1:
        story.append(f"A share above {thresholds[miles - 2]:.0%} goes {counted(miles, 'mile')}.")
    else:
        story.append("Every answer goes at least 1 mile.")
    if further := [(row["score"], row["miles"]) for row in answers if row["miles"] > miles]:
        score, more = min(further)
        story.append(f"A score of {score:g} would go {more}.")
    else:
        story.append("No answer goes further.")
    return " ".join(story)
