"""Joining the site's scripts into one file, and its styles into another. On a slow phone each request delays the game.

This is no general bundler, which would need Node.js: it knows only the forms that the site's own files use.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

_IMPORT = re.compile(r'^(?:import {[\w$, ]+} from|@import) "(?:\.*/)?([\w.]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) ([\w$]+))", re.MULTILINE)


def joined_scripts(entry: str, folders: Sequence[Path]) -> str:
    """Each module keeps its own scope, and only its exports join the file's."""
    *modules, main = _in_order(entry, folders, set())
    return "".join(map(_scoped, modules)) + f"{{\n{main}}}\n"


def joined_styles(entry: str, folders: Sequence[Path]) -> str:
    return "\n".join(_in_order(entry, folders, set()))


def _in_order(name: str, folders: Sequence[Path], seen: set[str]) -> Iterator[str]:
    """The file's text without its imports, after that of each file that it needs."""
    if name not in seen:
        seen.add(name)
        text = next(folder / name for folder in folders if (folder / name).exists()).read_text("utf-8")
        for needed in _IMPORT.findall(text):
            yield from _in_order(needed, folders, seen)
        yield _IMPORT.sub("", text)


def _scoped(module: str) -> str:
    names = ", ".join(name for _, name in _EXPORT.findall(module))
    body = _EXPORT.sub(r"\1", module)
    return f"const {{ {names} }} = (() => {{\n{body}return {{ {names} }};\n}})();\n\n"
