"""Compiling the hot loops, and saying so when that makes a command wait.

numba's cache misses an edit to a callee in another file, so keep functions that call each other in one.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import event, typeinfer
from numba.core.caching import FunctionCache

from pipeline.console import note

F = TypeVar("F")


def compiled(function: F, signature: object = None, **options: object) -> F:
    """With a signature, which recursion needs, it is compiled now and for those types alone."""
    dispatcher = njit(nogil=True, **options)(function)
    dispatcher._cache = _MendingCache(function)  # as `cache=True` does; numba has no hook for it
    if signature is not None:
        with typeinfer.register_dispatcher(dispatcher):
            dispatcher.compile(signature)
        dispatcher.disable_compile()
    return cast(F, dispatcher)


def typed(*arguments: Any, returns: Any = None, **options: object) -> Callable[[F], F]:
    """Compile now, and once: without its types, numba does it again for each constant that is passed.

    Only compiled code may call a function with a private name, which saves compiling its entry from Python.
    """

    def decorate(function: Any) -> Any:
        return compiled(
            function,
            arguments if returns is None else returns(*arguments),
            no_cfunc_wrapper=True,
            no_cpython_wrapper=function.__name__.startswith("_"),
            **options,
        )

    return decorate


def in_place(*arguments: Any, returns: Any = None) -> Callable[[F], F]:
    """As `typed`, for a function that makes no array, and so need not count references to those that it is passed."""
    return typed(*arguments, returns=returns, _nrt=False)


class _MendingCache(FunctionCache):  # type: ignore[misc]
    """A cache file that a full disk or a copy has cut short counts as missing."""

    def load_overload(self, signature: object, context: object) -> Any:
        with suppress(EOFError, pickle.UnpicklingError):
            return super().load_overload(signature, context)
        with suppress(OSError):
            self.flush()
        return None


class _Notice(event.Listener):  # type: ignore[misc]
    """numba sends this event only when its cache lacks the function."""

    is_given = False

    def on_start(self, compiling: Any) -> None:
        if not self.is_given and compiling.data["dispatcher"].py_func.__module__.startswith("pipeline."):
            self.is_given = True
            note("Compiling a search. The code is cached, so only this first call waits.")

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _Notice())
