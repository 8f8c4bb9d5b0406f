"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

CONFIG = "[twist]\nmin_familiar_words = 1\n"
SAMPLES = [
    ("twist solve", "letter"),
    ("twist deal",),
]
