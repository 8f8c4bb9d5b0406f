"""A text gives the same counts in every format, wherever it is cut."""

import bz2
import gzip
import io
import json
import lzma
import re
import zipfile
from collections import Counter
from pathlib import Path
from xml.sax.saxutils import escape

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.sources.corpus import chunks, formats, pieces
from pipeline.sources.corpus.formats import Reading
from pipeline.sources.corpus.tokens import Tally, WordRule, count_words, words_in
from pipeline.sources.corpus.wikitext import prose

LINES = [f"Rose’s résumé—{number} roses; a 'rose' is {'x' * (number % 7 + 1)}." for number in range(40)]
TEXT = "\n".join(LINES)


def as_dict(counts):
    return {word: (uses, capitals) for word, uses, capitals in zip(*counts.to_pydict().values(), strict=True)}


def plainly(text):
    found = words_in(text)
    capitals = Counter(word for word, is_capitalized in found if is_capitalized)
    return {word: (uses, capitals[word]) for word, uses in Counter(word for word, _ in found).items()}


def page(text, title="Title", namespace=0, extra=""):
    revision = f"<revision><comment>edited</comment><text>{escape(text)}</text></revision>"
    return f"<page><title>{title}</title><ns>{namespace}</ns>{extra}{revision}</page>\n"


def dump(*pages):
    head = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/"><siteinfo>Wiki</siteinfo>\n'
    return [part.encode() for part in (head, *pages, "</mediawiki>\n")]


def streams(parts):
    return b"".join(map(bz2.compress, parts))


def sliced(data, size=101):
    return [data[start : start + size] for start in range(0, len(data), size)]


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), buffer := io.BytesIO(), row_group_size=15)
    return buffer.getvalue()


def json_lines(lines):
    return "".join(json.dumps({"title": "unread", "text": line}) + "\r\n\n" for line in [*lines, None])


