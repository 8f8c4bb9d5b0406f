"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

SAMPLES = [
    ("plates solve", "ABT"),
    ("plates check", "ABT", "about"),
    ("plates show", "ABT"),
    ("plates draw",),
    ("plates daily",),
    ("plates schedule", "--from", "2027-01-01", "--until", "2027-01-03"),
    ("export", "--format", "json", "plates.json"),
]
WRITTEN = {"the JSON bundle": "plates.json"}
