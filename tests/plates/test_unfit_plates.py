"""The plates that are never drawn, because of what they say."""

import pyarrow as pa
import pytest

from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.games.plates.stages.rude_readings import rude_readings
from pipeline.games.plates.stages.sensitive_plates import SensitivePlates
from pipeline.stage import Request
from pipeline.store.query import open_tables


@pytest.mark.parametrize(
    ("length", "rude", "innocent"),
    [
        (2, "fk sx fg dk", "bt hm st nd"),
        (3, "fkd mlf kil pmp dld hel bum", "trd but prt btr abt"),
        (4, "fckd btch wnkr slts", "bttr strt"),
    ],
)
def test_a_plate_is_read_as_a_rude_word_unless_an_innocent_one_is_far_commoner(
    default_build, length, rude, innocent
):
    words = open_tables(default_build("words").root).arrow("FROM words")
    found = set(rude_readings(words, length, A_TO_Z))
    assert [plate for plate in f"{rude} {innocent}".split() if plate in found] == rude.split()


def test_vowels_are_left_out_in_any_alphabet():
    rude = {"zipf": 4.0, "sensitivity": 1, "topic": "sex", "is_hintable": False}
    words = ["мудак", "malaka", "μαλακα", "dörıt", "хуйло"]
    table = pa.Table.from_pylist([{"word": word, "length": len(word), **rude} for word in words])
    alphabet = Alphabet("".join(sorted(set("".join(words)))))
    assert list(rude_readings(table, 3, alphabet)) == ["мдк", "mlk", "μλκ", "drt", "хйл"]


def test_abbreviations_are_listed_whatever_the_dictionary(tmp_path):
    plates = SensitivePlates.gather(Request(Workspace(tmp_path), Config({})))
    listed = "FKD FKI MLF KIL STD LSD MF BS AF VD NSFW XLSD"
    assert [plate for plate in f"{listed} ABT MFA AB".split() if plates.blocks(plate)] == listed.split()
