"""`--words` and `--corpus`, which last for one build."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import user_path
from pipeline.console import note
from pipeline.registry import MAIN_LIST
from pipeline.stage import Request
from pipeline.store.manifest import Overrides


def parse_words(options: Iterable[str], game_lists: Sequence[str]) -> dict[str, list[Path]]:
    """The files that `--words [GAME=]FILE` gives to each list."""
    files = defaultdict(list)
    for option in options:
        name, has_name, path = option.partition("=")
        if not has_name or Path(option).exists():
            name, path = MAIN_LIST, option
        elif name.lower() not in game_lists:
            raise LexmillError(
                f"--words {option}: no such file, and {name!r} is not one of {', '.join(game_lists)}."
            )
        files[name.lower()].append(user_path(path).absolute())
    return dict(files)


def overrides_of(request: Request) -> Overrides:
    return Overrides(
        {name: list(map(str, paths)) for name, paths in request.words.items()},
        list(request.corpora),
        request.column,
    )


def remind_of_overrides(last: Overrides, now: Overrides) -> None:
    """Say which of the last build's options are gone, with the config that would keep them."""
    lines = []
    if lost := {name: paths for name, paths in last.words.items() if name not in now.words}:
        lines += [
            "[dictionary]",
            *(["use_default = false", "use_folder = false"] if MAIN_LIST in lost else []),
        ]
        sources = [
            f"{{ path = {_quoted(path)}{'' if name == MAIN_LIST else f', game = {_quoted(name)}'} }}"
            for name, paths in lost.items()
            for path in paths
        ]
        lines.append(f"sources = [{', '.join(sources)}]")
    if last.corpus and not now.corpus:
        sources = [f"{{ path = {_quoted(path)} }}" for path in last.corpus]
        lines += [
            "[corpora]",
            "use_default = false",
            "use_folder = false",
            f"sources = [{', '.join(sources)}]",
        ]
    if lines:
        note("The last build used --words or --corpus, and this one does not. To keep them, put this in")
        note("configs/lexmill.toml:\n\n" + "\n".join(lines) + "\n")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
