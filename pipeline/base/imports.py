"""Keeping a library from importing slow ones that it merely notices."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class _Refuser(NamedTuple):
    libraries: tuple[str, ...]

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.libraries:
            raise ModuleNotFoundError(name=name)


@contextmanager
def hidden(*libraries: str) -> Iterator[None]:
    """Inside the block, those of the libraries that are not loaded yet seem not to be installed."""
    sys.meta_path.insert(0, refuser := _Refuser(libraries))
    try:
        yield
    finally:
        sys.meta_path.remove(refuser)
