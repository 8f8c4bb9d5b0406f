"""The bytes are the same in one process, on several, and on a Dask cluster that loses a worker."""

import socket
import subprocess
import sys
import time

import pytest
from filelock import FileLock

from pipeline.base.errors import LexmillError
from pipeline.sources.corpus import counting, pieces, workers
from tests.support import CHECKOUT, Mill

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    from gzip import decompress

    from pipeline.lexicon.corpora import BOOKS

    path = tmp_path_factory.mktemp("corpus") / "books.txt"
    path.write_bytes(b"".join(decompress(book.read_bytes()) for book in sorted(BOOKS.iterdir())) * 2)
    return path


@pytest.fixture(scope="module")
def expected(corpus, tmp_path_factory):
    return built(Mill(tmp_path_factory.mktemp("alone")), corpus, "--jobs", 1)


def built(mill, corpus, *options):
    mill.run("build", "corpus_counts", "--corpus", corpus, *options)
    return mill.table_bytes()


def test_processes_give_the_same_bytes(corpus, expected, empty_mill, monkeypatch):
    monkeypatch.setattr(pieces, "RANGE", 2**20)
    assert built(empty_mill, corpus, "--jobs", 2) == expected


def test_a_cluster_gives_the_same_bytes_though_a_worker_dies(corpus, expected, empty_mill, monkeypatch):
    monkeypatch.setattr(pieces, "RANGE", 2**16)
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, **loopback) as cluster, distributed.Client(cluster) as client:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny", "--nthreads=1"]
        command += ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        started = [subprocess.Popen(command, cwd=CHECKOUT, stderr=subprocess.DEVNULL) for _ in range(2)]
        ahead, alive = counting._ahead, []

        def killing_one_midway(steps, backlog):
            for number, step in enumerate(ahead(steps, backlog)):
                if number == 20:
                    alive.append(len(client.nthreads()))
                    started[0].kill()
                yield step

        try:
            client.wait_for_workers(2, timeout=120)
            monkeypatch.setattr(counting, "_ahead", killing_one_midway)
            assert built(empty_mill, corpus, "--scheduler", address) == expected
            assert [*alive, len(client.nthreads())] == [2, 1]
        finally:
            for worker in started:
                worker.kill()
                worker.wait()


def test_a_scheduler_that_does_not_answer_is_named(corpus, empty_mill, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert address in empty_mill.refusal(
            "build", "corpus_counts", "--corpus", corpus, "--scheduler", address
        )


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:1", "tcp://127.0.0.1", "127.0.0.1:port"])
def test_a_malformed_address_is_refused(address, corpus, empty_mill):
    refusal = empty_mill.refusal("build", "corpus_counts", "--corpus", corpus, "--scheduler", address)
    assert "is not an address" in refusal


def test_a_worker_of_another_version_refuses():
    with pytest.raises(LexmillError, match="another version"):
        counting.count_piece(None, None, "other code")


def test_a_killed_build_leaves_no_worker_holding_the_lock(corpus, empty_mill):
    for number in range(12):
        empty_mill.write(f"texts/{number}.txt", corpus.read_bytes() + b" " * number)
    build = empty_mill.spawn("build", "corpus_counts", "--corpus", empty_mill.root / "texts", "--jobs", 2)
    while build.poll() is None and not list(empty_mill.current.parent.glob("counts/*/*.parquet")):
        time.sleep(0.01)
    build.kill()
    build.communicate(timeout=60)  # its pipes close only when every worker has gone
    assert not empty_mill.current.exists()
    with FileLock(empty_mill.current.with_name(".lock"), timeout=10):
        pass
    assert (
        "Counting 12"
        not in empty_mill.run("build", "corpus_counts", "--corpus", empty_mill.root / "texts").stderr
    )
