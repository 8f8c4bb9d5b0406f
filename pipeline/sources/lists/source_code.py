"""The arrays of quoted words in JavaScript, Python and the like. The code is only cut into tokens, never run."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.sources.files import format_of
from pipeline.sources.lists import nested
from pipeline.sources.lists.entries import ColumnChoice, Listing

_COMMENTS = {
    r"//[^\n]*|/\*.*?(?:\*/|\Z)": ".js .mjs .cjs .jsx .ts .mts .tsx .c .h .cpp .cs .java .swift .dart .rs .php",
    r"\#[^\n]*": ".py .gd .rb .toml",
    r"--\[\[.*?(?:\]\]|\Z)|--[^\n]*": ".lua",
}
FORMATS = {name: comment for comment, names in _COMMENTS.items() for name in names.split()}
START = re.compile(r"""\s*([^\n"'=]*=[ \w.]*\(?)?[\[{][\s\[{]*["']""")  # of such code under any name

_TOKEN = r"""(?sx) (?P<comment>%s)
    | [rRuU]?(?P<quote>\"\"\"|'''|`)(?P<long>(?:\\.|[^\\])*?)(?P=quote)
    | [rRuU]?(?P<short>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')
    | (?P<other>\.split\b|[\w$]+|\\.|\S)"""
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_BEFORE_VALUES = ("return", "default", "yield")


class _Code(NamedTuple):
    """A token that is neither quoted text nor an array or object."""

    text: str


class _Bracket(NamedTuple):
    opener: str
    is_call: bool  # or an index: it follows a name
    position: int
    items: list[Any]


def read(path: Path, text: str, column: ColumnChoice) -> Listing:
    arrays: dict[str, Any] = {}
    for name, value in _named_values(_parsed(path, text)):
        arrays[name if name not in arrays else f"{name} {len(arrays) + 1}"] = value
    if not arrays:
        raise LexmillError(
            f"{path} has no array of quoted words. Source code is read as text, and never run."
        )
    if len(arrays) == 1 and column not in arrays:
        [(name, value)] = arrays.items()
        listing = nested.read(path, value, column)
        return listing._replace(passed_over=[f"the code around {name}", *listing.passed_over])
    return nested.of_groups(path, arrays, column)


def _parsed(path: Path, text: str) -> list[Any]:
    """The tokens, with each literal as its value, and the contents of any other bracket in line."""
    stack = [_Bracket("", False, 0, [])]
    for token in re.finditer(_TOKEN % FORMATS.get(format_of(path), FORMATS[".js"]), text):
        items, code = stack[-1].items, token["other"]
        if token["comment"]:
            continue
        if code is None:
            items.append(_ESCAPE.sub(_unescaped, token["short"][1:-1] if token["short"] else token["long"]))
        elif code == ".split" and items and isinstance(items[-1], str):
            items[-1] = re.findall(r"[^\s,;|]+", items[-1])
        elif code in _CLOSERS:
            last = items[-1] if items else _Code("=")
            is_call = not isinstance(last, _Code) or (
                last.text.isidentifier() and last.text not in _BEFORE_VALUES
            )
            stack.append(_Bracket(code, is_call, token.start(), []))
        elif code == _CLOSERS.get(stack[-1].opener):
            closed = stack.pop()
            stack[-1].items.extend(_reduced(closed))
        else:
            items.append(_Code(code))
    if len(stack) > 1:
        line = text.count("\n", 0, stack[-1].position) + 1
        raise LexmillError(
            f"{path}, line {line}: this {stack[-1].opener} is never closed. Mend it, or save the words alone."
        )
    return stack[0].items


def _reduced(bracket: _Bracket) -> list[Any]:
    parts: list[list[Any]] = [[]]
    for item in bracket.items:
        if item == _Code(","):
            parts.append([])
        else:
            parts[-1].append(item)
    is_tuple, parts = len(parts) > 1, [part for part in parts if part]
    pairs = [part for part in parts if len(part) > 2 and part[1] == _Code(":")]
    is_code = any(item in (_Code("="), _Code(";"), _Code("for")) for item in bracket.items)
    if bracket.opener == "{" and pairs and not is_code:
        return [{str(_text(part[0])): _value(part[2:]) for part in pairs}]
    is_array = not (is_code or bracket.is_call) and (bracket.opener != "(" or is_tuple)
    if is_array and any(not isinstance(part[0], _Code) for part in parts):
        return [[_value(part) for part in parts]]
    kept = [item for item in bracket.items if not isinstance(item, str)]
    return kept if any(isinstance(item, list | dict) for item in kept) else []


def _value(part: list[Any]) -> Any:
    """An expression is kept as its text between backticks, so that it is rejected as a word."""
    values = [item for item in part if isinstance(item, list | dict)]
    if len(values) == 1 or (len(part) == 1 and isinstance(part[0], str)):
        return (values or part)[0]
    text = " ".join(str(_text(item)) for item in part)
    return text.replace(" ", "") if re.fullmatch(r"[\d .-]+", text) else f"`{text}`"


def _named_values(items: list[Any]) -> list[tuple[str, Any]]:
    """Each array or object that holds words, with the name that it is assigned to."""
    found, name, latest, is_typed = [], "the array", "the array", False
    for item in items:
        if isinstance(item, list | dict):
            if not name.startswith("__") and (nested.words_in(item) or isinstance(item, list)):
                found.append((name, item))
        elif item in (_Code("="), _Code(";")):
            name, is_typed = latest, False
        elif item == _Code(":"):
            is_typed = True
        elif isinstance(item, _Code) and item.text.isidentifier() and (not is_typed or item.text.isupper()):
            latest = item.text
    return found


def _text(item: object) -> object:
    return item.text if isinstance(item, _Code) else item


def _unescaped(escape: re.Match[str]) -> str:
    if number := escape[1] or escape[2] or escape[3]:
        return chr(int(number, 16))
    return {"n": "\n", "t": "\t", "r": "\r", "\n": ""}.get(escape[4], escape[4])
