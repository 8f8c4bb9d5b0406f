"""plates.mjs under Node, held to the Python rules."""

import json
import shutil
import subprocess
import sys
import unicodedata
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from pipeline.games.plates import solver
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.rules import judge
from pipeline.languages import Language
from pipeline.letters import A_TO_Z, Alphabet
from pipeline.store.query import open_tables
from tests.support import CHECKOUT

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

BUILDS = json.loads(Path(__file__).with_name("vectors.json").read_text("utf-8"))["builds"]
REASONS = {
    "not a word": "not_a_word",
    "too short": "too_short",
    "too long": "too_long",
    "missing letter": "missing_letters",
    "letters out of order": "out_of_order",
    "not in the dictionary": "unknown_word",
}
PAIRS = 100_000
SCRIPT = """
import {{ readFileSync }} from "node:fs";
import {{ fold, plateGame }} from {module};
const given = JSON.parse(readFileSync(0));
const game = given.bundle && plateGame(JSON.parse(readFileSync(given.bundle)));
console.log(JSON.stringify({expression}));"""


@pytest.fixture(scope="module")
def module(small_dictionary, tmp_path_factory):
    """By itself in a folder, as a maker would copy it."""
    folder = tmp_path_factory.mktemp("module")
    small_dictionary.run("export", "--format", "site", folder / "site")
    return Path(shutil.copy(folder / "site" / "plates.mjs", folder))


