"""Joining a page's scripts into one file, and its styles into another. On a slow phone each request delays the game.

This is no general bundler, which would need Node.js: it knows only the forms that docs/site.md lists.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import PACKAGE

SHARED = (Path(__file__).with_name("front"), PACKAGE / "web" / "static")
NOTICE = f"/*!\n{Path(__file__).with_name('LICENSE').read_text('utf-8')}*/\n"

_IMPORT = re.compile(r"""^(?:import\s*{([\w$,\s]+)}\s*from|@import) ["']([\w./-]+)["'];\n""", re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|const|class) ([\w$]+))", re.MULTILINE)
_UNKNOWN = re.compile(r"^(?:import|export)\s.*", re.MULTILINE)


def joined_scripts(entry: Path, folders: Sequence[Path] = ()) -> str:
    """Each module keeps its own scope. The entry's is the file's, so it may await, and its exports stay."""
    *modules, _ = paths = _in_order([entry], folders)

    def linked(path: Path) -> str:
        def taken(found: re.Match[str]) -> str:
            names = re.sub(r"\s+as\s+", ": ", found[1])
            return f"const {{{names}}} = module{paths.index(_find(found[2], path, folders))};\n"

        return _IMPORT.sub(taken, path.read_text("utf-8"))

    scoped = (
        f"const module{place} = {_scoped(linked(path), path)};\n\n" for place, path in enumerate(modules)
    )
    return NOTICE + "".join(scoped) + linked(entry)


def joined_styles(entries: Iterable[Path], folders: Sequence[Path] = ()) -> str:
    return "\n".join(_IMPORT.sub("", path.read_text("utf-8")) for path in _in_order(entries, folders))


def _in_order(entries: Iterable[Path], folders: Sequence[Path], within: Sequence[Path] = ()) -> list[Path]:
    """Each file once, after those that it needs."""
    paths = []
    for path in entries:
        if path in within:
            raise LexmillError(
                f"{path} and {within[-1]} import each other. Move what they share to a third file."
            )
        needed = (_find(name, path, folders) for _, name in _IMPORT.findall(path.read_text("utf-8")))
        paths += [*_in_order(needed, folders, [*within, path]), path]
    return list(dict.fromkeys(paths))


def _find(name: str, importer: Path, folders: Sequence[Path]) -> Path:
    """By its file name. As on the server, `../NAME` is a shared file, and a shared file imports no game's."""
    is_shared = importer.parent in SHARED or re.fullmatch(r"\.\./[^/]+", name)
    for folder in SHARED if is_shared else (importer.parent, *folders, *SHARED):
        if (path := folder / Path(name).name).is_file():
            return path
    raise LexmillError(
        f"{importer} imports {name}, which is neither in the game's site/ or web/, nor shared."
    )


def _scoped(module: str, path: Path) -> str:
    names = ", ".join(name for _, name in _EXPORT.findall(module))
    body = _EXPORT.sub(r"\1", module)
    if line := _UNKNOWN.search(body):
        raise LexmillError(f"{path} has `{line[0][:60]}`. A site's scripts import and export only by name.")
    return f"(() => {{\n{body}return {{ {names} }};\n}})()"
