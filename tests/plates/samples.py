"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

SAMPLES = [
    ("plates solve", "ABT"),
    ("plates check", "ABT", "about"),
    ("plates show", "ABT"),
    ("plates draw",),
    ("plates daily",),
    ("export", "--format", "json", "plates.json"),
]
WRITTEN = {"the JSON bundle": "plates.json"}
