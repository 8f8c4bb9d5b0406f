"""A static site that plays the game: the bundle, the served game's scene, and a front end of its own."""

import hashlib
import json
import shutil
from datetime import date, datetime, timedelta
from html import escape
from pathlib import Path
from string import Template

import msgspec

from pipeline.console import note
from pipeline.games.plates import solver
from pipeline.games.plates.exports.bundle import bundle_of
from pipeline.games.plates.exports.play_data import play_data
from pipeline.games.plates.exports.wording import wording_for
from pipeline.languages import Language
from pipeline.store.query import Row, Tables
from pipeline.workspace import PACKAGE

PLAY_FILE = "lexmill-play.json"
UNSCHEDULED_DAYS = 731

_SHARED = PACKAGE / "web" / "static"
_SCENE, _OWN = (Path(__file__).parents[1] / name for name in ("web", "site"))
_SCENE_FILES = ("rules.js", "phrases.js", "plate.js", "trip.js", "plate.css", "trip.css")
# Laid out as the server lays them out, so that the same imports hold. The site itself takes the rules as
# rules.js, since some hosts give .mjs a type that browsers refuse.
_COPIED = {
    "plates.mjs": _SCENE / "rules.js",
    **{name: _SHARED / name for name in ("base.css", "common.js", "icon.svg")},
    **{f"plates/{path.name}": path for path in (*map(_SCENE.joinpath, _SCENE_FILES), *_SCENE.glob("*.svg"))},
    **{f"plates/{path.name}": path for path in _OWN.glob("front/*.*")},
}
FILES = {*_COPIED, "index.html", "plates.json", PLAY_FILE, "wording.json", "offline.js"}


def write_site(tables: Tables, folder: Path, *, definitions: bool = False) -> None:
    solver.drawable_pools(tables)  # it refuses a build with nothing to deal
    locale, wording = wording_for(tables.rules(Language), tables.workspace)
    bundle = bundle_of(tables, definitions=definitions)
    bundle["calendar"] = _days(bundle["calendar"], tables)
    (folder / "plates").mkdir(parents=True)
    for name, source in _COPIED.items():
        shutil.copyfile(source, folder / name)
    (folder / "plates.json").write_bytes(msgspec.json.encode(bundle))
    (folder / PLAY_FILE).write_bytes(msgspec.json.encode(play_data(tables)))
    (folder / "wording.json").write_bytes(msgspec.json.format(msgspec.json.encode(wording)))
    texts = {key: escape(text) for key, text in wording.items() if isinstance(text, str)}
    # Or a browser would learn of each script only from the one before.
    preloads = (
        f'  <link rel="modulepreload" href="{name}">' for name in sorted(_COPIED) if name.endswith(".js")
    )
    _fill("index.html", folder, texts | {"locale": escape(locale), "preloads": "\n".join(preloads)})
    _fill("offline.js", folder, _precache(folder))


def _days(calendar: list[Row], tables: Tables) -> list[Row]:
    """Without a calendar, those of `plates daily`, from the day before the build for players west of it."""
    if not calendar:
        first = datetime.fromisoformat(tables.build.manifest.created).date() - timedelta(1)
        days = solver.daily(first, days=UNSCHEDULED_DAYS, root=tables)
        calendar = [{"date": row["date"], "puzzle": row["puzzle"]} for row in days]
        note("The daily plates can move when words change. `lexmill plates schedule` fixes them.")
    first_day, last_day = calendar[0]["date"], calendar[-1]["date"]
    is_today_in = any(row["date"] == str(date.today()) for row in calendar)
    note(
        f"The site has daily plates from {first_day} to {last_day}{'' if is_today_in else ', but none today'}."
    )
    return calendar


def _fill(name: str, folder: Path, values: dict[str, str]) -> None:
    (folder / name).write_bytes(Template((_OWN / name).read_text("utf-8")).substitute(values).encode())


def _precache(folder: Path) -> dict[str, str]:
    """A browser fetches the files again when the worker's text changes, so that names their contents."""
    names = sorted(FILES - {"offline.js", "plates.mjs"})
    digest = hashlib.sha256()
    for name in names:
        digest.update((folder / name).read_bytes())
    return {"files": json.dumps(names), "version": json.dumps(digest.hexdigest()[:16])}
