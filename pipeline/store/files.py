"""Writing a file or a folder so that no reader ever sees half of it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write, which takes the place of `path` if the block succeeds."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".lexmill-", dir=path.parent) as scratch:
        draft, old = Path(scratch) / "new", Path(scratch) / "old"
        yield draft
        for written in draft.iterdir() if draft.is_dir() else [draft]:
            with written.open("rb+") as file:
                os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        if path.is_dir():  # no system renames over a full folder, so it is missing for an instant
            path.rename(old)
        draft.replace(path)
