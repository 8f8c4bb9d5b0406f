"""Text on its way in from users' files, and out to their spreadsheets."""

import codecs
from math import inf

from pipeline.base.errors import LexmillError

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")


def decode(data: bytes, name: object, code_page: str = "cp1252") -> str:
    """`code_page` is the one that Windows uses for the language."""
    from charset_normalizer import from_bytes

    # No text is too odd to be a list of words, and sound UTF-8 is never meant as anything else.
    matches = from_bytes(data, threshold=inf, cp_isolation=["ascii", "utf_8", "utf_16", code_page])
    match = min(matches, key=lambda match: match.encoding == code_page, default=None)
    if match is None or "\0" in str(match):
        raise LexmillError(f"{name} is not a text file. Save it as plain text in UTF-8.")
    return str(match)


def lines_of(text: str) -> list[str]:
    """Lines as an editor numbers them, which `splitlines` does not: it also breaks at a form feed."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def is_file_encoding(name: str) -> bool:
    """Whether text files are saved in it. Python also has codecs for host names, escapes and compression.

    >>> [is_file_encoding(name) for name in ("UTF-16", "cp1252", "idna", "unicode_escape", "zip", "nonsense")]
    [True, True, False, False, False, False]
    """
    try:
        return codecs.lookup(name).name not in _NOT_FOR_FILES and bool("a".encode(name))
    except (LookupError, ValueError):
        return False


def as_cell(value: object) -> object:
    """A value for a CSV cell, marked as text if a spreadsheet would run it as a formula.

    >>> as_cell("=1+1"), as_cell("plain"), as_cell(-1)
    ("'=1+1", 'plain', -1)
    """
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
