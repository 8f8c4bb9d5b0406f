"""A static site that plays the game: the bundle, the served game's scene, and a front end of its own."""

import hashlib
import json
import shutil
from html import escape
from pathlib import Path
from string import Template

import msgspec

from pipeline.base.workspace import PACKAGE
from pipeline.games.plates.draws import drawable_pools
from pipeline.games.plates.exports.bundle import bundle_of
from pipeline.games.plates.exports.linking import joined_scripts, joined_styles
from pipeline.games.plates.exports.play_data import definition_lines, play_data
from pipeline.games.plates.exports.wording import wording_for
from pipeline.languages import Language
from pipeline.store.query import Tables

PLAY_FILE = "lexmill-play.json"
DEFINITIONS_FILE = "definitions.txt"

_SHARED = PACKAGE / "web" / "static"
_SCENE, _OWN = (Path(__file__).parents[1] / name for name in ("web", "site"))
SOURCES = (_OWN / "front", _SCENE, _SHARED)
_COPIED = {
    "plates.mjs": _SCENE / "rules.js",
    "icon.svg": _SHARED / "icon.svg",
    **{f"plates/{path.name}": path for path in _SCENE.glob("*.svg")},
}
_SCRIPT, _STYLES = "plates/site.js", "plates/site.css"
FOR_MAKERS = {"plates.json", "plates.mjs", "wording.json"}  # no player loads these
FILES = {*_COPIED, *FOR_MAKERS, "index.html", _SCRIPT, _STYLES, PLAY_FILE, DEFINITIONS_FILE, "offline.js"}


def write_site(tables: Tables, folder: Path, *, definitions: bool = False) -> None:
    drawable_pools(tables)  # it refuses a build with nothing to deal
    locale, wording = wording_for(tables.rules(Language), tables.workspace)
    bundle = bundle_of(tables, definitions=definitions, needs_coming_days=True)
    (folder / "plates").mkdir(parents=True)
    for name, source in _COPIED.items():
        shutil.copyfile(source, folder / name)
    (folder / "plates.json").write_bytes(msgspec.json.encode(bundle))
    (folder / "wording.json").write_bytes(msgspec.json.format(msgspec.json.encode(wording)))
    (folder / _SCRIPT).write_bytes(joined_scripts("main.js", SOURCES).encode())
    (folder / _STYLES).write_bytes(joined_styles("site.css", SOURCES).encode())
    (folder / PLAY_FILE).write_bytes(_ascii_json(play_data(bundle, tables) | {"wording": wording}))
    if bundle.get("definitions"):
        (folder / DEFINITIONS_FILE).write_bytes(definition_lines(bundle, tables).encode())
    texts = {key: escape(text) for key, text in wording.items() if isinstance(text, str)}
    _fill("index.html", folder, texts | {"locale": escape(locale)})
    _fill("offline.js", folder, _precache(folder))


def _ascii_json(value: object) -> bytes:
    """One other character would make a browser decode the whole file slowly, and hold it at twice the size."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()


def _fill(name: str, folder: Path, values: dict[str, str]) -> None:
    (folder / name).write_bytes(Template((_OWN / name).read_text("utf-8")).substitute(values).encode())


def _precache(folder: Path) -> dict[str, str]:
    """A browser fetches the files again when the worker's text changes, so that names their contents."""
    names = sorted(name for name in FILES - FOR_MAKERS if (folder / name).exists())
    digest = hashlib.sha256()
    for name in names:
        digest.update((folder / name).read_bytes())
    return {"files": json.dumps(names), "version": json.dumps(digest.hexdigest()[:16])}
