"""What a plate's row says about how long it takes. A fit names these, so a name keeps its meaning."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from pipeline.arrays.ranks import Floats

# Each feature, as an explanation speaks of it.
FEATURES = {
    "position_rank": "where its letters stand in its answers",
    "position_difficulty": "where its letters stand in its answers",
    "frequency_rank": "how often its answers are used",
    "frequency_score": "how often its answers are used",
    "log_answers": "its number of answers",
    "log_familiar_answers": "its number of familiar answers",
    "easiest_length": "the length of its easiest word",
    "starts_easiest": "whether its easiest word starts with its first letter",
    "letter_rarity": "how rare its letters are",
    "vowels": "its number of vowels",
    "repeats_letter": "whether it repeats a letter",
}
VOWELS = "AEIOUÄÖÜ"


def features(puzzles: Mapping[str, Any]) -> Floats:
    """A row for each puzzle and a column for each of FEATURES, from the columns of `puzzles`."""
    plates = list(puzzles["puzzle"])
    easiest = [word if isinstance(word, str) else "" for word in puzzles["easiest_word"]]
    lengths = np.array([len(word) for word in easiest], float)
    uses: Counter[str] = Counter()
    for plate, answers in zip(plates, puzzles["answer_count"].tolist(), strict=True):
        for letter in plate:
            uses[letter] += answers
    rarity = {letter: float(np.log(uses.total() / count)) for letter, count in uses.items()}
    made = {
        "log_answers": np.log(puzzles["answer_count"]),
        "log_familiar_answers": np.log1p(puzzles["familiar_count"]),
        "easiest_length": np.where(lengths > 0, lengths, lengths.mean()),
        "starts_easiest": [word[:1] == plate[0].lower() for plate, word in zip(plates, easiest, strict=True)],
        "letter_rarity": [sum(map(rarity.__getitem__, plate)) for plate in plates],
        "vowels": [sum(letter in VOWELS for letter in plate) for plate in plates],
        "repeats_letter": [len(set(plate)) < len(plate) for plate in plates],
    }
    return np.column_stack([np.asarray({**puzzles, **made}[name], float) for name in FEATURES])
