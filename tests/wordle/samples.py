"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

SAMPLES = [
    ("wordle suggest", "crane:00001"),
    ("wordle grade", "crane", "sheep"),
    ("wordle benchmark", "--strategy", "greedy"),
]
KEYED_BY_DATA = {"plays"}
