"""Users' files, compressed or not, and what to say when one cannot be read."""

import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO

from pipeline.base.errors import LexmillError

COMPRESSIONS = (".gz", ".bz2", ".xz")
_PICTURES = (".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".tiff", ".webp")
_MEDIA = (*_PICTURES, ".mp3", ".ogg", ".wav", ".mov", ".mp4", ".ttf", ".woff", ".woff2")
# Each decompressor has an error of its own, and which of them xopen uses depends on the platform.
_ERRORS = {
    "zlib": "error",
    "isal.isal_zlib": "error",
    "zlib_ng.zlib_ng": "error",
    "lzma": "LZMAError",
    "zipfile": "BadZipFile",
    "backports.zstd": "ZstdError",
    "compression.zstd": "ZstdError",
}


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
    return (
        name.startswith((".", "~$", "__MACOSX")) or name.endswith("~") or name in ("Thumbs.db", "desktop.ini")
    )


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
    except _read_errors() as error:
        if cause := getattr(error, "strerror", None):
            raise LexmillError(f"cannot read {name}: {cause}.") from None
        raise LexmillError(f"{name} is cut short or damaged ({error}). Get a whole copy of it.") from None


@contextmanager
def opened(path: PurePath) -> Iterator[IO[bytes]]:
    from xopen import xopen

    with naming(path), xopen(path, "rb", threads=0) as file:
        if path != uncompressed(path) and not Path(path).stat().st_size:  # gzip would read it as empty text
            raise EOFError("it has no bytes")
        yield file


def _read_errors() -> tuple[type[Exception], ...]:
    loaded = [getattr(sys.modules[module], name) for module, name in _ERRORS.items() if module in sys.modules]
    return OSError, EOFError, *loaded
