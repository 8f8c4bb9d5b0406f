"""Languages whose words the user brings, and lists in the wrong language."""

import pytest

from pipeline.config import Config
from pipeline.languages import Language
from pipeline.languages.usage import doubt
from tests.languages.conftest import LISTS, configured, rows_of
from tests.support import Mill

AFFIXES = "SET UTF-8\nNOSUGGEST !\nSFX P Y 2\nSFX P o i o\nSFX P a e a\n"


@pytest.fixture(scope="module")
def italian(tmp_path_factory):
    mill = configured(tmp_path_factory.mktemp("it"), "it", "[dictionary]\nuse_default = false\n")
    mill.write("data/raw/dictionaries/it.aff", AFFIXES)
    mill.write("data/raw/dictionaries/it.dic", "6\ngatto/P\ncasa/P\ncittà\nparliamo\ncavolo/P!\nRoma\n")
    mill.run("build", "puzzles")
    return mill


def test_a_hunspell_dictionary_gives_forms_and_accents(italian):
    rows = rows_of(italian)
    assert {word: (rows[word]["lemma"], rows[word]["form"]) for word in ("gatti", "case", "parliamo")} == {
        "gatti": ("gatto", "plural"),
        "case": ("casa", "plural"),
        "parliamo": ("parlare", "inflected"),
    }
    assert italian.sql("FROM spellings") == [("citta", "città")]
    assert rows["gatto"]["is_familiar"]
    assert italian.column("SELECT best_word FROM puzzles WHERE puzzle = 'CIT' AND is_drawable") == ["citta"]


def test_nosuggest_marks_a_word_as_sensitive(italian):
    assert italian.column("SELECT word FROM words WHERE sensitivity = 1") == ["cavoli", "cavolo"]


def test_a_build_answers_without_its_config(italian, tmp_path):
    assert italian.copy_to(tmp_path).json("words", "show", "Città")["spelling"] == "città"


def test_the_workspace_may_list_sensitive_words_and_plates(italian, tmp_path):
    mill = Mill(tmp_path / "copy")
    for path in [*italian.root.glob("configs/**/*.toml"), *italian.root.glob("data/raw/*/it.*")]:
        mill.write(path.relative_to(italian.root), path.read_bytes())
    words = "data/raw/languages/it/sensitive-words.tsv"
    mill.write("data/raw/languages/it/sensitive-plates.tsv", "plate\ncit\n")
    mill.write(words, "word\tlevel\ttopic\r\ngatto\t3\r\n")
    assert "sensitive-words.tsv, line 2: level cannot be '3'" in mill.refusal("build", "puzzles")
    mill.write(words, "\ufeffword\tlevel\ttopic\r\ngat*\t2\r\ncasa\t\tdrugs\r\n")
    mill.run("build", "puzzles")
    rows = rows_of(mill)
    assert (rows["gatti"]["sensitivity"], rows["case"]["topic"]) == (2, "drugs")
    assert mill.column("SELECT is_drawable FROM puzzles WHERE puzzle = 'CIT'") == [False]


def test_a_foreign_list_builds_with_a_note_that_names_the_setting(mill):
    path = mill.write("liste.txt", "\n".join(LISTS["fr"].split()))
    notes = " ".join(mill.run("build", "ingest", "--words", path).stderr.split())
    assert 'looks like French, but is tagged as English. If it is French, set language.code = "fr"' in notes


@pytest.mark.parametrize("configured_code", LISTS)
@pytest.mark.parametrize(("code", "name"), [("fr", "French"), ("es", "Spanish"), ("de", "German")])
def test_only_a_list_in_another_language_is_doubted(code, name, configured_code):
    language = Config({"language": {"code": configured_code}}).section(Language)
    found = doubt(language.alphabet.fold(LISTS[code]).split(), language)
    assert found is None if code == configured_code else found.startswith(f"looks like {name}")
