"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

SAMPLES = [
    ("wordle suggest", "crane:00001"),
    ("wordle grade", "crane", "sheep"),
    ("wordle benchmark", "--strategy", "greedy"),
    ("wordle daily",),
    ("wordle schedule", "--from", "2040-01-01", "--until", "2040-01-01"),
]
KEYED_BY_DATA = {"plays"}
