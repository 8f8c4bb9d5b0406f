"""Counting corpora by the whole command, start-up included, beside the usual line of Python, without its own."""

import bz2
import gzip
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.harness import Bench, Cost, typical
from pipeline.lexicon.corpora import BOOKS

# "Wikipedia:Size of Wikipedia" gives this for the current articles, compressed, on 16 October 2024.
WIKIPEDIA_MEGABYTES = 24_050
PAGES_A_STREAM = 100  # as in Wikimedia's multistream dumps
COPIES_OF_SAMPLE = 20

ONE_LINER = """
import re, sys, time
from collections import Counter
text = open(sys.argv[1], encoding="utf-8").read()
start = time.perf_counter()
Counter(re.findall(r"[a-z']+", text.lower()))
print(time.perf_counter() - start)
"""


def run(bench: Bench) -> None:
    repeat = bench.options.repeat
    prose = _prose(bench, 100)
    theirs = median(
        float(subprocess.check_output([sys.executable, "-c", ONE_LINER, prose])) for _ in range(repeat)
    )
    ours = typical(lambda: _count(bench, prose), repeat)
    peer = "re and Counter, on one core", 100 / theirs
    bench.report("100 MB of prose, on every core", 100 / ours.seconds, "MB/s", *peer, at_least=4)
    alone = typical(lambda: _count(bench, prose, "--jobs", "1"), repeat)
    bench.report("the same, with --jobs 1", 100 / alone.seconds, "MB/s", *peer)

    prose = _prose(bench, 1000)
    large = _count(bench, prose)
    prose.unlink()
    bench.report("1 GB of prose", large.seconds, "s", "100 MB", ours.seconds, at_most=11)
    bench.report("its memory", large.megabytes, "MB", at_most=1000)

    if bench.options.eval:
        _report_dump(bench, bench.options.eval / "enwiki-sample.xml.bz2")
    else:
        print("  The wiki dump needs --eval.")


def _count(bench: Bench, corpus: Path, *options: str) -> Cost:
    return bench.lexmill(bench.new_folder(), "build", "corpus_counts", "--corpus", corpus, *options)


def _prose(bench: Bench, megabytes: int) -> Path:
    """The bundled books, over and over."""
    books = b"".join(gzip.decompress(book.read_bytes()) for book in sorted(BOOKS.iterdir()))
    path, size = bench.scratch / "prose.txt", megabytes * 10**6
    with path.open("wb") as file:
        while file.tell() < size:
            file.write(books[: size - file.tell()])
    return path


def _report_dump(bench: Bench, sample: Path) -> None:
    """The sample's pages, over and over, as a multistream dump."""
    xml, ending, _ = bz2.decompress(sample.read_bytes()).rpartition(b"</mediawiki>")
    head, *pages = xml.split(b"<page>")
    streams = b"".join(
        bz2.compress(b"".join(b"<page>" + page for page in pages[start : start + PAGES_A_STREAM]))
        for start in range(0, len(pages), PAGES_A_STREAM)
    )
    dump = bench.scratch / "multistream.xml.bz2"
    dump.write_bytes(bz2.compress(head) + streams * COPIES_OF_SAMPLE + bz2.compress(ending))
    seconds = _count(bench, dump).seconds
    packed_speed = dump.stat().st_size / 1e6 / seconds
    bench.report("a multistream dump, as XML", len(xml) * COPIES_OF_SAMPLE / 1e6 / seconds, "MB/s")
    bench.report("the same, as compressed", packed_speed, "MB/s")
    hours = WIKIPEDIA_MEGABYTES / packed_speed / 3600
    bench.report(f"English Wikipedia ({WIKIPEDIA_MEGABYTES / 1000:g} GB) at that rate", hours, "h")
