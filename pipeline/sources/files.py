"""Users' files, compressed or not, and what to say when one cannot be read."""

import io
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO, Any
from zipfile import BadZipFile

from pipeline.base.errors import LexmillError

COMPRESSIONS = (".gz", ".bz2", ".xz")
_PICTURES = (".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".tiff", ".webp")
_MEDIA = (*_PICTURES, ".mp3", ".ogg", ".wav", ".mov", ".mp4", ".ttf", ".woff", ".woff2")
_READ_ERRORS = (OSError, EOFError, BadZipFile)
_BACKUP = re.compile(
    r"\.(bak|backup|orig)[\d_-]*(\.|$)|\.(old\d*|rej|save|swp|tmp|part|crdownload)$|[~#]$", re.IGNORECASE
)
_ABOUT = re.compile(
    r"(read[_ -]?me|licen[cs]e(?!.?plate)|copying|copyright|changelog)(\b|_)"
    r"|(notice|notes|todo|changes|authors|credits)(\.|$)",  # and not a list such as changes-2027.txt
    re.IGNORECASE,
)


def uncompressed(path: PurePath) -> PurePath:
    return path.with_suffix("") if path.suffix.lower() in COMPRESSIONS else path


def format_of(path: PurePath) -> str:
    """
    >>> format_of(PurePath("Club.CSV.gz")), format_of(PurePath("words"))
    ('.csv', '')
    """
    return uncompressed(path).suffix.lower()


def is_clutter(name: str) -> bool:
    """Whether a system or an editor, and not the user, left this in a folder."""
    is_index = "multistream-index" in name  # which is downloaded with a Wikipedia dump
    return (
        name.startswith((".", "~$", "__MACOSX"))
        or name in ("Thumbs.db", "desktop.ini")
        or is_index
        or is_backup(name)
    )


def is_backup(name: str) -> bool:
    """
    >>> [is_backup(name) for name in ("a.txt.bak2", "a.bak.txt", "a.txt.old.gz", "a.txt~", "a.old.txt", "bak.txt")]
    [True, True, True, True, False, False]
    """
    return bool(_BACKUP.search(uncompressed(PurePath(name)).name))


def is_about_the_others(path: PurePath) -> bool:
    """Whether it is a README, a licence or the like, as comes with a dictionary."""
    return bool(_ABOUT.match(path.name)) or is_media(path)


def is_media(path: PurePath) -> bool:
    """Whether it is a picture, a sound, a film or a font, which a folder of text may hold as well."""
    return path.suffix.lower() in _MEDIA


def files_in(folder: Path) -> list[Path]:
    """The user's files at any depth."""
    found = sorted(
        path for path in folder.rglob("*") if not any(map(is_clutter, path.relative_to(folder).parts))
    )
    return [path for path in found if not path.is_dir()]


def require_file(path: Path) -> Path:
    """A source is read once for its checksum and once for its words, which a pipe does not allow."""
    with naming(path):
        if not stat.S_ISREG(path.stat().st_mode):
            raise LexmillError(f"cannot read {path}: it is not an ordinary file.")
    return path


@contextmanager
def naming(name: object) -> Iterator[None]:
    """Turn a failure to read or to decompress into a message that names the file."""
    try:
        yield
    except _READ_ERRORS as error:
        if cause := getattr(error, "strerror", None):
            raise LexmillError(f"cannot read {name}: {cause}.") from None
        raise LexmillError(f"{name} is cut short or damaged ({error}). Get a whole copy of it.") from None


@contextmanager
def opened(path: PurePath, packed: IO[bytes] | None = None) -> Iterator[IO[bytes]]:
    """Decompressed. `packed` is the file itself, if it is open already."""
    from xopen import xopen

    with naming(path), xopen(packed or path, "rb", threads=0) as file:
        if not packed and path != uncompressed(path) and not Path(path).stat().st_size:
            raise EOFError("it has no bytes")  # gzip would read it as empty text
        yield io.BufferedReader(_Unpacking(file))


class _Unpacking(io.RawIOBase):
    """Each decompressor has an error of its own, and which of them xopen uses depends on the platform."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            return int(self._file.readinto(buffer))
        except (OSError, MemoryError):
            raise
        except Exception as error:
            raise EOFError(error) from None
