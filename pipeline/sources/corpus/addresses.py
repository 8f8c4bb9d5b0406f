"""Web and mail addresses in running text, whose parts are no words."""

import re

_OUTSIDE = rb"""\x00-\x20"<>,;()\[\]{}|\\^`"""
BOUNDARY = re.compile(b"[%s]" % _OUTSIDE)  # text may be cut here, as this is in no word or address

# Searching for one plain byte is many times faster than for a whole address, and each address has one of these.
_SIGNS = {b".": re.compile(rb"\.[a-zA-Z][a-zA-Z]"), b"/": re.compile(rb"://")}
_NAME_BYTES = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+@-"
_LONGEST_NAME = 64
_ADDRESS = re.compile(
    rb"(?:[\w.+@-]{1,64}://|(?i:www)\.)[^%s\x80-\xff]+" % _OUTSIDE
    + rb"|[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]+"
    + rb"|[\w.-]{0,64}\w\.(?:com|org|net|edu|gov|io|co\.uk)\b(?:/[^%s\x80-\xff]*)?" % _OUTSIDE
)


def without_addresses(text: bytes) -> bytes:
    """
    >>> without_addresses(b"See https://example.org/a?b=c, example.com or ann@mail.de. The end.Then more").split()
    [b'See', b',', b'or', b'The', b'end.Then', b'more']
    """
    kept, position = [], 0
    signs = [sign for byte, sign in _SIGNS.items() if byte in text]
    for place in sorted(found.start() for sign in signs for found in sign.finditer(text)):
        if place >= position:
            earliest = max(position, place - _LONGEST_NAME)
            start = earliest + len(text[earliest:place].rstrip(_NAME_BYTES))
            if address := _ADDRESS.match(text, start):
                kept.append(text[position:start])
                position = address.end()
    return b" ".join([*kept, text[position:]]) if kept else text
