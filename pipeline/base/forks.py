"""Calling functions in copies of this process, which start at once and share all that it has loaded."""

import gc
import io
import multiprocessing
import os
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager, redirect_stderr
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from pipeline.base.errors import LexmillError

T = TypeVar("T")
CAN_FORK = sys.platform == "linux"  # macOS's own libraries crash in a fork, and Windows has none
_KILLED = "a worker was killed, perhaps for lack of memory. Try a lower --jobs."

# Our only thread waits for a signal and holds no lock, and Arrow makes its own threads anew after a fork.
warnings.filterwarnings("ignore", r".*use of fork\(\) may lead to deadlocks", DeprecationWarning)
# A copy must not collect its parent's garbage: closing a connection would wait on threads that it lacks.
if CAN_FORK:
    os.register_at_fork(after_in_child=gc.freeze)


class Fork(Generic[T]):
    """One call under way. Its result must pickle. It ends with this process, however that ends."""

    def __init__(self, call: Callable[[], T]) -> None:
        context = multiprocessing.get_context("fork")
        self.reply, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_answer, args=(call, sender))
        self._process.start()
        sender.close()

    def result(self) -> T:
        """Wait for it, pass on its messages, and raise what it raised."""
        try:
            result, error, messages = self.reply.recv()
        except (EOFError, OSError):
            raise LexmillError(_KILLED) from None
        finally:
            self.close()
        sys.stderr.write(messages)
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self.reply.close()


def first_done(forks: Collection[Fork[T]]) -> Fork[T]:
    ready = wait([fork.reply for fork in forks])
    return next(fork for fork in forks if fork.reply in ready)


def in_parallel(calls: Sequence[Callable[[], T]], jobs: int) -> list[T]:
    """The calls' results in order, worked out by this process and up to `jobs` - 1 copies of it."""
    count = max(1, min(jobs if CAN_FORK else 1, len(calls)))

    def share(first: int) -> Callable[[], list[T]]:
        return lambda: [call() for call in calls[first::count]]

    with ExitStack() as stack:
        forks = [stack.enter_context(closing(Fork(share(first)))) for first in range(1, count)]
        shares = [share(0)(), *(fork.result() for fork in forks)]
    return [shares[place % count][place // count] for place in range(len(calls))]


@contextmanager
def pool(jobs: int) -> Iterator[Executor]:
    """For a stream of small calls. A forked worker has its imports already, but any system can spawn one."""
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    processes = ProcessPoolExecutor(jobs, context, initializer=_become_worker, initargs=(True,))
    try:
        yield processes
    except BrokenExecutor:
        raise LexmillError(_KILLED) from None
    finally:
        processes.shutdown(cancel_futures=True)


def _become_worker(is_lasting: bool = False) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if is_lasting:
        gc.freeze()
        gc.enable()


def _answer(call: Callable[[], object], sender: Connection) -> None:
    _become_worker()
    with redirect_stderr(io.StringIO()) as messages:
        try:
            sender.send((call(), None, messages.getvalue()))
        except (LexmillError, OSError) as error:
            sender.send((None, error, messages.getvalue()))
        except MemoryError:
            return  # the parent finds no reply, and says what to try
        except Exception:  # a fault of the code, whose traceback would not pickle
            sender.send((None, RuntimeError(traceback.format_exc()), messages.getvalue()))


def _end_with_parent() -> None:
    """Else the workers of a killed build would wait for ever, and hold its lock."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
