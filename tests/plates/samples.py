"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

# Every other plate is slow, so that a fit is better. The last row is a bad one.
_PLATES = ["ABT", "ABO", "ABU", "AOU", "TRE", "LTR", "LET", "SHE", "STE", "REE", "RAN", "TAR", "NEA", "COP"]
_PLAYS = [
    f"{plate},answered,{(5 if place % 2 else 80) + turn / 9:.1f},abut"
    for place, plate in enumerate(_PLATES)
    for turn in range(12)
]
FILES = {"plays.csv": "\n".join(["plate,outcome,seconds,refused", *_PLAYS, "QQQ,answered,1,"])}
SAMPLES = [
    ("plates solve", "ABT"),
    ("plates check", "ABT", "about"),
    ("plates show", "ABT"),
    ("plates draw",),
    ("plates daily",),
    ("plates schedule", "--from", "2027-01-01", "--until", "2027-01-03"),
    ("plates report", "plays.csv"),
    ("plates fit", "plays.csv", "--dry-run"),
    ("export", "--format", "json", "--definitions", "plates.json"),
]
WRITTEN = {"the JSON bundle": "plates.json"}
