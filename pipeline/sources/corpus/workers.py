"""Where pieces are counted: in this process, on local processes, or on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.extras import require_extra
from pipeline.base.forks import pool
from pipeline.console import counted, note

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60


class Workers(NamedTuple):
    submit: Callable[..., Future[Any]]
    backlog: int  # pieces to keep under way: enough that no worker waits, and few enough to bound memory


def _run_here(function: Callable[..., Any], *arguments: Any) -> Future[Any]:
    future: Future[Any] = Future()
    future.set_result(function(*arguments))
    return future


@contextmanager
def local(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(_run_here, 0)
        return
    with pool(jobs) as processes:
        yield Workers(processes.submit, 3 * jobs)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    require_extra("cluster", "--scheduler")
    from distributed import Client, KilledWorker
    from distributed.comm import get_address_host_port

    try:
        get_address_host_port(address, strict=False)  # a Client finds this out slowly, and not cleanly
    except ValueError:
        raise LexmillError(f"--scheduler {address} is not an address like tcp://127.0.0.1:8786.") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise LexmillError(
            f"no Dask scheduler answers at {address}. Start one with `dask scheduler`."
        ) from None
    with client:
        if not client.nthreads():
            note(f"Waiting for a worker to join {address}.")
        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise LexmillError(
                f"{address} has no workers. Start some with `dask worker {address}`."
            ) from None
        threads = client.nthreads()
        note(f"Counting on {counted(len(threads), 'worker')} at {address}.")
        try:
            # Not `get_executor`, which takes a result for an error if its worker dies as it is fetched.
            yield Workers(partial(client.submit, pure=False), max(16, 3 * sum(threads.values())))
        except (KilledWorker, CancelledError, ImportError) as error:
            raise LexmillError(
                f"the cluster at {address} could not finish ({type(error).__name__}). Check that it is running, "
                "with this version of Lexmill on each machine, then build again: finished counts are kept."
            ) from None
