"""A list gives the same words in every format, however it was saved."""

import bz2
import gzip
import json
import lzma
import unicodedata
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.sources.lists import entries as limits
from pipeline.sources.wordlist import read_entries, sift

WORDS = ["about", "word", "null", "none", "nan", "true", "infinity", "zebra"]
LINES = "\n".join(WORDS)
WAMERICAN = Path("/usr/share/dict/american-english")


def rows(pattern):
    return "".join(
        pattern.format(word=word, WORD=word.upper(), n=n) + "\n" for n, word in enumerate(WORDS, 1)
    )


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def words_of(path, *choice):
    return sift(read_entries(path, *choice))[0]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    book.save(path)
    return path


SAVED = {
    "clean.txt": LINES + "\n",
    "no-final-newline": LINES,
    "bom.txt": LINES.encode("utf-8-sig"),
    "crlf.txt": LINES.replace("\n", "\r\n"),
    "cr.txt": LINES.replace("\n", "\r"),
    "blank-lines.txt": "\n" + LINES.replace("\n", " \n\n  \n"),
    "notepad.txt": LINES.replace("\n", "\r\n").encode("utf-16"),
    "joined.txt": LINES.replace("null", "\ufeffnull"),
    "capitals.txt": LINES.upper(),
    "capitalised.txt": LINES.title(),
    "capitals-and-comment.txt": "# the club's list\n" + LINES.upper(),
    "definitions.txt": rows("{WORD} an African mammal [n -S]"),
    "lower-definitions.txt": rows("{word} small furry thing, rarely seen"),
    "some-definitions.txt": LINES.upper().replace("NAN", "NAN a flat bread [n -S]"),
    "nan-count.csv": rows("{word},{n}").replace("word,1\n", "").replace("about,2", "about,NaN") + "word,1",
    "tab-definitions.txt": rows("{WORD}\tan African mammal [n -S]"),
    "dashes.txt": rows("{word} - thing"),
    "counts.txt": rows("{word} {n}"),
    "counts-first.txt": rows("   {n} {word}"),
    "table.txt": "count\tword\n" + rows("{n}\t{word}"),
    "one-column.csv": LINES,
    "one-column-header.csv": "word\n" + LINES.upper(),
    "no-header.csv": rows("{word},{n}"),
    "no-header-labels.csv": rows("{word},noun"),
    "no-header-definitions.csv": rows('{word},"a thing, the {n}th"'),
    "header.csv": "id,Word,colour\n" + rows("{n},{word},{word}ish"),
    "other-header.csv": "name,uses\n" + rows("{word},{n}"),
    "longer-header.csv": "word count,Missing word\n" + rows("{n},{word}"),
    "semicolons.CSV": "word;definition\n" + rows("{word};this, that, and {n},5"),
    "bars.csv": "word|count\n" + rows("{word}|{n}"),
    "title.csv": "Club words,,\nExported,2024-01-01,\n,,\nid,word,note\n" + rows("{n},{word},\n,,"),
    "title-no-header.csv": "Club words\n" + rows("{n},{word}"),
    "sep.csv": "sep=:\nword:count\n" + rows("{word}:{n}"),
    "spaced.csv": "count, word\n" + rows('{n}, "{word}" '),
    "line-break.csv": "word,note\n" + rows('{word},"first\nsecond"'),
    "loose-quotes.tsv": "word\tnote\n" + rows('{word}\t"so" they say'),
    "excel-true.csv": "word,count\n" + rows("{word},{n}").replace("true", "TRUE"),
    "excel-unicode.tsv": ("word\tcount\n" + rows("{word}\t{n}")).encode("utf-16"),
    "array.json": json.dumps(WORDS),
    "keyed.json": json.dumps(dict.fromkeys(WORDS, 1)),
    "keyed-lists.json": json.dumps({word: ["a thing"] for word in WORDS}),
    "wrapped.json": json.dumps({"version": 2, "words": WORDS}),
    "keyed-records.json": json.dumps({word: {"pos": "noun"} for word in WORDS}),
    "keyed-senses.json": json.dumps({word: {"1": "a thing", "2": "another one"} for word in WORDS}),
    "constants.json": json.dumps(WORDS).replace('"infinity"', "Infinity").title().replace('"Nan"', "NaN"),
    "pandas.json": json.dumps({"n": dict(enumerate(range(8))), "word": dict(enumerate(WORDS))}),
    "pandas-other-header.json": json.dumps({"text": dict(enumerate(WORDS))}),
    "pandas-lists.json": json.dumps({"word": WORDS, "pos": ["noun"] * 8}),
    "pandas-split.json": json.dumps({"columns": ["word"], "index": [*range(8)], "data": [*zip(WORDS)]}),
    "pandas.csv": ",word\n" + rows("{n},{word}"),
    "quoted.txt": rows('"{word}"'),
    "bullets.txt": rows("- {word}"),
    "colon-counts.txt": rows("{word}:{n}"),
    "equals.txt": rows("{word}=thing"),
    "records.json": json.dumps([{"pos": "noun", "word": word} for word in WORDS]),
    "pairs.json": json.dumps([[word, 3] for word in WORDS]),
    "records.jsonl": rows('{{"word": "{word}"}}'),
    "list.txt.gz": gzip.compress(LINES.encode()),
    "list.csv.bz2": bz2.compress(("id,word\n" + rows("{n},{word}")).encode()),
    "list.json.xz": lzma.compress(json.dumps(WORDS).encode()),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_words(name, saved):
    assert words_of(saved(name, SAVED[name])) == set(WORDS)


@pytest.mark.parametrize(
    "name", ["header.csv", "pandas.csv", "pandas.json", "title.csv", "table.txt", "sep.csv", "records.json"]
)
def test_a_header_is_no_entry(name, saved):
    assert [entry.text for entry in read_entries(saved(name, SAVED[name]))] == WORDS


def test_a_word_that_names_a_wrapper_is_no_wrapper(saved):
    record = {"pos": "noun", "definition": "a thing", "score": 3}
    assert words_of(saved("list.json", json.dumps({"apple": record, "data": record}))) == {"apple", "data"}


def test_a_later_row_that_holds_word_is_no_header(saved):
    path = saved("list.csv", "apple,round fruit\nword,speech unit\nzebra,striped horse")
    assert words_of(path) == {"apple", "word", "zebra"}


@pytest.mark.parametrize(
    "data", ["éclair".encode(), unicodedata.normalize("NFD", "éclair").encode(), "éclair".encode("latin-1")]
)
def test_accents_are_folded(data, saved):
    assert words_of(saved("list.txt", b"apple\n" + data + b"\nzebra\n")) == {"apple", "eclair", "zebra"}


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\ufeff")))
@example("café,旷惑啃扳\nzebra,striped")
def test_sound_utf_8_is_read_as_that(text):
    assert decode(text.encode(), "a file") == text


def test_phrases_are_not_cut_into_words(saved):
    assert words_of(saved("list.txt", "apple\nice cream\nhot dog\nonce in a while")) == {"apple"}
    assert words_of(saved("counts.txt", "apple 3\nice cream 2\nzebra 1")) == {"apple", "zebra"}


def test_capitals_end_a_word_only_in_a_list_of_capitals(saved):
    assert read_entries(saved("list.txt", "apple\nTV set\nzebra"))[1] == (2, "TV set")
    assert words_of(saved("list.txt", "APPLE\nZA pizza\nZEBRA")) == {"apple", "za", "zebra"}


def test_one_slip_does_not_reject_a_list_of_capitals(saved):
    words = [f"{letter}AT" for letter in "BCEFHMOPRSTV"]
    assert len(words_of(saved("list.txt", "\n".join([*words, "gnat"])))) == 13


def test_entries_keep_their_lines_and_repeats(saved):
    path = saved("list.csv", 'Title\n\nword,note\ncat,"a\nb"\n\ncat,c\n,lost\n')
    assert read_entries(path) == [(4, "cat"), (7, "cat"), (8, "")]


def test_parquet_gives_its_word_column(tmp_path):
    pq.write_table(pa.table({"id": range(len(WORDS)), "text": WORDS}), tmp_path / "list.parquet")
    assert read_entries(tmp_path / "list.parquet") == list(enumerate(WORDS, 1))


def test_a_workbook_gives_the_sheet_with_words(tmp_path):
    cells = [
        ["Club list"],
        [],
        [None, "Word", "Count"],
        *([None, word == "true" or word, 1] for word in WORDS),
    ]
    path = workbook(tmp_path / "list.xlsx", Notes=[["Read this first"]], List=cells)
    assert words_of(path) == set(WORDS)
    assert read_entries(path)[0] == (4, "about")


def test_two_sheets_of_words_need_a_choice(tmp_path):
    path = workbook(tmp_path / "list.xlsx", Allowed=[["cat"]], Banned=[["dog"]])
    with pytest.raises(LexmillError, match="'Allowed', 'Banned'"):
        read_entries(path)
    assert words_of(path, None, "banned") == {"dog"}


def test_an_unclear_column_lists_the_columns(saved):
    path = saved("list.csv", "english,french,count\ncat,chat,1\ndog,chien,2")
    with pytest.raises(LexmillError, match="1 'english', 2 'french', 3 'count'"):
        read_entries(path)
    assert words_of(path, "French") == words_of(path, 2) == {"chat", "chien"}
    with pytest.raises(LexmillError, match="no column 'german'"):
        read_entries(path, "german")


BROKEN = {
    "cut.txt.gz": (gzip.compress(LINES.encode())[:-9], "cut short"),
    "damaged.txt.gz": (gzip.compress(LINES.encode())[:10] + b"\xff" * 40, "damaged"),
    "no-bytes.txt.gz": (b"", "cut short"),
    "cut.txt.bz2": (bz2.compress(LINES.encode())[:-9], "cut short"),
    "damaged.txt.xz": (b"not xz at all", "damaged"),
    "picture.txt": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
    "open-quote.csv": ('word,note\ncat,"open\ndog,b\n', "line 2"),
    "cut.json": ('["cat",\n"dog"', "line 2"),
    "deep.json": ("[" * 100_000, "not JSON"),
    "number.json": ("3", "array of words"),
    "fake.xlsx": ("cat\ndog", "spreadsheet"),
    "fake.parquet": ("cat\ndog", "Parquet"),
    "lonely.dic": ("1\ncat", "lonely.aff"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_named(name, saved):
    content, cause = BROKEN[name]
    with pytest.raises(LexmillError, match=f"{name}.*{cause}"):
        read_entries(saved(name, content))


def test_a_list_past_a_limit_is_refused(saved):
    megabyte = gzip.compress(b"a" * 2**20)
    with pytest.raises(LexmillError, match="256 MB"):
        read_entries(saved("large.txt.gz", megabyte * 257))
    with pytest.raises(LexmillError, match="5,000,000 words"):
        read_entries(saved("long.txt.gz", gzip.compress(b"cat\n" * (limits.MAX_WORDS + 1), 1)))


@pytest.mark.skipif(not WAMERICAN.exists(), reason="needs Debian's wamerican")
def test_wamerican_sets_names_and_possessives_aside():
    words, rejects = sift(read_entries(WAMERICAN))
    reasons = {reject.text: reject.reason for reject in rejects}
    assert {"apple", "eclair"} <= words and "paris" not in words
    assert "capitalised" in reasons["Paris"] and "apostrophe" in reasons["dog's"]
    lines = WAMERICAN.read_text("utf-8").split()
    assert set(reasons) == {line for line in lines if "'" in line or not line.islower() or len(line) < 2}
