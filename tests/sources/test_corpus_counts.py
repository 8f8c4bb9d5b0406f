"""Which corpora a build counts, and what it need not count again."""

import gzip
import os
import time

import pytest

from pipeline.sources.corpus import checksums, counting

FOLDER = "data/raw/corpora"
COUNTS = "SELECT corpus, word, occurrences FROM corpus_counts"


@pytest.fixture
def mill(empty_mill):
    empty_mill.configure("[corpora]\nuse_default = false")
    return empty_mill


@pytest.fixture
def counted(monkeypatch):
    """The pieces that get counted."""
    seen, real = [], counting.count_piece
    monkeypatch.setattr(
        counting, "count_piece", lambda piece, *rest: seen.append(piece) or real(piece, *rest)
    )
    return seen


def test_the_bundled_books_are_counted_with_no_other_stage(empty_mill):
    assert empty_mill.json("build", "corpus_counts")["ran"] == ["corpus_counts"]
    [(corpus, uses, capitals)] = empty_mill.sql(
        "SELECT * EXCLUDE (word) FROM corpus_counts WHERE word = 'alice'"
    )
    assert corpus == "bundled" and uses == capitals > 300


def test_files_folders_and_globs_are_corpora(mill):
    mill.write(f"{FOLDER}/kids/a.txt", "cat")
    mill.write(f"{FOLDER}/kids/deep/b.txt", "cat")
    mill.write(f"{FOLDER}/kids/cover.jpg", b"\xff\xd8")
    mill.write(f"{FOLDER}/news.txt.gz", gzip.compress(b"vote"))
    mill.write(f"{FOLDER}/old.txt", "café".encode("cp1252"))
    mill.write("notes/x/a.md", "ping")
    mill.write("notes/x/a.txt", "unread")
    mill.configure(
        '[corpora]\nuse_default = false\nsources = [{ path = "notes/**/*.md" },'
        f'{{ path = "{FOLDER}/old.txt", name = "letters", encoding = "cp1252" }}]'
    )
    mill.run("build", "corpus_counts")
    assert mill.sql(COUNTS) == [
        ("kids", "cat", 2),
        ("letters", "cafe", 1),
        ("news", "vote", 1),
        ("notes", "ping", 1),
    ]


def test_the_corpus_option_lasts_one_build(mill):
    mill.write(f"{FOLDER}/kids.txt", "cat")
    first, second = mill.write("a/text.txt", "dog"), mill.write("b/text.txt", "hen")
    mill.run("build", "corpus_counts", "--corpus", first, "--corpus", second)
    assert mill.sql(COUNTS) == [("a/text.txt", "dog", 1), ("b/text.txt", "hen", 1)]
    given = mill.table_bytes()
    advice = mill.run("build", "corpus_counts").stderr
    assert mill.sql(COUNTS) == [("kids", "cat", 1)]
    mill.configure(advice[advice.index("[corpora]") :])
    assert "Counting" not in mill.run("build", "corpus_counts").stderr
    assert mill.table_bytes() == given


def test_only_a_new_file_is_counted(mill, counted):
    mill.write(f"{FOLDER}/kids/a.txt", "cat")
    mill.run("build", "corpus_counts")
    mill.write(f"{FOLDER}/kids/b.txt", "cat dog")
    mill.run("build", "corpus_counts")
    assert [piece.path.name for piece in counted] == ["a.txt", "b.txt"]
    assert mill.sql(COUNTS) == [("kids", "cat", 2), ("kids", "dog", 1)]


def test_an_idle_build_reads_no_corpus_yet_sees_a_hidden_edit(mill, monkeypatch):
    path = mill.write(f"{FOLDER}/a.txt", "cat")
    before = path.stat()
    time.sleep(0.15)  # a file is trusted only once the clock has moved on
    mill.run("build", "corpus_counts")
    with monkeypatch.context() as patch:
        patch.delattr(checksums, "checksum")
        assert mill.json("build", "corpus_counts")["ran"] == []
    path.write_text("dog")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    mill.run("build", "corpus_counts")
    assert mill.sql(COUNTS) == [("a", "dog", 1)]
    assert len(list(mill.current.parent.glob("counts/*/*.parquet"))) == 1


