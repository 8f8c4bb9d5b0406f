"""Timing whole commands, and reporting each figure beside its reference."""

import argparse
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from pipeline.languages.english.default_words import read_sizes

BASELINE = """
import duckdb, sys
duckdb.execute("SET VARIABLE words = ?", [sys.argv[1]])
duckdb.execute(open(sys.argv[2]).read())
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak, over the process and its children together


def measure(command: Sequence[object], cwd: Path | None = None, env: Mapping[str, str] | None = None) -> Cost:
    """One run of a command, which must exit with 0."""
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = psutil.Popen(
            list(map(str, command)),
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        peaks: list[int] = [0]
        is_done = threading.Event()
        watcher = threading.Thread(target=_watch_memory, args=(process, peaks, is_done))
        watcher.start()
        status = process.wait()
        seconds = time.perf_counter() - start
        is_done.set()
        watcher.join()
        if status:
            errors.seek(0)
            raise RuntimeError(f"{command} failed:\n{errors.read().decode()}")
    return Cost(seconds, max(peaks) / 2**20)


def _watch_memory(process: psutil.Process, peaks: list[int], is_done: threading.Event) -> None:
    """Sampled, since the system's own peak leaves out sibling workers and counts this process's size.

    A page that several forks share counts once.
    """
    while not is_done.wait(0.15):
        try:
            peaks.append(
                sum(each.memory_full_info().pss for each in (process, *process.children(recursive=True)))
            )
        except psutil.Error:
            continue


def typical(run: Callable[[], Cost], times: int) -> Cost:
    """The median of several runs."""
    return Cost(*map(median, zip(*(run() for _ in range(times)), strict=True)))


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch
        self.misses: list[str] = []

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def lexmill(self, root: Path, *arguments: object, env: Mapping[str, str] | None = None) -> Cost:
        return measure([Path(sys.executable).with_name("lexmill"), "--root", root, *arguments], env=env)

    def built(self, target: str) -> Path:
        """A shared workspace, with the defaults built up to this stage or game. Do not edit it."""
        self.lexmill(self.scratch / "default", "build", target)
        return self.scratch / "default"

    @cached_property
    def default_words(self) -> Path:
        path = self.scratch / "default-words.txt"
        path.write_text("\n".join(sorted(read_sizes())))
        return path

    @cached_property
    def baseline(self) -> Cost:
        """`baseline.sql` on the default dictionary."""
        command = [
            sys.executable,
            "-c",
            BASELINE,
            self.default_words,
            Path(__file__).with_name("baseline.sql"),
        ]
        cost = typical(lambda: measure(command, cwd=self.scratch), self.options.repeat)
        print(f"  SQL baseline: {cost.seconds:.2f} s, {cost.megabytes:,.0f} MB", flush=True)
        return cost

    def report_startup(self, root: Path, *arguments: object, at_most: float) -> None:
        """A quick command beside `import duckdb`, in alternate runs so that both meet the same noise."""
        pairs = [
            (self.lexmill(root, *arguments).seconds, measure([sys.executable, "-c", "import duckdb"]).seconds)
            for _ in range(11)
        ]
        ours, theirs = map(median, zip(*pairs, strict=True))
        self.report(" ".join(map(str, arguments)), ours, "s", "import duckdb", theirs, at_most=at_most)

    def report(
        self,
        name: str,
        value: float,
        unit: str,
        reference_name: str | None = None,
        reference: float = 1,
        *,
        at_most: float | None = None,
        at_least: float | None = None,
    ) -> None:
        """Print a figure. The bounds are on its ratio to the reference, or on the figure if there is none."""
        ratio = value / reference
        line = f"  {name:<52}{_number(value):>9} {unit:<4}"
        if reference_name:
            line += f" {ratio:5.2f} x {reference_name} ({_number(reference)} {unit})"
        if at_most is not None or at_least is not None:
            is_met = (at_most is None or ratio <= at_most) and (at_least is None or ratio >= at_least)
            bound = f"at most {at_most:g}" if at_most is not None else f"at least {at_least:g}"
            line += f"; target {bound}: {'met' if is_met else 'MISSED'}"
            self.misses += [] if is_met else [name]
        print(line, flush=True)


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
