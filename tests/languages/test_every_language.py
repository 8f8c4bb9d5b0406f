"""A small game in every shipped language, played through the exported rules."""

import json
import shutil
from itertools import islice

import pytest
import wordfreq
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from pipeline.languages.usage import shares
from tests.languages.conftest import LANGUAGES, configured
from tests.plates.test_rules_module import in_node

OTHERS = [code for code, language in LANGUAGES.items() if not language.is_english]
PLAY = """Array.from({ length: 20 }, (_, turn) => game.draw(() => turn / 20)).map(({ puzzle, easiest_word }) =>
  [puzzle, game.spelling(easiest_word), given.typed.map((typed) => game.miles(puzzle, typed))])"""


def test_every_language_has_both_sources_of_default_words():
    assert len(OTHERS) == 28
    assert {LANGUAGES[code].wordfreq for code in OTHERS} <= SUPPORTED_LANGUAGES & {
        *wordfreq.available_languages()
    }


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize("code", OTHERS)
def test_a_small_game_plays_in_javascript_as_its_tables_say(code, tmp_path, light_sources):
    mill, alphabet = configured(tmp_path, code), LANGUAGES[code].alphabet
    fitting = (text for text in shares(code) if len(text) > 4 and not alphabet.flaw(alphabet.fold(text)))
    written = {alphabet.fold(text): text for text in islice(fitting, 60)}
    mill.build(list(written.values()))
    assert "No list marks" not in mill.run("export", "--format", "site", tmp_path / "site").stderr
    typed = [*written.values(), *map(alphabet.upper, written)]
    deals = in_node(
        tmp_path / "site" / "plates.mjs", PLAY, bundle=tmp_path / "site" / "plates.json", typed=typed
    )
    miles = dict(mill.sql("SELECT (puzzle, word), miles FROM answers"))
    for plate, hint, found in deals:
        assert hint in written.values()
        assert (plate, alphabet.fold(hint)) in miles
        assert found == [miles.get((plate, word), 0) for word in written] * 2
        assert any(found)
    credits = json.loads((tmp_path / "site" / "plates.json").read_bytes())["credits"]
    assert {"simplemma", "wordfreq", "Lexmill"} <= {row["source"] for row in credits}
