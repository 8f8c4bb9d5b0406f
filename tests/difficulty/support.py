import json

from benchmarks.simulated_players import POPULATIONS, simulate

OWN_LOG = "data/play/plays.jsonl"
UNLIKE = "thinking from the first letter"


def simulated(puzzles, population=UNLIKE, count=1500, seed=0):
    return simulate(puzzles, POPULATIONS[population](puzzles), count, seed)


def save(mill, log, name=OWN_LOG):
    return mill.write(name, log.to_json(orient="records", lines=True))


def lines(*rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def play(**fields):
    return {"plate": "ABT", "outcome": "answered", "seconds": 4.5} | fields
