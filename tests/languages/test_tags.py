"""French, Spanish and German words, tagged and scored."""

import random
import sys

import pytest

from pipeline.base.letters import A_TO_Z
from pipeline.base.workspace import BUNDLED
from pipeline.games.plates.rules import holds
from pipeline.languages.generic.families import common_words, read_families
from pipeline.lexicon.built import tagger_of
from pipeline.lexicon.spelling import spellings
from pipeline.lexicon.tables import WORDS
from pipeline.store.query import open_tables
from tests.languages.conftest import configured, rows_of

CODES = ["fr", "es", "de"]


@pytest.mark.parametrize(
    ("code", "form", "pairs"),
    [
        ("fr", "plural", "chevaux:cheval eleves:eleve grandes:grande maisons:maison frappes:frappe"),
        ("fr", "inflected", "chantons:chanter grande:grand chaudronnassions:chaudronner"),
        ("fr", "base", "cheval:cheval oeuvre:oeuvre rapidement:rapidement"),
        ("es", "plural", "años:año naciones:nacion lapices:lapiz administraciones:administracion"),
        ("es", "inflected", "cantabamos:cantar llega:llegar"),
        ("es", "base", "vaca:vaca aceleracion:aceleracion pila:pila"),
        ("de", "plural", "häuser:haus väter:vater autos:auto strassen:strasse"),
        ("de", "inflected", "ging:gehen vaters:vater"),
    ],
)
def test_lemmas_and_forms(built, code, form, pairs):
    rows, expected = rows_of(built(code)), dict(pair.split(":") for pair in pairs.split())
    assert {word: (rows[word]["lemma"], rows[word]["form"]) for word in expected} == {
        word: (lemma, form) for word, lemma in expected.items()
    }


@pytest.mark.parametrize(("code", "rejected"), [("fr", "Paris"), ("es", "España"), ("de", "ADAC")])
def test_a_capital_marks_a_name_unless_nouns_have_one(built, code, rejected):
    assert built(code).column("SELECT text FROM rejects") == [rejected]


@pytest.mark.parametrize("code", CODES)
def test_every_language_has_the_same_columns_and_none_of_englishs_evidence(built, code):
    assert built(code).column("DESCRIBE words") == [column.name for column in WORDS.columns]
    assert not [
        source for source in open_tables(built(code).root).build.manifest.sources if "scowl" in source.name
    ]


@pytest.mark.parametrize("code", CODES)
def test_answers_agree_with_a_brute_force(built, code):
    mill = built(code)
    words = [word for word in rows_of(mill) if len(word) >= 4]
    letters = sorted(set("".join(words).upper()))
    plates = ["".join(random.Random(seed).choices(letters, k=3)) for seed in range(300)]
    found = mill.sql("SELECT puzzle, word FROM answers WHERE puzzle IN ?", plates)
    assert set(found) == {(plate, word) for plate in plates for word in words if holds(plate, word)} != set()


def test_players_see_accents_and_may_leave_out_those_that_fold(built):
    assert spellings(open_tables(built("fr").root), ["eleve", "oeuvre", "cheval"]) == {
        "eleve": "élève",
        "oeuvre": "œuvre",
    }
    assert spellings(open_tables(built("de").root))["strasse"] == "Straße"
    shown = [built("es").json("words", "show", typed) for typed in ("NACIÓN", "nacion", "año", "ano")]
    assert [(row["word"], row["spelling"]) for row in shown] == [
        *[("nacion", "nación")] * 2,
        ("año", "año"),
        ("ano", "ano"),
    ]


def test_german_compounds_are_tagged(built):
    rows = rows_of(built("de"))
    assert {
        word: rows[word]["parts"] for word in ("haustür", "haustüren", "arbeitszeit", "wissenschaft")
    } == {
        "haustür": ["haus", "tür"],
        "haustüren": ["haus", "tür"],
        "arbeitszeit": ["arbeit", "zeit"],
        "wissenschaft": [],
    }
    assert (rows["haustür"]["score"], rows["haustüren"]["score"]) == (6.75, 6.75)


def test_a_german_name_is_unfamiliar_and_a_noun_with_as_few_forms_is_not(built):
    rows = rows_of(built("de"))
    familiar = [
        word for word in ["berlin", "london", "peter", "euro", "oktober"] if rows[word]["is_familiar"]
    ]
    assert familiar == ["euro", "oktober"]


@pytest.mark.parametrize(("code", "word"), [("fr", "http"), ("es", "jorge")])
def test_initials_or_a_name_in_lower_case_are_unfamiliar(built, code, word):
    assert not rows_of(built(code))[word]["is_familiar"]


