"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

CONFIG = "[twist]\nmin_familiar_words = 1\n"
SAMPLES = [
    ("twist solve", "letter"),
    ("twist deal",),
    ("twist daily",),
    ("twist schedule", "--from", "2040-01-01", "--until", "2040-01-01"),
]