@pytest.fixture
def count(tmp_path):
    def counted(name, content, encoding="utf-8", field="text"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        reading = Reading(encoding, field)
        return as_dict(
            Tally(piece.count_words(reading) for piece in pieces.pieces(tmp_path / name, reading)).total()
        )

    return counted


def test_contractions_stay_whole(count):
    assert count("a.txt", "haven't haven’t it's") == {"haven't": (2, 0), "it's": (1, 0)}


def test_accents_fold_and_capitals_are_kept_apart(count):
    text = "résumé re\u0301sume\u0301 Rose rose Éclair"
    assert count("a.txt", text) == {"resume": (2, 0), "rose": (2, 1), "eclair": (1, 1)}


def test_punctuation_parts_words_and_digits_make_none(count):
    assert set(count("a.txt", "ice-cream _so_ “dogs’ 'tis' 1st mp3 слово a\u00a0b")) == {
        "ice",
        "cream",
        "so",
        "dogs",
        "tis",
        "a",
        "b",
    }


@given(
    st.lists(st.sampled_from([*"aZ '’é\u0301—1_\nÉß\u00ad\x01", "abc", "abcdefg"]), max_size=60).map("".join)
)
def test_array_counting_equals_its_plain_twin(text):
    assert as_dict(count_words(text.encode())) == plainly(text)


@given(
    st.lists(st.sampled_from([b"<page>", b"<pa", b"x" * 20, b"y"])),
    st.lists(st.integers(0, 200)),
    st.integers(1, 30),
)
def test_stretches_share_out_the_stream_at_boundaries(parts, cuts, block):
    data, form = b"head" + b"".join(parts), formats.DUMP._replace(ending=b"")
    edges = sorted({0, len(data), *(cut % len(data) for cut in cuts)})
    found = [
        chunk
        for start, end in zip(edges, edges[1:], strict=False)  # noqa: RUF007
        for chunk in chunks.chunks(
            sliced(data[start:end], block), form, later=sliced(data[end:], block), is_first=not start
        )
    ]
    assert b"".join(found) == data
    assert all(chunk.startswith(b"<page>") for chunk in found[1:])


DUMP = dump(*map(page, LINES))
SAVED = {
    "plain.txt": TEXT,
    "one-long-line.txt": TEXT.replace("\n", " "),
    "windows.txt": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad.txt": TEXT.encode("utf-16"),
    "text.gz": gzip.compress(TEXT.encode()),
    "text.xz": lzma.compress(TEXT.encode()),
    "text.bz2": bz2.compress(TEXT.encode()),
    "streams.txt.bz2": streams(sliced(TEXT.encode())),
    "lines.jsonl": json_lines(LINES).encode("utf-8-sig"),
    "lines.json.gz": gzip.compress(json_lines(LINES).encode()),
    "table.parquet": parquet(title=["unread"] * 41, text=[*LINES, None]),
    "dump.xml": b"".join(DUMP),
    "dump.xml.gz": gzip.compress(b"".join(DUMP)),
    "dump.xml-p1p40.bz2": streams(DUMP),
    "repacked.xml.bz2": streams(sliced(b"".join(DUMP))),
    "archive.zip": zipped(
        {
            "a/one.txt": "\n".join(LINES[:9]),
            "a/two.jsonl.gz": gzip.compress(json_lines(LINES[9:]).encode()),
            "a/cover.png": b"\x89PNG",
            "__MACOSX/._one.txt": b"\0",
        }
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_format_gives_the_same_counts(name, count):
    assert count(name, SAVED[name]) == plainly(TEXT)


@pytest.mark.parametrize("name", SAVED)
def test_cutting_changes_no_count(name, count, tiny_pieces, tmp_path):
    assert count(name, SAVED[name]) == plainly(TEXT)
    assert len(list(pieces.pieces(tmp_path / name, Reading("utf-8", "text")))) > 2


@pytest.mark.parametrize("name", ["plain.txt", "lines.jsonl", "dump.xml", "dump.xml-p1p40.bz2"])
def test_workers_read_their_own_ranges(name, count, tiny_pieces, tmp_path):
    count(name, SAVED[name])
    assert {type(piece) for piece in pieces.pieces(tmp_path / name, Reading("utf-8", "text"))} == {
        pieces.Range
    }


def test_a_long_run_of_letters_is_no_word(count, tiny_pieces, monkeypatch):
    monkeypatch.setattr(chunks, "_KEPT_OF_RUN", 100)
    assert count("a.txt", f"one {'é' * 2000} two {'x' * 46}") == {"one": (1, 0), "two": (1, 0)}


def test_the_encoding_and_field_can_be_set(count):
    assert count("a.txt", TEXT.encode("cp1252"), encoding="cp1252") == plainly(TEXT)
    assert count("a.jsonl", '{"body": "cat"}', field="body") == {"cat": (1, 0)}


@pytest.mark.parametrize(
    "markup",
    [
        "{{Infobox|name={{small|hidden}}\n|size=big}}",
        '\n{| class="wikitable"\n! head\n|-\n| cell\n{|\n| inner\n|}\nmore cell\n|}\n',
        "\n{{table start}}\n|-\n| cell\n|}\n",
        '<ref name="a">Smith, {{cite|x}}</ref><ref name=b/>',
        "<!-- hidden --><math>\\frac{{a}}{b}</math>",
        "[[File:Cat.jpg|thumb|A [[cat|feline]] and [http://example.org more]]]",
        '<ref>{{cite|a</ref name="typo"> b}}</ref> ISBN 0-19-852663-X',
        "[[Category:Cats|sort]][[de:Katze]]__NOTOC__",
        '<br /><div style="color:red">&nbsp;</div> https://example.org/path',
    ],
)
def test_markup_is_not_counted(markup):
    assert re.findall(r"\w+", prose(f"before {markup} after")) == ["before", "after"]


def test_links_and_emphasis_leave_their_words():
    text = "'''Bold''' [[dog]]s, [[Felis|cats]] and [[wikt:hen|hens]] [http://example.org roam] caf&eacute; {{ open"
    assert re.findall(r"\w+", prose(text)) == ["Bold", "dogs", "cats", "and", "hens", "roam", "café", "open"]


def test_only_articles_are_counted(count):
    pages = [
        page("old").replace("</revision>", "</revision><revision><text>kept</text></revision>"),
        page("#REDIRECT [[Elsewhere]]"),
        page("moved", extra='<redirect title="Elsewhere" />'),
        page("chatter", "Talk:Title", 1),
        page("chatter", "User talk:Name").replace("<ns>0</ns>", ""),
    ]
    assert count("dump.xml", b"".join(dump(*pages))) == {"kept": (1, 0)}


def test_an_export_counts_the_newest_prose_as_a_reader_sees_it(count):
    counts = count("export.xml", (Path(__file__).with_name("cases") / "wiki-export.xml").read_bytes())
    assert set(counts) == {"newest", "the", "ship's", "hull", "cats", "star", "trek", "voyager", "mainslot"}


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("'''Cat'''s and '''dog''''s", "Cats and dog's"),
        ("[[wikt:hen]]s [[:fr:Paris]] [[Alien: Covenant|film]]s", "hens Paris films"),
        ("[[2001: A Space Odyssey]]", "2001: A Space Odyssey"),
    ],
)
def test_endings_stay_with_their_words(markup, shown):
    assert prose(markup).split() == shown.split()


def test_an_address_counts_no_word_wherever_the_text_is_cut(count, tiny_pieces):
    text = (
        "See http://example.org/some-page?a=b, (www.example.de) ann@mail.example or example.com/x. End.Next\n"
    )
    assert count("a.txt", text * 20) == {"see": (20, 20), "or": (20, 0), "end": (20, 20), "next": (20, 20)}


def test_another_language_keeps_its_letters_and_parts_words_at_an_apostrophe():
    rule = WordRule(Alphabet(A_TO_Z.letters + "ñ"), keeps_apostrophes=False)
    counts = as_dict(count_words("Año añó l’homme".encode(), rule))
    assert counts == {"año": (2, 1), "l": (1, 0), "homme": (1, 0)}


def damaged(data):
    middle = len(data) // 2
    return data[:middle] + bytes(30) + data[middle + 30 :]


BROKEN = {
    "cut.txt.gz": (SAVED["text.gz"][:-20], "cut short"),
    "cut.zip": (SAVED["archive.zip"][:-30], "cut short"),
    "cut.xml.bz2": (streams(DUMP)[:-20], "cut short"),
    "cut-between-streams.xml.bz2": (streams(DUMP[:-1]), "cut short"),
    "damaged.xml.bz2": (damaged(streams(DUMP)), "damaged"),
    "cut.xml": (b"".join(DUMP)[:-200], "cut short"),
    "unclosed.xml": (b"".join(dump(page("a", "Cat").replace("</text>", ""))), "broken at the page 'Cat'"),
    "other.xml": ("<html>text</html>", "not a MediaWiki dump"),
    "latin.txt": (TEXT.encode() + b"\ncaf\xe9", "line 41: not UTF-8.*`encoding`"),
    "latin.txt.gz": (gzip.compress(TEXT.encode() + b"\ncaf\xe9"), "line 41: not UTF-8.*`encoding`"),
    "idna.xml": ('<?xml version="1.0" encoding="idna"?><mediawiki>', "unknown encoding"),
    "program.bin": (b"ELF\0\0\0", "not a text file"),
    "cut.jsonl": (json_lines(LINES) + '{"text": "a', "line 83: not a JSON object"),
    "deep.jsonl": ("[" * 5000, "line 1: not a JSON object"),
    "fields.jsonl": ('{"body": "a"}', "`field`.*'body'"),
    "fields.parquet": (parquet(body=["a"]), "`field`.*'body'"),
    "cut.parquet": (SAVED["table.parquet"][:-9], "Parquet"),
}


@pytest.mark.parametrize("is_cut_up", [False, True])
@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_named(name, is_cut_up, count, request):
    if is_cut_up:
        request.getfixturevalue("tiny_pieces")
    content, cause = BROKEN[name]
    with pytest.raises(LexmillError, match=f"{name}.*{cause}"):
        count(name, content)


@pytest.mark.parametrize("name", ["a.jsonl", "a.xml"])
def test_a_record_past_the_limit_is_refused(name, count, tiny_pieces, monkeypatch):
    def holding(words):
        lines = ["cat", "dog " * words, "cat"]
        return json_lines(lines) if name == "a.jsonl" else b"".join(dump(*map(page, lines)))

    monkeypatch.setattr(chunks, "MAX_RECORD", 1000)
    assert count(name, holding(210))["dog"] == (210, 0)
    with pytest.raises(LexmillError, match="the limit"):
        count(name, holding(260))
