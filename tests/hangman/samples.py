"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

SAMPLES = [
    ("hangman solve", "?op?er", "--absent", "z"),
    ("hangman make", "aeinrst"),
    ("hangman benchmark", "--strategy", "frequency"),
]
KEYED_BY_DATA = {"plays"}
