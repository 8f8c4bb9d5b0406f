"""A Hunspell `.aff` file: the part of it that decides which single words exist. See `man 5 hunspell`."""

import codecs
import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.base.text import decode, is_file_encoding
from pipeline.sources.lists.entries import read_bytes

Flags = frozenset[str]

_SPECIAL_FLAGS = ("FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX", "NOSUGGEST", "WARN")
_SET = re.compile(rb"^[ \t]*SET[ \t]+(\S+)", re.MULTILINE)
_COMMENT = re.compile(rb"^#[^\r\n]*", re.MULTILINE)
_PYTHON_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}


class Affix(NamedTuple):
    flag: str
    crosses: bool  # whether it may join an affix of the other side
    strip: str
    add: str
    condition: re.Pattern[str]
    width: int  # letters that the condition looks at
    flags: Flags  # what may follow it, and its special flags


class AffixFile:
    def __init__(self, path: Path, alphabet: Alphabet) -> None:
        self.path, self._alphabet = path, alphabet
        self.unspellable: list[str] = []  # what each rule adds that can make no word, such as l' or 's
        self._reach: dict[Flags, int] = {}  # how many last letters their suffixes look at
        self._of_ending: dict[tuple[Flags, str], list[Affix]] = {}
        self._of_flags: dict[Flags, tuple[list[Affix], list[Affix]]] = {}
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._conversions: dict[str, str] = {}  # OCONV: from how the dictionary spells to how people do
        self._aliases: list[Flags] = []
        self._crosses: dict[tuple[bytes, bytes], bool] = {}
        # Fields stay bytes until used: default flags are single bytes, and comments may be in any encoding.
        data = _COMMENT.sub(b"", _read(path))
        named = _SET.search(data.replace(b"\r", b"\n"))
        self._is_encoding_named = bool(named)
        self.encoding = _encoding(path, named[1].decode("latin-1")) if named else "UTF-8"
        lines = [(number, fields) for number, line in self._lines(path, data) if (fields := line.split())]
        options = {fields[0].decode("latin-1"): b"".join(fields[1:2]) for _, fields in lines}
        if "COMPLEXPREFIXES" in options:
            raise LexmillError(
                f"{path} uses COMPLEXPREFIXES, which Lexmill cannot expand. Give a plain list."
            )
        self._flag_kind = options.get("FLAG", b"").lower()
        self._ignored: dict[int, None] = {}
        self.may_strip_all = "FULLSTRIP" in options
        options.setdefault("NEEDAFFIX", options.get("PSEUDOROOT", b""))  # its older name
        try:
            self._ignored = dict.fromkeys(map(ord, self.text(options.get("IGNORE", b""))))
            self.forbidden, self.needs_affix, self.only_in_compound, self.circumfix, self.vulgar, rare = (
                "".join(self._split(options.get(name, b""))[:1]) for name in _SPECIAL_FLAGS
            )
        except ValueError as error:
            raise self.mistake(path, error) from None
        self.partial = {self.needs_affix, self.circumfix, self.only_in_compound}
        self.banned = {self.forbidden, rare if "FORBIDWARN" in options else ""} - {""}
        for number, fields in lines:
            try:
                self._take(fields)
            except (ValueError, IndexError, re.error) as error:
                raise self.mistake(f"{path}, line {number}", error) from None

    def numbered_lines(self, path: Path) -> list[tuple[int, bytes]]:
        """A file that goes with these rules, in their encoding."""
        return self._lines(path, _read(path))

    def affixes(self, flags: Flags) -> tuple[list[Affix], list[Affix]]:
        """The prefixes and the suffixes that these flags name."""
        if flags not in self._of_flags:
            self._of_flags[flags] = (
                [affix for flag in sorted(flags) for affix in self._prefixes.get(flag, ())],
                [affix for flag in sorted(flags) for affix in self._suffixes.get(flag, ())],
            )
        return self._of_flags[flags]

    def suffixes_for(self, text: str, flags: Flags) -> list[Affix]:
        """Those that fit the text. A verb may have a hundred rules, and all that end alike take the same."""
        suffixes = self.affixes(flags)[1]
        if flags not in self._reach:
            self._reach[flags] = max((max(each.width, len(each.strip)) for each in suffixes), default=0) or 1
        key = flags, text[-self._reach[flags] :]
        if key not in self._of_ending:
            self._of_ending[key] = [
                suffix
                for suffix in suffixes
                if text.endswith(suffix.strip)
                and suffix.condition.match(text, max(0, len(text) - suffix.width))
            ]
        return self._of_ending[key]

    def text(self, field: bytes) -> str:
        return field.decode(self.encoding).translate(self._ignored)

    def written(self, form: str) -> str:
        """The form as people write it. At each place, the longest conversion that fits applies."""
        if not self._conversions:
            return form
        return self._convertible.sub(lambda found: self._conversions[found[0]], form)

    @cached_property
    def _convertible(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self._conversions, key=len, reverse=True))))

    def flags(self, field: bytes) -> Flags:
        if not self._aliases or not field:
            return frozenset(self._split(field))
        return self._aliases[int(field)]

    def mistake(self, place: object, error: Exception) -> LexmillError:
        if isinstance(error, UnicodeError):
            return LexmillError(
                f"{place} is not {self.encoding}. Name its encoding with SET in {self.path.name}."
            )
        return LexmillError(f"{place} has a flag or a rule that is not valid Hunspell. Mend that line.")

    def _lines(self, path: Path, data: bytes) -> list[tuple[int, bytes]]:
        if not self._is_encoding_named:
            data = decode(data, path).encode()
        elif b"\0" in data:
            raise LexmillError(f"{path} is not a Hunspell file. Save it in {self.encoding}, as SET says.")
        return list(enumerate(data.splitlines(), 1))

    def _split(self, field: bytes) -> list[str]:
        if self._flag_kind == b"num":
            return [str(int(number)) for number in field.split(b",") if number]
        is_utf_8 = self._flag_kind == b"utf-8" or not self._is_encoding_named
        letters = field.decode("utf-8" if is_utf_8 else "latin-1")
        return re.findall("..?", letters) if self._flag_kind == b"long" else list(letters)

    def _take(self, fields: list[bytes]) -> None:
        if fields[0] == b"AF":  # aliases count from 1, and the first such line only gives their number
            self._aliases.append(frozenset(self._split(fields[1]) if self._aliases else ()))
        elif fields[0] == b"OCONV" and len(fields) > 2:  # the first such line only gives their number
            self._conversions[fields[1].decode(self.encoding)] = fields[2].decode(self.encoding)
        elif fields[0] in (b"PFX", b"SFX"):
            side, name, strip, addition = fields[:4]
            if (
                strip in (b"Y", b"N")
                and addition.isdigit()
                and (addition != b"0" or (side, name) not in self._crosses)
            ):
                self._crosses[side, name] = strip == b"Y"
                return
            if (side, name) not in self._crosses:
                raise ValueError("a rule before its header")
            add, _, flags = addition.partition(b"/")
            parts = re.findall(
                r"\[[^]]+\]|.", self.text(b"".join(fields[4:5])) if fields[4:5] != [b"."] else ""
            )
            affix = Affix(
                self._split(name)[0],
                self._crosses[side, name],
                strip="" if strip == b"0" else self.text(strip),
                add="" if add == b"0" else self.text(add),
                condition=re.compile("".join(map(_as_pattern, parts))),
                width=len(parts),
                flags=self.flags(flags),
            )
            if affix.add and not self._alphabet.is_letters(self._alphabet.fold(affix.add)):
                self.unspellable.append(affix.add)
            else:
                (self._prefixes if side == b"PFX" else self._suffixes)[affix.flag].append(affix)


def _read(path: Path) -> bytes:
    return read_bytes(path, is_word_a_line=True).removeprefix(codecs.BOM_UTF8)


def _encoding(path: Path, name: str) -> str:
    encoding = _PYTHON_ENCODINGS.get(name.lower(), name)
    if not is_file_encoding(encoding):
        raise LexmillError(f"{path}: SET names the unknown encoding {name!r}.")
    return encoding


def _as_pattern(part: str) -> str:
    """A condition has only `.`, `[abc]` and `[^abc]`: a hyphen in it is no range."""
    if len(part) == 1:
        return part if part == "." else re.escape(part)
    return f"[^{re.escape(part[2:-1])}]" if part[1] == "^" else f"[{re.escape(part[1:-1])}]"
