"""Putting an export into a folder that may hold an earlier one, and files of the maker's such as .git and CNAME.

The folder keeps a record of what exports wrote there. Only those files are ever replaced or deleted.
"""

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.versions import require_known_json
from pipeline.store.files import checksum, move_into_place

FORMAT_VERSION = 1
RECORD = ".lexmill-export.json"
_NAMED_MOST = 5

_Inside = Annotated[str, msgspec.Meta(pattern=r"^(?!/|(.*/)?\.\.(/|$))[^\\:]+$")]
Written = dict[str, list[str]]  # each file's checksum; two while it is being replaced


class _Record(msgspec.Struct):
    format_version: int
    files: dict[_Inside, list[str]]


def put_into(folder: Path, draft: Path, *, force: bool) -> None:
    new = {path.relative_to(draft).as_posix(): checksum(path) for path in draft.rglob("*") if path.is_file()}
    earlier = _recorded(folder) if (folder / RECORD).exists() else _unrecorded(folder)
    present = {
        name: checksum(folder / name) for name in new.keys() | earlier.keys() if (folder / name).is_file()
    }
    at_risk = sorted(
        name for name, mark in present.items() if mark not in (new.get(name), *earlier.get(name, ()))
    )
    if at_risk and not force:
        raise LexmillError(_refusal(folder, at_risk, earlier))
    _record(folder, draft, earlier | {name: [*earlier.get(name, ()), mark] for name, mark in new.items()})
    for name in sorted(new, key=lambda name: (-name.count("/"), name)):  # the pages after what they load
        if present.get(name) != new[name]:
            move_into_place(draft / name, folder / name)
    for name in present.keys() - new.keys():
        (folder / name).unlink()
        with suppress(OSError):  # unless it holds something else
            (folder / name).parent.rmdir()
    _record(folder, draft, {name: [mark] for name, mark in new.items()})


def _refusal(folder: Path, names: list[str], earlier: Written) -> str:
    named = ", ".join(names[:_NAMED_MOST]) + ", ..." * (len(names) > _NAMED_MOST)
    if any(name in earlier for name in names):
        return (
            f"{folder} has changes made since its export, which would be lost: {named}. Keep a site's changes in "
            "configs/site/ or configs/wording.json, and give --force to overwrite these."
        )
    return f"{folder} holds {named}, which no export wrote. Name another folder, or give --force to overwrite it."


def _record(folder: Path, draft: Path, files: Written) -> None:
    (draft / RECORD).write_bytes(
        msgspec.json.format(msgspec.json.encode(_Record(FORMAT_VERSION, files), order="sorted"))
    )
    move_into_place(draft / RECORD, folder / RECORD)


def _recorded(folder: Path) -> Written:
    """Nothing, if the record is damaged."""
    data = (folder / RECORD).read_bytes()
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        require_known_json(data, folder / RECORD, FORMAT_VERSION)
        return msgspec.json.decode(data, type=_Record).files
    return {}


def _unrecorded(folder: Path) -> Written:
    """The files of an export from before there were records. A site's worker has a digest that shows any edit."""
    names: list[str] = []
    with suppress(OSError, ValueError, TypeError):
        if (folder / "meta.csv").read_bytes().startswith(b"format_version,build,created"):
            tables = "meta credits calendar words spellings definitions puzzles tiers answers"
            names = [f"{name}.csv" for name in tables.split()]
    with suppress(OSError, ValueError, TypeError):
        worker = (folder / "offline.js").read_text("utf-8")
        loaded = json.loads("".join(re.findall(r"const FILES = (.*);", worker)))
        if "lexmill-play.json" in loaded:
            loaded = msgspec.convert(loaded, list[_Inside])
            digest = hashlib.sha256(b"".join((folder / name).read_bytes() for name in loaded)).hexdigest()
            if digest[:16] not in worker:
                return {name: [] for name in loaded}
            names = [*loaded, "offline.js", "plates.json", "plates.mjs", "wording.json"]
    return {name: [checksum(folder / name)] for name in names if (folder / name).is_file()}