def test_an_interrupted_count_resumes_inside_a_file(mill, counted, tiny_pieces, monkeypatch):
    mill.write(f"{FOLDER}/a.txt", "cat dog " * 150)
    monkeypatch.setattr(counting, "SAVE_SECONDS", 0)
    working = counting.count_piece

    def interrupted(*arguments):
        if len(counted) == 5:
            raise KeyboardInterrupt
        return working(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(counting, "count_piece", interrupted)
        mill.run("build", "corpus_counts", status=130)
    mill.run("build", "corpus_counts")
    assert [piece.start for piece in counted] == list(range(0, 1200, 150))
    assert mill.sql(COUNTS) == [("a", "cat", 150), ("a", "dog", 150)]


def test_damaged_kept_counts_are_made_again(mill):
    mill.write(f"{FOLDER}/a.txt", "cat")
    mill.run("build", "corpus_counts")
    for path in mill.current.parent.glob("counts/*/*"):
        path.write_bytes(path.read_bytes()[:-9])
    mill.write(f"{FOLDER}/b.txt", "dog")
    mill.run("build", "corpus_counts")
    assert mill.sql(COUNTS) == [("a", "cat", 1), ("b", "dog", 1)]


def test_a_bad_corpus_publishes_nothing(mill):
    mill.run("build", "corpus_counts")
    published = mill.current.resolve()
    mill.write(f"{FOLDER}/cut.txt.gz", gzip.compress(b"cat dog")[:-9])
    assert "cut.txt.gz is cut short" in mill.refusal("build", "corpus_counts")
    assert "no such file" in mill.refusal("build", "corpus_counts", "--corpus", mill.root / "absent")
    assert "no text files" in mill.refusal("build", "corpus_counts", "--corpus", mill.root / "*.md")
    os.mkfifo(mill.root / "pipe")
    assert "not an ordinary file" in mill.refusal("build", "corpus_counts", "--corpus", mill.root / "pipe")
    assert mill.current.resolve() == published


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("wordfreq_weight = 0", "corpora.wordfreq_weight"),
        ("weight = -1", "corpora.weight"),
        ('encoding = "klingon"', "corpora.encoding"),
        ('sources = [{ path = "a", name = "x" }, { path = "b", name = "x" }]', "two corpora are called 'x'"),
    ],
)
def test_a_bad_setting_is_named(setting, cause, mill):
    mill.configure(f"[corpora]\n{setting}")
    assert cause in mill.refusal("build", "corpus_counts")


@pytest.mark.parametrize("encoding", ["idna", "punycode", "hex", "nonsense"])
def test_a_codec_that_is_not_for_files_is_refused(mill, encoding):
    mill.configure(f'[corpora]\nencoding = "{encoding}"')
    assert f"encoding '{encoding}' is unknown" in mill.refusal("build", "corpus_counts")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("counts.txt", "the 912000\ngarden 48100\nGarden 3\nquince 14"),
        ("counts.csv", 'word,rank,frequency\nthe,1,"912,000"\ngarden,2,48100\nGarden,3,3\nquince,4,14'),
        ("counts", " 912000 the\n  48100 garden\n      3 Garden\n     14 quince\n"),
    ],
)
def test_a_list_of_frequencies_is_a_corpus(mill, name, text):
    mill.run("build", "corpus_counts", "--only", "--corpus", mill.write(name, text))
    counts = mill.sql("SELECT word, occurrences, capitalized FROM corpus_counts")
    assert counts == [("garden", 48103, 3), ("quince", 14, 0), ("the", 912000, 0)]


def test_a_web_page_gives_its_text_and_not_its_tags(mill):
    page = '<html><style>div { color: red }</style><div class="box">caf&eacute; <b>open</b></div></html>'
    mill.run("build", "corpus_counts", "--only", "--corpus", mill.write("page.html", page * 2))
    assert mill.sql("SELECT word, occurrences FROM corpus_counts") == [("cafe", 2), ("open", 2)]
