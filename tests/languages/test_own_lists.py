"""Makers' lists in alphabets of their own, and a language that wordfreq lacks."""

import re

import pytest

from tests.languages.conftest import configured, rows_of
from tests.support import CHECKOUT

pytestmark = pytest.mark.usefixtures("light_sources")

PAGE = (CHECKOUT / "docs" / "languages.md").read_text("utf-8")
ESTONIAN = re.search(r'```toml\n([^`]*"Estonian"[^`]*)```', PAGE)[1]


def shown(mill):
    return set(mill.column("SELECT coalesce(spelling, word) FROM words LEFT JOIN spellings USING (word)"))


def test_romanian_cedillas_are_read_and_shown_as_commas(tmp_path):
    mill = configured(tmp_path, "ro")
    mill.build("şarpe oraş ţară dimineaţă carte pâine", "words")
    assert set(rows_of(mill)) == shown(mill) == {"șarpe", "oraș", "țară", "dimineață", "carte", "pâine"}


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("tr", "kapı balık ışık sınır sinir kedi deniz çiçek"),
        ("pl", "żaba łąka koń sad sąd gęś źródło ćma"),
        ("ru", "книга город молоко ёжик"),
        ("el", "λόγος θάλασσα προϊόν"),
    ],
)
def test_every_word_is_kept_apart_and_shown_as_written(tmp_path, code, words):
    mill = configured(tmp_path, code)
    mill.build(words, "words")
    assert shown(mill) == set(words.split())


def test_turkish_capitals_keep_the_two_kinds_of_i_apart(tmp_path):
    mill = configured(tmp_path, "tr")
    mill.build("SINIR SİNİR")
    assert mill.sql("SELECT puzzle, word FROM answers WHERE puzzle IN ('SIR', 'SİR')") == [
        ("SIR", "sınır"),
        ("SİR", "sinir"),
    ]


def test_catalan_is_typed_with_or_without_its_dot_and_shown_with_it(tmp_path):
    mill, words = configured(tmp_path, "ca"), "col·legi novel·la goril·la cavall plaça finestra"
    mill.build(words, "words")
    assert shown(mill) == set(words.split())
    assert {mill.json("words", "show", typed)["spelling"] for typed in ("collegi", "COL·LEGI")} == {
        "col·legi"
    }


def test_a_hunspell_dictionary_is_spelled_as_its_output_table_says(tmp_path):
    mill = configured(tmp_path, "nl")
    mill.write("nl.aff", "SET UTF-8\nICONV 1\nICONV ij ĳ\nOCONV 1\nOCONV ĳ ij\nSFX A Y 1\nSFX A 0 en .\n")
    mill.run("build", "words", "--words", mill.write("nl.dic", "3\ntĳd/A\nĳs\nboek/A\n"))
    assert shown(mill) == {"tijd", "tijden", "ijs", "boek", "boeken"}


def test_a_language_that_wordfreq_lacks_takes_its_frequencies_from_a_corpus(tmp_path):
    mill = configured(tmp_path, "et")
    mill.write("configs/languages/et.toml", ESTONIAN)
    mill.write("data/raw/dictionaries/et.txt", "õun\nkäsi\nöö\nsüda\nmaja\nraamat\n")
    assert "its frequencies need a corpus" in " ".join(mill.run("build", "puzzles").stderr.split())
    assert len(rows_of(mill)) == 6
    mill.write("data/raw/corpora/counts.txt", "ja 900000\nmaja 5000\nkäsi 3000\nsüda 2000\n")
    assert "need a corpus" not in " ".join(mill.run("build", "puzzles").stderr.split())
    assert mill.column("SELECT word FROM words WHERE is_familiar ORDER BY zipf DESC") == [
        "maja",
        "käsi",
        "süda",
    ]
    assert mill.column("SELECT easiest_word FROM puzzles WHERE puzzle = 'KÄS' AND is_drawable") == ["käsi"]
    assert "No list marks" in mill.run("export", "--format", "site", tmp_path / "site").stderr
