"""Calling functions in copies of this process, which start at once and share all that it has loaded."""

import io
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, closing, redirect_stderr
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from pipeline.base.errors import LexmillError

T = TypeVar("T")
CAN_FORK = sys.platform == "linux"  # macOS's own libraries crash in a fork, and Windows has none


class Fork(Generic[T]):
    """One call under way. Its result must pickle. It ends with this process, however that ends."""

    def __init__(self, call: Callable[[], T]) -> None:
        context = multiprocessing.get_context("fork")
        self.reply, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_answer, args=(call, sender, os.getpid()))
        self._process.start()
        sender.close()

    def result(self) -> T:
        """Wait for it, pass on its messages, and raise what it raised."""
        try:
            result, error, messages = self.reply.recv()
        except (EOFError, OSError):
            raise LexmillError(
                "a worker was killed, perhaps for lack of memory. Try a lower --jobs."
            ) from None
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


def _answer(call: Callable[[], object], sender: Connection, parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    threading.Thread(target=_end_with_parent, args=(parent,), daemon=True).start()
    with redirect_stderr(io.StringIO()) as messages:
        try:
            sender.send((call(), None, messages.getvalue()))
        except (LexmillError, OSError) as error:
            sender.send((None, error, messages.getvalue()))
        except MemoryError:
            return  # the parent finds no reply, and says what to try
        except Exception:  # a fault of the code, whose traceback would not pickle
            sender.send((None, RuntimeError(traceback.format_exc()), messages.getvalue()))


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)
