"""Giving back what a stage has freed. Arrow and the C library each keep it, and neither can use the other's."""

import ctypes
import sys

import pyarrow as pa

# Of tables held at once. Below it, getting the pages again costs more than it saves.
LARGE_BUILD_BYTES = 2**28


def release_freed() -> None:
    pool = pa.default_memory_pool()
    if (pool.max_memory() or 0) > LARGE_BUILD_BYTES:
        pool.release_unused()
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)
