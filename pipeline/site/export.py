"""Writing the site: the shell, each chosen game, the maker's own files, and the worker that keeps them offline."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from string import Template

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.base.workspace import Workspace
from pipeline.calendar.days import Days
from pipeline.config import Config
from pipeline.console import note
from pipeline.exporting.formats import Format, credits
from pipeline.languages import Language
from pipeline.registry import Game, games, hooks
from pipeline.site import Content, Shipment
from pipeline.site.brand import EXTRA_STYLES, Brand
from pipeline.site.config import SiteRules
from pipeline.site.definitions import definition_lines
from pipeline.site.linking import SHARED, joined_scripts, joined_styles
from pipeline.site.pages import FRONT, Pages
from pipeline.site.wording import Wording
from pipeline.store.files import replace_text
from pipeline.store.query import Tables

Files = dict[str, bytes]

WORKER = "offline.js"


def write_site(tables: Tables, folder: Path, *, definitions: bool = False) -> None:
    workspace, language = tables.workspace, tables.rules(Language)
    config = Config.load(workspace)
    rules, offered = config.section(SiteRules), {name: games()[name] for name in hooks("site")}
    chosen = [_chosen(name, offered, tables, config) for name in rules.games]
    wording, brand = (
        Wording(list(offered.values()), language, workspace, rules.title),
        Brand(rules, workspace),
    )

    own, for_makers = {}, {"wording.json": wording.as_file(rules.games)}
    for game in chosen:
        days = Days(hooks("daily")[game.name].DAILY, tables).to_ship(needs_coming_days=True)
        shipment = Shipment(tables, config, days, definitions)
        content = hooks("site")[game.name].SITE.content(shipment)
        own[game.name] = _game_files(game, content, shipment, brand)
        for_makers |= content.for_makers

    site_id = _site_id(
        workspace, [*(files[f"{name}/data.json"] for name, files in own.items()), for_makers["wording.json"]]
    )
    pages = Pages(chosen, wording, brand, language, site_id)
    for game in chosen:
        own[game.name][f"{game.name}.html"] = pages.of(game)
    common = _front_files(pages) | {"credits.json": _json(credits(tables.build))}
    played = common | {name: content for files in own.values() for name, content in files.items()}
    if clashes := brand.files.keys() & {*played, *for_makers, WORKER, *own, FRONT}:
        raise LexmillError(
            f"{brand.folder / min(clashes)} has the name of one of the site's files. Rename it."
        )

    always = [*common, *brand.icons, *(brand.files.keys() & {EXTRA_STYLES})]
    worker = _worker(site_id, played | brand.files, always, own)
    for name, written in (played | brand.files | for_makers | {WORKER: worker}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(written)


FORMATS = {"site": Format(write_site, "words", is_folder=True, options=["definitions"])}


def _chosen(name: str, offered: dict[str, Game], tables: Tables, config: Config) -> Game:
    if name not in offered:
        raise LexmillError(
            f"{config.origin}: site.games cannot have {name[:40]!r}. Choose from {', '.join(offered)}."
        )
    if not tables.has(needed := hooks("site")[name].SITE.needs):
        raise LexmillError(
            f"build {tables.build.id} has no {needed}. Run `lexmill build {name}` first, "
            f"or take {name} out of site.games."
        )
    return offered[name]


def _game_files(game: Game, content: Content, shipment: Shipment, brand: Brand) -> Files:
    folders = own, _ = game.folder / "site", game.folder / "web"
    styles = [SHARED[0] / "site.css", *own.glob("main.css")]
    meanings = definition_lines(content.defined, shipment.tables)
    days = {day["date"]: day["puzzle"] for day in shipment.days}
    files = {
        path.name: path.read_bytes() for each in reversed(folders) for path in sorted(each.glob("*.svg"))
    } | {
        "site.js": joined_scripts(own / "main.js", folders).encode(),
        "site.css": (joined_styles(styles, folders) + brand.styles()).encode(),
        "data.json": _json({"days": days, "has_definitions": bool(meanings), "game": content.data}),
        **({"definitions.txt": meanings.encode()} if meanings else {}),
    }
    return {f"{game.name}/{name}": written for name, written in files.items()}


def _front_files(pages: Pages) -> Files:
    wording, brand = pages.wording, pages.brand
    files = {
        "index.html": pages.front(),
        "manifest.json": brand.manifest(str(wording.shell["title"]), pages.description, wording.locale),
    }
    if pages.games[1:]:
        files[f"{FRONT}/site.js"] = joined_scripts(SHARED[0] / "front.js").encode()
        files[f"{FRONT}/site.css"] = (joined_styles([SHARED[0] / "site.css"]) + brand.styles()).encode()
        files |= {
            f"{FRONT}/{game.name}.svg": (game.folder / "site" / "icon.svg").read_bytes()
            for game in pages.games
        }
    return files


def _site_id(workspace: Workspace, contents: Iterable[bytes]) -> str:
    """What players' saves are kept under. It follows from the first export, and then never changes."""
    path = workspace.raw / "site-id.txt"
    if not path.exists():
        replace_text(path, hashlib.sha256(b"".join(contents)).hexdigest()[:12] + "\n")
        note(f"Players' saves are kept under the id in {path}. Keep that file too.")
    if not re.fullmatch(r"[\w-]{1,64}", site_id := decode(path.read_bytes(), path).strip()):
        raise LexmillError(
            f"{path} must hold one short word of letters, digits and hyphens. Restore it, or delete it."
        )
    return site_id


def _worker(site_id: str, files: Files, always: Iterable[str], by_game: dict[str, Files]) -> bytes:
    """A browser looks for new files when the worker's text changes, so that holds the hash of each."""
    hashes = {name: base64.b64encode(hashlib.sha256(files[name]).digest()).decode() for name in sorted(files)}
    values = {
        "id": site_id,
        "hashes": hashes,
        "always": sorted(always),
        "games": {game: sorted(own) for game, own in by_game.items()},
    }
    template = Template(Path(__file__).with_name(WORKER).read_text("utf-8"))
    return template.substitute({key: json.dumps(value, indent=2) for key, value in values.items()}).encode()


def _json(value: object) -> bytes:
    """In ASCII: one other character would make a browser decode the whole file slowly, and at twice the size."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()
