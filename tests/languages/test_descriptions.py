"""A language's description, as a layer of the config."""

import tomllib

import pytest

from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.games.plates.stages.sensitive_plates import SensitivePlates
from pipeline.languages import Language
from pipeline.languages.files import SENSITIVE_WORDS, labelled_lists
from pipeline.languages.generic import marks
from pipeline.stage import Request
from tests.languages.conftest import CODES, configured


def language(code):
    return Config({"language": {"code": code}}).section(Language)


@pytest.mark.parametrize(
    ("code", "text", "folded"),
    [
        ("fr", "Œuvre élève GARÇON cañon", "oeuvre eleve garcon canon"),
        ("es", "AÑO pingüino nacio\u0301n an\u0303o", "año pinguino nacion año"),
        ("de", "Straße GRÖẞE Tür Café", "strasse grösse tür cafe"),
    ],
)
def test_each_language_folds_what_its_alphabet_lacks(code, text, folded):
    assert language(code).alphabet.fold(text) == folded


def test_a_code_may_be_typed_in_any_case():
    assert [language(code).code for code in ("FR", "en_gb", "EN-us")] == ["fr", "en-GB", "en-US"]


def test_init_sets_the_code_and_shows_the_languages_own_defaults(empty_mill):
    empty_mill.run("init", empty_mill.root, "--language", "es")
    workspace = Workspace(empty_mill.root)
    written, expected = workspace.config_file.read_text("utf-8"), Config({"language": {"code": "es"}}).values
    assert tomllib.loads(written)["language"] == {"code": "es"}
    assert Config.load(workspace).values == expected
    workspace.config_file.write_text(written.replace("#own_letters", "own_letters"), "utf-8")
    assert Config.load(workspace).values == expected


def test_init_with_an_unknown_language_makes_nothing(empty_mill):
    assert "en-GB, es, fi" in empty_mill.refusal("init", empty_mill.root, "--language", "../defaults/tags")
    assert not empty_mill.root.exists()


def test_the_workspaces_settings_rule_over_the_description():
    config = Config({"language": {"code": "es", "name": "Castellano"}, "hangman": {"tile_values": {"ñ": 3}}})
    assert (config.section(Language).name, config.section(Language).own_letters) == ("Castellano", "ñ")
    assert config.values["hangman"]["tile_values"]["ñ"] == 3


@pytest.mark.parametrize(
    ("description", "cause"),
    [
        ('[language]\nown_letters = "ß"', "own_letters has 'ß'"),
        ('[language]\nown_letters = "ı"', "language.capitals"),
        ('[language]\nown_letters = "абвгдежзийклмнопрстуфхцчшщъыьэюяáéíóúàè"', "alphabet of 65"),
        ("[language]\nhas_a_to_z = false", "alphabet of 0"),
        ('[language]\nfolds = { "ş" = "ș" }', "folds has 'ş'"),
        ('[language]\ncode_page = "latin-99"', "code_page cannot be"),
        ('[language]\nplural_endings = ["a>b>c"]', "plural_endings[0]"),
        ('[language]\nplurals = ["s"]', "language.plurals is not a setting"),
        ("[language", "not valid TOML"),
        ("format_version = 9", "format 9"),
    ],
)
def test_a_bad_description_is_refused_by_its_own_name(tmp_path, description, cause):
    mill = configured(tmp_path, "xx")
    mill.write("configs/languages/xx.toml", description)
    message = mill.refusal("build", "words")
    assert "xx.toml" in message
    assert cause in message


@pytest.mark.parametrize(
    ("code", "blocked", "free"),
    [
        ("en-GB", "SS ASS PORN XASS", "AB SSA ABLE"),
        ("fr", "PD CUL PUTE CULS", "AB PDA CLOU"),
        ("es", "KK COÑ CULO PUTA", "ÑU CON CONO"),
        ("de", "KZ NSU MÖSE SEXE", "ÄB KZA HAUS"),
    ],
)
def test_each_language_blocks_plates_of_every_length(tmp_path, code, blocked, free):
    plates = SensitivePlates.gather(Request(Workspace(tmp_path), Config({"language": {"code": code}})))
    assert {len(plate) for plate in plates.listed} == {2, 3, 4}
    assert [plate for plate in f"{blocked} {free}".split() if plates.blocks(plate)] == blocked.split()


@pytest.mark.parametrize("code", [code for code in CODES if not code.startswith("en")])
def test_each_list_of_sensitive_words_has_every_level_and_topic(tmp_path, code):
    found = marks.read_marks(
        labelled_lists(SENSITIVE_WORDS, language(code), Workspace(tmp_path)), language(code).alphabet
    )
    assert set(found["level"]) >= {"1", "2"}
    assert set(found["topic"]) >= {"violence", "self_harm", "drugs", "sex", "hate"}
