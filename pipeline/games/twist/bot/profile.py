"""What differs between games, as a file in the workspace."""

import json
import re
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z
from pipeline.base.versions import require_known_format
from pipeline.base.workspace import Workspace
from pipeline.config import Item, Share, read_toml
from pipeline.games.twist.config import RackSize

FORMAT_VERSION = 1
NAMED_KEYS = ("enter", "space", "tab", "escape", "backspace", "delete")
KEYS = (*NAMED_KEYS, *A_TO_Z.letters, *(f"f{number}" for number in range(1, 13)))
CLICK = "click"
SUBMIT_KEY = "enter"
CONTINUE_KEYS = ("enter", "space")  # the usual two; in a running round they submit nothing and shuffle

Size = Annotated[int, Meta(ge=1, le=10_000)]
Offset = Annotated[int, Meta(ge=-10_000, le=10_000)]
Colour = Annotated[str, Meta(pattern="^[0-9a-fA-F]{6}$")]
Landmark = tuple[Offset, Offset, Colour, Colour]
Palette = tuple[tuple[Colour, Share], ...]
BUTTON_SIZE = (64, 32)
Outline = Annotated[str, Meta(pattern=f"^([0-9a-f]{{{BUTTON_SIZE[0] * BUTTON_SIZE[1] // 4}}})?$")]


class Profile(Item, frozen=True, kw_only=True):
    rack_size: RackSize
    submit_key: str = SUBMIT_KEY
    clear_key: str = "backspace"
    continue_keys: tuple[str, ...] = CONTINUE_KEYS
    continue_click: tuple[Offset, ...] = ()
    hides_between_rounds: bool = False
    refused_word_stays: bool = True
    key_ms: Annotated[int, Meta(ge=1, le=1000)] = 15
    wait_ms: Annotated[int, Meta(ge=20, le=10_000)] = 400
    slot_size: tuple[Size, Size]
    slot_pitch: Annotated[float, Meta(ge=1, le=10_000)]
    landmarks: Annotated[tuple[Landmark, ...], Meta(min_length=1, max_length=200)]
    palette: Palette = ()
    continue_outline: Outline = ""

    def __post_init__(self) -> None:
        for key in (self.submit_key, self.clear_key, *self.continue_keys):
            require_key(key)
        if len(self.continue_click) not in (0, 2):
            raise LexmillError("continue_click must be [x, y], or [] for no click.")


_NOTES = {
    "clear_key": "Backspace is pressed once for each letter, and any other key once.",
    "continue_keys": "To start the next round: these keys, then a click at [x, y] if there is one.",
    "hides_between_rounds": "If true, the bot continues when the board vanishes, instead of stopping.",
    "refused_word_stays": "If false, a word counts as refused when it leaves no mark on the window.",
    "key_ms": "The shortest time between keys, and how long a key may take to show.",
    "slot_size": "The middle of each slot that typed letters land in. Places count in pixels from the first.",
    "landmarks": "How the board is recognised: x, y, the colour there, and the colour at x + 1, y + 1.",
    "palette": "How the game is recognised once it is laid out anew: its commonest colours, with their shares.",
    "continue_outline": 'The edges around continue_click, by which its button is found. With "", they are read anew.',
}


def require_key(key: str) -> None:
    if key not in KEYS:
        raise LexmillError(f"{key!r} is not a key. Use {', '.join(NAMED_KEYS)}, f1 to f12, or a letter.")


def profile_path(workspace: Workspace, name: str) -> Path:
    if not re.fullmatch(r"[\w-]{1,60}", name):
        raise LexmillError(f"{name[:60]!r} cannot name a profile. Use letters, digits, - and _.")
    return workspace.config_file.parent / "twist" / f"{name.lower()}.toml"


def read_profile(path: Path) -> Profile:
    if not path.exists():
        raise LexmillError(
            f"there is no profile {path}. Start a round, and run `lexmill twist bot --calibrate --profile {path.stem}`."
        )
    values = read_toml(path)
    version = values.pop("format_version", None)
    if not isinstance(version, int):
        raise LexmillError(f"{path}: format_version must be a whole number.")
    require_known_format(path, version, FORMAT_VERSION)
    try:
        return msgspec.convert(values, Profile)
    except (msgspec.ValidationError, LexmillError) as error:
        raise LexmillError(f"{path}: {str(error).replace('`$.', '`').rstrip('.')}.") from None


def write_profile(path: Path, profile: Profile) -> None:
    lines = [f"format_version = {FORMAT_VERSION}"]
    for name, value in msgspec.structs.asdict(profile).items():
        if name in _NOTES:
            lines.append(f"# {_NOTES[name]}")
        lines.append(f"{name} = {json.dumps(value)}".replace("[[", "[\n [").replace("], ", "],\n "))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", "utf-8")
