"""The deck in memory says what the tables say."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from pipeline.games.plates import solver
from pipeline.games.plates.play.config import Driver
from pipeline.games.plates.play.deck import Deck
from pipeline.store.query import open_tables
from tests.play.support import ACCENTED_WORDS, TOPICAL, WORDS


@pytest.fixture(scope="module")
def deck(built):
    return Deck(open_tables(built.root))


@pytest.mark.parametrize(
    "rules", ["", "min_length = 5\nmax_length = 8\nmax_sensitivity = 0\nmile_thresholds = [0.4]"]
)
def test_every_word_gets_the_verdict_of_the_tables(mill, rules):
    mill.configure(f"[plates]\n{rules}")
    mill.build(WORDS)
    tables = open_tables(mill.root)
    deck, plates, words = Deck(tables), mill.column("SELECT puzzle FROM puzzles"), [*WORDS, "absent", ""]
    accepted = {
        (plate, word, miles) for plate in plates for word in words if (miles := deck.miles(plate, word))
    }
    assert accepted == set(mill.sql("SELECT puzzle, word, miles FROM answers"))
    for word in ("ant", "absent", "pool", "rubbish", "mountaineering"):
        assert deck.judge("ABT", word).reason == solver.check("ABT", word, root=tables)["reason"]


def test_hint_is_the_most_familiar_clean_word_that_goes_further(built, monkeypatch):
    monkeypatch.setattr("pipeline.games.plates.play.deck._BLOCK", 16)
    deck = Deck(open_tables(built.root))
    expected = built.sql("""
        SELECT puzzle, earned, first(word ORDER BY familiarity DESC, frequency DESC, word)
            FILTER (miles > earned AND is_hintable)
        FROM answers JOIN words USING (word), range(7) AS t(earned) GROUP BY ALL""")
    assert [(plate, earned, deck.further_word(plate, earned)) for plate, earned, _ in expected] == expected
    assert deck.miles("RUB", "rubbish") > 0
    assert deck.further_word("RUB", 0) is None
    assert deck.miles("GPH", TOPICAL) > 0
    assert deck.further_word("GPH", 0) is deck.driver_word("GPH", Driver("keen", 1, 99), Random(1)) is None


def test_any_length_and_alphabet_agrees_with_the_tables(accented):
    deck = Deck(open_tables(accented.root))
    plates = accented.column("SELECT puzzle FROM puzzles")
    accepted = {
        (plate, judged.word, judged.miles)
        for plate in plates
        for typed in [*ACCENTED_WORDS, "CAFE", "senor"]
        if (judged := deck.judge(plate, typed)).miles
    }
    assert accepted == set(accented.sql("SELECT puzzle, word, miles FROM answers"))
    assert any("Ñ" in plate for plate in plates)
    assert all(deck.miles(plate, deck.further_word(plate, 0)) for plate in plates)


def test_no_plate_repeats_until_all_are_drawn(built, deck):
    drawable = built.column("SELECT puzzle FROM puzzles WHERE is_drawable")
    drawn = [plate for plate, _ in islice(deck.draws(Random(1)), len(drawable) + 1)]
    assert sorted(drawn[:-1]) == sorted(drawable)
    assert drawn[-1] in drawable


def test_driver_knows_a_word_as_often_as_it_is_familiar(built, deck):
    random, driver = Random(1), Driver("sure", recall=1, ideas=1)
    only_answers = built.sql("""
        SELECT min(puzzle), word, familiarity FROM answers JOIN words USING (word) JOIN puzzles USING (puzzle)
        WHERE answer_count = 1 AND word IN ('abattoir', 'yellow') GROUP BY ALL""")
    assert len(only_answers) == 2
    for plate, word, familiarity in only_answers:
        played = Counter(deck.driver_word(plate, driver, random) for _ in range(2000))
        assert played[word] / 2000 == pytest.approx(familiarity, abs=0.04)


def test_driver_plays_its_best_idea_and_never_a_sensitive_word(deck):
    random = Random(1)
    played = Counter(deck.driver_word("ABT", Driver("keen", 1, 99), random) for _ in range(100))
    assert played.most_common(1)[0][0] == "establishment"
    assert {deck.driver_word("RUB", Driver("keen", 1, 99), random) for _ in range(100)} == {None}
