"""Counting corpora: whatever is not kept from an earlier build goes to the workers, piece by piece."""

import time
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from itertools import islice

from pipeline.base.errors import LexmillError
from pipeline.console import counted, note, progress
from pipeline.sources.corpus import workers
from pipeline.sources.corpus.checksums import counts_folder, still_there
from pipeline.sources.corpus.formats import Reading
from pipeline.sources.corpus.kept import CorpusFile, KeptCounts, code_digest
from pipeline.sources.corpus.pieces import Piece, pieces
from pipeline.sources.corpus.tokens import Counts, Tally
from pipeline.stage import Request

POOL_FROM = 4 * 2**20  # bytes on disk, below which processes cost more than they save
SAVE_SECONDS = 60


def count_corpora(corpora: Mapping[str, Sequence[CorpusFile]], request: Request) -> dict[str, Counts]:
    folder = counts_folder(request.workspace)
    kept = KeptCounts(folder)
    tallies = {name: Tally() for name in corpora}
    new: dict[CorpusFile, list[Tally]] = defaultdict(list)
    for name, files in corpora.items():
        for file in files:
            if not request.force and (counts := kept.whole(file)) is not None:
                tallies[name].add(counts)
            else:
                new[file].append(tallies[name])
    every_file = {file for files in corpora.values() for file in files}
    if new:
        note(f"Counting {counted(len(new), 'file')}; {len(every_file) - len(new):,} counted before.")
        for file, counts in _count_files(list(new), kept, request):
            kept.keep_whole(file, counts)
            for tally in new[file]:
                tally.add(counts)
    kept.prune(every_file, still_there(folder))
    return {name: tally.total() for name, tally in tallies.items()}


def count_piece(piece: Piece, reading: Reading, code: str) -> Counts:
    """What a worker runs, on this machine or another."""
    if code != code_digest():
        raise LexmillError(
            "a worker has another version of Lexmill. Install this one, and restart the worker."
        )
    return piece.count_words(reading)


class _Underway:
    """A file whose pieces come back in order, so that a number says which of them are done."""

    def __init__(self, file: CorpusFile, pieces_done: int, counts: list[Counts]) -> None:
        self.file, self.pieces_done, self.tally = file, pieces_done, Tally(counts)
        self.position = 0


Step = tuple[_Underway, int, Future[Counts] | None]  # how far into the file it reaches; None ends the file


def _count_files(
    files: Sequence[CorpusFile], kept: KeptCounts, request: Request
) -> Iterator[tuple[CorpusFile, Counts]]:
    size = sum(file.path.stat().st_size for file in files)
    chosen = (
        workers.cluster(request.scheduler)
        if request.scheduler
        else workers.local(request.jobs if size >= POOL_FROM else 1)
    )
    with chosen as (submit, backlog), progress("counting", size) as advance:

        def steps() -> Iterator[Step]:
            for file in files:
                state = _Underway(file, *((0, []) if request.force else kept.part(file)))
                for piece in islice(pieces(file.path, file.reading), state.pieces_done, None):
                    yield state, piece.end, submit(count_piece, piece, file.reading, code_digest())
                yield state, file.path.stat().st_size, None

        saved = time.monotonic()
        for state, position, future in _ahead(steps(), backlog):
            if future is None:
                yield state.file, state.tally.total()
            else:
                state.tally.add(future.result())
                state.pieces_done += 1
                if time.monotonic() - saved >= SAVE_SECONDS:
                    kept.keep_part(state.file, state.tally.total(), state.pieces_done)
                    saved = time.monotonic()
            advance(position - state.position)
            state.position = position


def _ahead(steps: Iterator[Step], backlog: int) -> Iterator[Step]:
    """The steps in order, with some started early. Those before a bad file still finish, and are kept."""
    waiting: deque[Step] = deque()
    try:
        for step in steps:
            waiting.append(step)
            if len(waiting) > backlog:
                yield waiting.popleft()
    except LexmillError:
        yield from waiting
        raise
    yield from waiting
