"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

SAMPLES = [
    ("hangman solve", "?op?er", "--absent", "z"),
    ("hangman make", "aeinrst"),
    ("hangman benchmark", "--strategy", "frequency"),
    ("hangman daily",),
    ("hangman schedule", "--from", "2040-01-01", "--until", "2040-01-01"),
]
KEYED_BY_DATA = {"plays"}