def in_node(module, expression, **given):
    script = SCRIPT.format(module=json.dumps(module.as_uri()), expression=expression)
    command = ["node", "--input-type=module", "-e", script]
    done = subprocess.run(
        command, input=json.dumps(given, default=str), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def bundle(mill):
    mill.run("export", "--format", "json", mill.root / "plates.json")
    return mill.root / "plates.json"


def code_of(reason):
    return reason and next(code for start, code in REASONS.items() if reason.startswith(start))


@pytest.fixture(scope="module", params=BUILDS, ids=["en", "fr", "es", "de"])
def example(request, new_mill):
    mill = new_mill()
    mill.configure(request.param["config"])
    mill.build(request.param["words"])
    return mill, request.param


def test_both_give_what_the_vectors_say(example, module):
    mill, vectors = example
    cases, tables = vectors["cases"], open_tables(mill.root)
    expected = [case[2:] for case in cases]
    checked = (solver.check(plate, typed, root=tables) for plate, typed, *_ in cases)
    assert [[verdict["miles"], code_of(verdict["reason"])] for verdict in checked] == expected
    expression = (
        "given.cases.map(([plate, typed]) => [game.miles(plate, typed), game.judge(plate, typed).reason])"
    )
    assert in_node(module, expression, bundle=bundle(mill), cases=cases) == expected


def test_words_are_spelled_as_they_were_listed(example, module):
    mill, vectors = example
    words, alphabet = vectors["words"].split(), open_tables(mill.root).rules(Language).alphabet
    folded = [*map(alphabet.fold, words)]
    assert in_node(module, "given.folded.map(game.spelling)", bundle=bundle(mill), folded=folded) == words


def test_the_site_reads_a_bundle_as_json_does_however_it_is_laid_out(example, module):
    text = bundle(example[0]).read_text("utf-8")
    reader = (CHECKOUT / "pipeline/games/plates/site/front/bundle.js").read_text("utf-8")
    expression = """await import(`data:text/javascript,${encodeURIComponent(given.reader)}`)
        .then(({ parseBundle }) => given.texts.map(parseBundle))"""
    texts = [text, json.dumps(json.loads(text), indent=1)]
    assert in_node(module, expression, reader=reader, texts=texts) == [json.loads(text)] * 2


def typed_pairs(words, length, count=PAIRS):
    """Plates from the word's letters, in order or not, and the word as people type it or mistype it."""
    random = Random(0)
    changes = [
        str,
        str.upper,
        str.title,
        "{} ".format,
        "\u00a0{}".format,
        lambda word: unicodedata.normalize("NFD", word),
        lambda word: word.replace("e", random.choice("éèë")).replace("ss", "ß").replace("oe", "œ"),
        lambda word: word.translate(str.maketrans("nauñäü", "ñäünau")),
        lambda word: word + random.choice("se'-1"),
    ]
    for word in random.choices([word for word in words if len(word) >= length], k=count):
        places = random.sample(range(len(word)), length)
        plate = "".join(word[place] for place in (places if random.random() < 0.2 else sorted(places)))
        yield plate.upper(), random.choice(changes)(word)


def python_miles(tables, pairs):
    """The checker's own rule, over the table of answers."""
    rules, alphabet = tables.rules(AnswerRules), tables.rules(Language).alphabet
    keys = " ".join(
        {f"{plate}:{word}" for plate, typed in pairs if (word := alphabet.fold(typed.strip())).isalpha()}
    )
    rows = tables.rows(
        "SELECT puzzle, word, miles FROM answers WHERE puzzle || ':' || word IN (SELECT unnest(string_split(?, ' ')))",
        keys,
    )
    known = {(row["puzzle"], row["word"]): row["miles"] for row in rows}
    return [
        judge(
            plate, typed, rules, lambda word, plate=plate: known.get((plate, word), 0), lambda _: 0, alphabet
        ).miles
        for plate, typed in pairs
    ]


def test_both_give_the_same_miles_on_seeded_pairs(example, module, tmp_path):
    mill, vectors = example
    own = mill.copy_to(tmp_path)
    own.configure(vectors["config"])
    rules = open_tables(mill.root).rules(AnswerRules)
    syllables = ["ba", "ñe", "nü", "soe", "ssä", "lé"]
    own.build(["".join(parts) for size in (1, 2, 3, 4) for parts in product(syllables, repeat=size)][::3])
    pairs = [*typed_pairs(own.column("SELECT word FROM words"), rules.length)]
    expected = python_miles(open_tables(own.root), pairs)
    assert len(set(expected)) > 4
    assert 0.1 < expected.count(0) / PAIRS < 0.7
    expression = "given.pairs.map(([plate, typed]) => game.miles(plate, typed))"
    assert in_node(module, expression, bundle=bundle(own), pairs=pairs) == expected


@pytest.mark.parametrize("own", ["", "äñöü"])
def test_every_character_folds_to_the_same_letters(module, own):
    alphabet = Alphabet(A_TO_Z.letters + own)
    marks = [
        mark
        for mark in map(chr, range(sys.maxunicode))
        if unicodedata.category(mark) not in ("Cn", "Co", "Cs")
    ]
    # Ideographs and syllables are most of Unicode, and have neither case nor accents.
    texts = [
        f"a{mark}" for mark in marks if unicodedata.category(mark) != "Lo" or unicodedata.decomposition(mark)
    ]
    in_script = in_node(module, "given.texts.map((text) => fold(text, given.own))", texts=texts, own=own)
    differing = [
        text
        for text, theirs in zip(texts, in_script, strict=True)
        if (ours := alphabet.fold(text)) != theirs and any(map(alphabet.is_letters, (ours, theirs)))
    ]
    assert differing == []


def test_draws_follow_the_weights_and_pass_over_what_was_seen(own, module):
    drawable = dict(own.sql("SELECT puzzle, tier FROM puzzles WHERE is_drawable"))
    expression = """(() => {
        const seen = new Set();
        for (let count = 0; count < given.count; count++) seen.add(game.draw(Math.random, seen).puzzle);
        return [[...seen], Array.from({ length: 1000 }, (_, step) => game.draw(() => (step + 0.5) / 1000).puzzle)];
    })()"""
    unique, swept = in_node(module, expression, bundle=bundle(own), count=len(drawable))
    assert sorted(unique) == sorted(drawable)
    assert Counter(map(drawable.get, swept)) == {1: 500, 2: 350, 3: 90, 4: 30, 5: 20, 6: 10}


def test_daily_is_the_calendars_plate(own, module):
    [day] = own.json("plates", "schedule", "--from", "2027-01-01", "--until", "2027-01-01")
    days = ["2026-12-31", "2027-01-01", "2027-01-02", "constructor"]
    assert in_node(module, "given.days.map(game.daily)", bundle=bundle(own), days=days) == [
        None,
        day["puzzle"],
        None,
        None,
    ]


def test_a_bundle_of_the_first_release_still_plays(module):
    old = CHECKOUT / "tests" / "core" / "format-1" / "exports" / "plates.json"
    expression = "[game.miles('ABB', 'Abbot '), game.daily('2027-01-01'), game.spelling('abbot')]"
    assert in_node(module, expression, bundle=old) == [6, None, "abbot"]


def test_people_see_accents_and_programs_get_folded_words(example):
    mill, vectors = example
    plate, word = vectors["cases"][0][:2]
    assert word in mill.run("plates", "solve", plate).stdout
    assert word in mill.run("plates", "show", plate).stdout
    folded = open_tables(mill.root).rules(Language).alphabet.fold(word)
    assert mill.json("plates", "solve", plate)[0]["word"] == folded
