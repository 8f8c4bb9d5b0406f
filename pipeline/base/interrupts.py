"""Stopping within a second on Ctrl-C or SIGTERM, whatever the command is doing."""

import os
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

GRACE_SECONDS = 0.6
_STOPS = (signal.SIGINT, signal.SIGTERM)

_raised: list[KeyboardInterrupt] = []
_cleanups: list[Callable[[], object]] = []


class Terminated(KeyboardInterrupt):
    """SIGTERM, which unwinds as Ctrl-C does."""


def exit_status(stop: KeyboardInterrupt) -> int:
    return 128 + (signal.SIGTERM if isinstance(stop, Terminated) else signal.SIGINT)


def interruption() -> KeyboardInterrupt | None:
    """The signal that was heard, if any. DuckDB and numba report it as an error of their own."""
    return _raised[0] if _raised else None


@contextmanager
def cleaning(cleanup: Callable[[], object]) -> Iterator[None]:
    """Call this when the block ends, even if the process has to be ended from outside it."""
    _cleanups.append(cleanup)
    try:
        yield
    finally:
        cleanup()
        _cleanups.remove(cleanup)


def stop_promptly() -> None:
    """Python hears a signal only between its own steps, so a thread ends the process if a library is deaf."""
    heard, alarm = socket.socketpair()  # Windows wakes only through a socket
    alarm.setblocking(False)
    for number in _STOPS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _stop)
    signal.set_wakeup_fd(alarm.detach(), warn_on_full_buffer=False)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_forget)
    threading.Thread(target=_watch, args=(heard,), daemon=True).start()


def _stop(number: int, _: object) -> None:
    _raised.append(Terminated() if number == signal.SIGTERM else KeyboardInterrupt())
    raise _raised[-1]


def _forget() -> None:
    """A worker's signals and scratch files are not its parent's."""
    _cleanups.clear()
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _watch(heard: socket.socket) -> None:
    while (number := heard.recv(1)[0]) not in _STOPS:
        pass
    time.sleep(GRACE_SECONDS)
    for cleanup in _cleanups[::-1]:
        with suppress(OSError):
            cleanup()
    os._exit(128 + number)
