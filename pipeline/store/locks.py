"""Writers of a workspace take turns. The system releases a lock if its process is killed."""

from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.base.errors import BusyError
from pipeline.base.workspace import Workspace
from pipeline.console import note

_QUIET_SECONDS = 0.3


@contextmanager
def turn(workspace: Workspace, job: str, *, refusal: str | None = None) -> Iterator[None]:
    """Held by one process at a time for each job. With a `refusal`, a second does not wait."""
    from filelock import FileLock, Timeout

    workspace.processed.mkdir(parents=True, exist_ok=True)
    lock = FileLock(workspace.processed / f".{job}.lock", thread_local=False)
    try:
        lock.acquire(_QUIET_SECONDS)
    except Timeout:
        if refusal:
            raise BusyError(refusal) from None
        note(f"Another {job} is running in {workspace.root}; waiting for it.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
