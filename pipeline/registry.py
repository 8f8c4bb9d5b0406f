"""Finding the games: each folder of `pipeline/games/`, and each entry point in the group `lexmill.games`.

Nothing lists them. An installed game that cannot be used is named in one message, and left out.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from pipeline.base.workspace import DEFAULTS, PACKAGE
from pipeline.console import note

ENTRY_POINTS = "lexmill.games"
MAIN_LIST = "main"

# The modules of a game's `hooks` package, through which it joins in the shell's work, and what each offers.
HOOKS = {
    "daily": "DAILY, the `Daily` by which it has a calendar",
    "diff": "`changes(old, new)`, and the TABLES that it compares",
    "exports": "FORMATS, each a `Format` by its name",
    "lookup": "`accepts(word, tables)`, for `words show`, unless the table GAME_words says it",
    "retention": "`builds_in_use(workspace)`, which pruning spares",
    "site": "SITE, the `SiteGame` by which it joins the static site",
    "triage": "`Impact`, which says what a reported word would mean to the game",
    "views": "`views(workspace)`, SQL by name for files that lie outside a build",
}

# The games that were left out, each with the reason.
left_out: dict[str, str] = {}


class Game(NamedTuple):
    name: str
    package: str
    defaults_file: Path

    @property
    def is_built_in(self) -> bool:
        return self.package.startswith("pipeline.games.")

    @property
    def is_main(self) -> bool:
        """Whether its tables sum up a build."""
        return bool(self.declared("COUNTED_TABLES"))

    @property
    def folder(self) -> Path:
        return Path(import_module(self.package).__path__[0])

    def declared(self, name: str, default: Any = ()) -> Any:
        """A constant of the package's `__init__`, such as WORD_LISTS."""
        return getattr(import_module(self.package), name, default)

    def part(self, name: str) -> ModuleType | None:
        """One of the game's modules, such as `routes`, if it has that one. Call it inside `loading`."""
        return import_module(f"{self.package}.{name}") if find_spec(f"{self.package}.{name}") else None


class ClashError(Exception):
    """A game uses a name that is taken."""


@cache
def built_in_games() -> dict[str, Game]:
    names = sorted(path.parent.name for path in (PACKAGE / "games").glob("*/__init__.py"))
    return {name: Game(name, f"pipeline.games.{name}", DEFAULTS / f"{name}.toml") for name in names}


def games() -> dict[str, Game]:
    """The built-in games, then the installed ones that can be used."""
    return built_in_games() | {name: game for name, game in _installed().items() if name not in left_out}


def game_lists() -> list[str]:
    """The names under which `--words NAME=FILE` gives a game a list of its own."""
    return [name for game in games().values() for name in game.declared("WORD_LISTS")]


def counted_tables() -> list[str]:
    """The tables whose sizes sum up a build."""
    return ["words", *(name for game in games().values() for name in game.declared("COUNTED_TABLES"))]


def hooks(name: str) -> dict[str, ModuleType]:
    """One of the HOOKS, by the name of each game that has it."""
    found = {}
    for game in games().values():
        with loading(game):
            if module := game.part("hooks") and game.part(f"hooks.{name}"):
                found[game.name] = module
    return found


def shell_commands() -> list[str]:
    return [path.stem for path in (PACKAGE / "cli").glob("[!_]*.py")]


def defaults_files() -> list[Path]:
    """Lexmill's own, then those of each installed game."""
    return [*_own_defaults(), *(game.defaults_file for game in _installed().values())]


@contextmanager
def loading(game: Game) -> Iterator[None]:
    """If the block fails for an installed game, the game is left out, so that the others still work."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if game.is_built_in:
            raise
        _leave_out(game, error)


def require_free(names: set[str], taken: set[str], what: str) -> None:
    if clashes := sorted(names & taken):
        raise ClashError(f"{what} {clashes[0]!r} is taken")


def _leave_out(game: Game, error: BaseException) -> None:
    cause = str(error) if isinstance(error, ClashError) else f"{type(error).__name__}: {error}"
    if game.name not in left_out:
        left_out[game.name] = " ".join(cause.split()).rstrip(".")
        note(
            f"The game {game.name} (package {game.package}) is left out: {left_out[game.name]}. "
            "Mend it, or uninstall it."
        )


@cache
def _installed() -> dict[str, Game]:
    from importlib.metadata import entry_points

    found: dict[str, Game] = {}
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: (point.name, point.value)):
        game = Game(point.name, point.value, Path())
        if game.name in found:  # the first of the two keeps the name
            note(f"The package {game.package} is left out: the game {game.name} is taken. Uninstall one.")
            continue
        with loading(game):
            game = game._replace(defaults_file=game.folder / "defaults.toml")
            _require_own_names(game, [*built_in_games().values(), *found.values()])
            found[game.name] = game
    return found


def _require_own_names(game: Game, others: list[Game]) -> None:
    require_free({game.name}, {*shell_commands(), *(other.name for other in others)}, "the name")
    lists = {name for other in others for name in other.declared("WORD_LISTS")}
    require_free(set(game.declared("WORD_LISTS")), {MAIN_LIST, *lists}, "the word list")
    files = {*_own_defaults(), *(other.defaults_file for other in others if not other.is_built_in)}
    settings = read_defaults(game.defaults_file)
    require_free(
        set(settings), {table for path in files for table in read_defaults(path)}, "the config table"
    )
    if not isinstance(settings.get(game.name, {}).get("enabled"), bool):
        raise ValueError(f"its defaults.toml needs `enabled = true` under [{game.name}]")


def _own_defaults() -> list[Path]:
    return sorted(DEFAULTS.glob("*.toml"))


@cache
def read_defaults(path: Path) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(path.read_text("utf-8"))
