"""Timing within the process, and reading evaluation data."""

import csv
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

Rows = list[dict[str, str]]


def seconds_of(work: Callable[[], object], repeat: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median(once() for _ in range(repeat))


def rows_of(path: Path) -> Rows:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