def test_a_rare_compound_is_unfamiliar_however_long(built):
    rows = rows_of(built("de"))
    assert (rows["bibliotheksbestand"]["is_familiar"], rows["arbeitszeit"]["is_familiar"]) == (False, True)


def test_a_form_that_nobody_uses_is_unfamiliar(built):
    rows = rows_of(built("fr"))
    familiar = {
        word: rows[word]["is_familiar"] for word in ("chanter", "chantons", "chantassions", "absteme")
    }
    assert familiar == {"chanter": True, "chantons": True, "chantassions": False, "absteme": False}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("fr", {"putain": (2, None), "encules": (2, None), "tuons": (0, "violence"), "bordelais": (0, None)}),
        (
            "es",
            {
                "coño": (2, None),
                "cono": (0, None),
                "ano": (1, None),
                "año": (0, None),
                "mataron": (0, "violence"),
            },
        ),
        ("fr", {"homosexualite": (0, "sex")}),
        ("de", {"arsch": (1, None), "marsch": (0, None), "mordfall": (0, "violence")}),
    ],
)
def test_sensitive_words_and_topics_reach_forms_and_compounds(built, code, expected):
    rows = rows_of(built(code))
    assert {word: (rows[word]["sensitivity"], rows[word]["topic"]) for word in expected} == expected
    assert all(rows[word]["is_hintable"] == (marks == (0, None)) for word, marks in expected.items())


def test_edits_overrule_the_rules_and_reach_forms(built):
    edits = [
        ("encule", "sensitivity", "0"),
        ("tuer", "topic", "none"),
        ("cheval", "familiarity", "0"),
        ("maisons", "form", "base"),
        ("rapidement", "lemma", "rapide"),
        ("grand", "compound", "gr+and"),
    ]
    words = ["encules", "tuons", "chevaux", "maisons", "rapidement", "grandes", "enculatoire"]
    found = tagger_of(open_tables(built("fr").root), edits).tag(words)
    columns = ["sensitivity", "topic", "familiarity", "lemma", "form", "parts", "sensitivity"]
    values = [found[column][place] for place, column in enumerate(columns)]
    assert values == [0, None, 0, "maisons", "inflected", ("gr", "and"), 2]


def test_a_french_build_is_triaged_and_edited_in_french(built, tmp_path):
    mill = built("fr").copy_to(tmp_path)
    mill.configure('[language]\ncode = "fr"')
    reports = mill.write("reports.txt", "oeuvres\nÉlève\nrecevior\nhouse\nrésumé")
    assert {row["spelling"]: row["verdict"] for row in mill.json("words", "triage", reports)} == {
        "œuvres": "inflection",
        "élève": "present",
        "recevior": "misspelling",
        "house": "unknown",
        "résumé": "unknown",
    }
    assert "journaux" in [row["word"] for row in mill.json("words", "suggest", "--limit", "0")]
    assert mill.json("words", "add", "journal", "--inflections")["inflections_written"] == ["journaux"]


def test_edits_that_make_a_cycle_are_refused(built, tmp_path):
    mill = built("fr").copy_to(tmp_path)
    mill.configure('[language]\ncode = "fr"')
    assert "the lemmas form a cycle" in mill.refusal("words", "tag", "cheval", "lemma=chevaux")


def test_the_scoring_rules_hold_on_a_sample_of_french_in_capitals(tmp_path):
    words = common_words(read_families(BUNDLED / "languages" / "fr" / "words.txt.xz"), A_TO_Z)
    assert len(words) > 400_000
    mill = configured(tmp_path, "fr")
    mill.write("data/raw/edits.tsv", "action\tword\nadd\tzébrifié\n")
    mill.build([word.upper() for word in words if word.startswith(("ete", "cot", "pe"))], "words")
    rows = rows_of(mill)
    assert dict(mill.sql("FROM spellings WHERE word IN ('ete', 'zebrifie')")) == {
        "ete": "été",
        "zebrifie": "zébrifié",
    }
    for word, row in rows.items():
        lemma_score = rows[row["lemma"]]["score"] if row["lemma"] in rows else len(row["lemma"])
        assert row["score"] == (len(word) if row["form"] == "base" else min(lemma_score, len(word) - 0.5)), (
            word
        )


def test_without_simplemma_the_message_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "simplemma", None)
    assert "French needs the `languages` extra" in configured(tmp_path, "fr").refusal("build", "words")
