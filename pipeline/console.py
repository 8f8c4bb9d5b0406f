"""Printing. Results go to stdout; progress and messages go to stderr."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from pipeline.base.errors import LexmillError


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(
    rows: Sequence[Mapping[str, Any]],
    columns: Sequence[str] | None = None,
    more: Iterable[Mapping[str, Any]] = (),
) -> None:
    """Aligned columns. This is not rich's table, whose import alone would double a solver's time.

    `more` rows are printed as they come, in the same widths, so a long result needs no memory.

    >>> print_table([{"word": "cat", "score": 2.75}, {"word": "bobcat", "score": 10.0}])
    word    score
    cat      2.75
    bobcat     10
    """
    columns = columns or (list(rows[0]) if rows else [])
    if not columns:
        return
    cells, fields = [], []
    for name in columns:
        values = [row[name] for row in rows]
        kinds = set(map(type, values))
        cells.append([name, *_all_shown(values, kinds)])
        fields.append(f"{{:{'>' if kinds & {int, float} else '<'}{max(map(len, cells[-1]))}}}")
    line = "  ".join(fields).format
    print("\n".join(map(str.rstrip, map(line, *cells))))
    for row in more:
        print(line(*(shown(row[name]) for name in columns)).rstrip())


def _all_shown(values: list[Any], kinds: set[type]) -> Iterable[str]:
    """A long column is mostly plain words, or a few numbers over and over."""
    if kinds == {str} and "".join(values).isprintable():
        return values
    return map(cache(shown) if kinds in ({int}, {float}) else shown, values)


def print_fields(fields: Mapping[str, Any]) -> None:
    width = max(map(len, fields))
    for name, value in fields.items():
        print(f"{name:<{width}}  {shown(value)}".rstrip())


def shown(value: object) -> str:
    """A value as people read it, with no control character left to drive the terminal."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1 else f"{value:.3f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(map(shown, value))
    text = str(value)
    return text if text.isprintable() else repr(text)[1:-1]


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "mile"), counted(1200, "word")
    ('1 mile', '1,200 words')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain.

    >>> [percent(chance) for chance in (0, 0.004, 0.5, 0.999, 1)]
    ['0%', '<1%', '50%', '>99%', '100%']
    """
    return "<1%" if 0 < chance <= 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


@contextmanager
def progress(label: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """A bar while the block runs, on a terminal only. Call the result to advance it."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich import get_console, reconfigure
    from rich.markup import escape
    from rich.progress import Progress

    if not get_console().stderr:  # bars can nest only on one shared console
        reconfigure(stderr=True)
    with Progress(transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(label), total=total)
        yield lambda amount: bar.advance(task, amount)


def print_explained(row: Mapping[str, Any] | None) -> None:
    """A row's fields, then its `explanation` as a paragraph."""
    from textwrap import fill

    if row is not None:
        print_fields({name: value for name, value in row.items() if name != "explanation"})
        print(f"\n{fill(row['explanation'], 88)}")


def ask(prompt: str) -> str:
    """A line that the player types. The end of the input is "quit"."""
    if sys.stdin is None:  # closed
        return "quit"
    try:
        line = input(prompt).strip()
    except EOFError:
        print()
        return "quit"
    except UnicodeDecodeError:
        raise LexmillError("the input is not text in this terminal's encoding.") from None
    if not sys.stdin.isatty():
        print()  # no terminal echoed the line's end
    return line
