"""The formats that a corpus streams in: where each may be cut, and how a chunk of it becomes prose."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from pathlib import PurePath
from typing import NamedTuple
from xml.etree import ElementTree

from pipeline.base.errors import LexmillError
from pipeline.sources.corpus import addresses, tokens, wikitext
from pipeline.sources.files import format_of

JSON_NAMES = (".jsonl", ".ndjson", ".json")
_OTHER_NAMESPACE = re.compile(
    r"(\w+ talk|Talk|User|Wikipedia|File|Image|MediaWiki|Template|Help|Category|Portal):"
)
_PROSE_MODELS = ("wikitext", "text", "proofread-page")  # and not json, css or a Wikidata item
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w-]+)""")


class FlawError(Exception):
    """Something wrong in a chunk. Whoever knows where the chunk came from names the place."""

    def __init__(self, problem: str, lines_before: int | None = None) -> None:
        super().__init__(problem)
        self.lines_before = lines_before


class Reading(NamedTuple):
    """The settings that decide what a file says."""

    encoding: str
    field: str
    rule: tokens.WordRule = tokens.ENGLISH


class Format(NamedTuple):
    boundary: re.Pattern[bytes]  # a chunk may start at any match
    prose: Callable[[bytes, Reading], bytes]
    record: str | None = None  # what lies between boundaries, if it must be read whole
    ending: bytes = b""


def format_for(name: PurePath, head: bytes) -> Format:
    """By the file's name, but a dump by its first bytes, since the parts of one end in page numbers."""
    if re.match(rb"\s*(<[?!][^>]*>\s*)*<mediawiki\b", head.removeprefix(codecs.BOM_UTF8)):
        return DUMP
    if format_of(name) == ".xml":
        raise LexmillError(
            f"{name} is not a MediaWiki dump. To count it tags and all, rename it to end in .txt."
        )
    if format_of(name) in (".html", ".htm", ".xhtml"):
        return HTML
    return JSON_LINES if format_of(name) in JSON_NAMES else TEXT


def encoding_for(head: bytes, reading: Reading) -> str:
    """The encoding that the file names, else the config's."""
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if head.startswith(codecs.BOM_UTF8):
        return "utf-8"
    declared = _DECLARED_ENCODING.match(head)
    return declared[1].decode() if declared else reading.encoding


def wrong_encoding(encoding: str, lines_before: int | None = None) -> FlawError:
    advice = 'Save it as UTF-8, or set `encoding` under [corpora] or on its source, such as "cp1252"'
    return FlawError(f"not {encoding} text. {advice}", lines_before)


def _text(chunk: bytes, _: Reading) -> bytes:
    if b"\0" in chunk:
        raise FlawError("not a text file. Leave it out, or save it as plain text in UTF-8")
    return chunk


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            self.texts.append(data)


def _html(chunk: bytes, reading: Reading) -> bytes:
    page = _Page()
    page.feed(_text(chunk, reading).decode())
    page.close()
    return " ".join(page.texts).encode(errors="replace")


def _json_lines(chunk: bytes, reading: Reading) -> bytes:
    texts = []
    for index, line in enumerate(chunk.decode("utf-8-sig").split("\n")):
        if not line.strip():
            continue
        try:
            record = json.loads(line, strict=False)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise FlawError("not a JSON object. A corpus in JSON has one whole object a line", index)
        if not isinstance(record.get(reading.field, 0), str | None):
            raise FlawError(no_field(reading.field, list(record)), index)
        texts.append(record[reading.field] or "")
    return "\n".join(texts).encode(errors="replace")  # JSON can spell half of a surrogate pair


def no_field(field: str, fields: list[str]) -> str:
    listed = ", ".join(repr(name[:40]) for name in fields[:20])
    return (
        f"no text in a field {field!r}. Set `field` under [corpora] or on its source. The fields are {listed}"
    )


def _dump(chunk: bytes, _: Reading) -> bytes:
    return "\n".join(map(wikitext.prose, _articles(chunk))).encode(errors="replace")


def _articles(chunk: bytes) -> Iterator[str]:
    """The newest text of each page in the article namespace that is not a redirect."""
    before, *pages = chunk.split(b"<page>")
    if b"</page>" in before:
        raise FlawError("the dump is broken before its first page. Get a whole copy of it")
    for xml in pages:
        try:
            page = ElementTree.fromstring(b"<page>" + xml.rstrip().removesuffix(DUMP.ending))
        except ElementTree.ParseError as error:
            title = xml[:500].partition(b"<title>")[2].partition(b"<")[0].decode(errors="replace")
            cause = str(error).partition(":")[0]
            raise FlawError(
                f"the dump is broken at the page {title!r} ({cause}). Get a whole copy of it"
            ) from None
        namespace = page.findtext("ns")  # dumps from before 2012 have it only in the title
        is_article = (
            namespace.strip() == "0" if namespace else not _OTHER_NAMESPACE.match(page.findtext("title", ""))
        )
        # An export may list revisions in either order. Without times, the last is the newest, as in a dump.
        newest = max(
            reversed(page.findall("revision")), key=lambda each: each.findtext("timestamp", ""), default=page
        )
        text, is_prose = (
            newest.findtext("text", ""),
            newest.findtext("model", "wikitext").strip() in _PROSE_MODELS,
        )
        if (
            is_article
            and is_prose
            and page.find("redirect") is None
            and text.lstrip()[:9].upper() != "#REDIRECT"
        ):
            yield text


TEXT = Format(addresses.BOUNDARY, _text)
HTML = Format(re.compile(b"</html>"), _html, "web page")
JSON_LINES = Format(re.compile(b"\n"), _json_lines, "JSON line")
DUMP = Format(re.compile(b"<page>"), _dump, "wiki page", b"</mediawiki>")
