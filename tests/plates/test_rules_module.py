"""plates.mjs under Node, held to the Python rules."""

import json
import shutil
import subprocess
import sys
import unicodedata
from collections import Counter
from contextlib import nullcontext
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.games.plates import solver
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.rules import holds, judge
from pipeline.languages import Language
from pipeline.site.packing import coded, front_coded
from pipeline.store.query import open_tables
from tests.light_sources import lightly
from tests.plates import twin_games
from tests.plates.node import front_end
from tests.support import CHECKOUT, Mill

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

BUILDS = json.loads(Path(__file__).with_name("vectors.json").read_text("utf-8"))["builds"]
PLAY_FILE = "plates/data.json"
PAIRS = 20_000
SCRIPT = """
import {{ readFileSync }} from "node:fs";
import {{ fold, plateGame }} from {module};
const given = JSON.parse(readFileSync(0));
const game = given.bundle && plateGame(JSON.parse(readFileSync(given.bundle)));
console.log(JSON.stringify({expression}));"""


class Example(NamedTuple):
    mill: Mill
    vectors: dict
    bundle: Path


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


@pytest.fixture(scope="module", params=BUILDS, ids=["en", "fr", "es", "de", "tr", "el"])
def example(request, new_mill):
    """The vectors' words, with made-up ones for the seeded pairs that answer none of the vectors' plates."""
    mill, vectors = new_mill(), request.param
    mill.configure(vectors["config"])
    language = Config.load(Workspace(mill.root)).section(Language)
    fold = language.alphabet.fold
    plates = {fold(plate.strip()) for plate, _, miles, _ in vectors["cases"] if miles}
    syllables = vectors.get("syllables", "ba ñe nü soe ssä lé").split()
    made_up = ["".join(parts) for size in (1, 2, 3, 4) for parts in product(syllables, repeat=size)][::3]
    made_up = [word for word in made_up if not any(holds(plate, fold(word)) for plate in plates)]
    with nullcontext() if language.is_english else lightly():
        mill.build([*vectors["words"].split(), *made_up])
    mill.run("export", "--format", "site", mill.root / "site")
    return Example(mill, vectors, mill.root / "site" / "plates.json")


def test_both_give_what_the_vectors_say(example, module):
    mill, vectors, _ = example
    cases, tables = vectors["cases"], open_tables(mill.root)
    expected = [case[2:] for case in cases]
    assert [solver.check(plate, typed, root=tables)["miles"] for plate, typed, *_ in cases] == [
        miles for miles, _ in expected
    ]
    deck = Deck(tables)
    judged = (deck.judge(solver.plate_of(plate, tables), typed) for plate, typed, *_ in cases)
    assert [[verdict.miles, verdict.code] for verdict in judged] == expected
    expression = (
        "given.cases.map(([plate, typed]) => [game.miles(plate, typed), game.judge(plate, typed).reason])"
    )
    assert in_node(module, expression, bundle=example.bundle, cases=cases) == expected


def test_words_are_spelled_as_they_were_listed(example, module):
    mill, vectors, _ = example
    words, alphabet = vectors["words"].split(), open_tables(mill.root).rules(Language).alphabet
    folded = [*map(alphabet.fold, words)]
    assert in_node(module, "given.folded.map(game.spelling)", bundle=example.bundle, folded=folded) == words


def typed_pairs(words, length, alphabet, count=PAIRS):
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
        yield alphabet.upper(plate), random.choice(changes)(word)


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
            plate,
            typed,
            rules,
            lambda word, plate=plate: known.get((plate, word), 0),
            lambda _: False,
            alphabet,
        ).miles
        for plate, typed in pairs
    ]


def test_both_give_the_same_miles_on_seeded_pairs(example, module):
    tables = open_tables(example.mill.root)
    pairs = [
        *typed_pairs(
            tables.column("SELECT word FROM words"),
            tables.rules(AnswerRules).length,
            tables.rules(Language).alphabet,
        )
    ]
    expected = python_miles(tables, pairs)
    assert len(set(expected)) > 4
    assert 0.1 < expected.count(0) / PAIRS < 0.7
    expression = "given.pairs.map(([plate, typed]) => game.miles(plate, typed))"
    assert in_node(module, expression, bundle=example.bundle, pairs=pairs) == expected


def site_data(example):
    return json.loads((example.bundle.parent / PLAY_FILE).read_bytes())["game"]


def test_both_engines_play_the_scripted_games_alike(example, tmp_path):
    tables = open_tables(example.mill.root)
    odd_texts = [typed for _, typed, *_ in example.vectors["cases"] if typed.isprintable()]
    games = twin_games.scripted_games(tables, odd_texts)
    deck = Deck(tables)
    served = [twin_games.on_the_server(deck, **game) for game in games]
    given = {
        "games": games,
        "play": site_data(example),
        "miles": twin_games.MILES,
        "seconds": twin_games.SECONDS,
    }
    assert front_end(tmp_path, twin_games.IN_THE_SITE, **given) == served
    met = {step[1] for told in served for step in told if isinstance(step[1], str)}
    assert met >= {"answered", "skipped", "timed_out", "already_played", "unknown_word", "out_of_order"}
    assert met >= {reason for *_, reason in example.vectors["cases"] if reason}


def test_the_sites_packed_data_plays_as_the_bundle_does(example, tmp_path):
    full, play = json.loads(example.bundle.read_bytes()), site_data(example)
    script = """import { deckOf } from "./deck.js";
import { plateGame } from "./rules.js";
const plates = given.full.puzzles.filter((row) => row.is_drawable).map((row) => row.puzzle);
const played = (game) => given.full.words.map(([word], place) => [
  game.spelling(word),
  game.draw(() => place / given.full.words.length).puzzle,
  plates.map((plate) => game.miles(plate, word)),
]);
console.log(JSON.stringify([deckOf(given.play), plateGame(given.full)].map(played)));"""
    packed, plain = front_end(tmp_path, script, full=full, play=play)
    assert packed == plain
    assert any(any(miles) for *_, miles in plain)


@pytest.mark.parametrize("kinds", [1, 92, 93, 9000])
def test_packed_columns_read_back(kinds, tmp_path):
    random = Random(kinds)
    numbers = random.sample([*range(kinds)] * 2, 2 * kinds)
    texts = sorted(
        {"ab" * random.randrange(8) + "".join(random.choices("añz", k=number % 7 + 1)) for number in numbers}
    )
    script = """import { codedColumn, frontCodedColumn } from "./packing.js";
const [numbers, texts] = [codedColumn(given.numbers), frontCodedColumn(given.texts)];
const all = (column, length) => Array.from({ length }, (_, place) => column.at(place));
const places = given.sought.map(numbers.placesOf);
console.log(JSON.stringify([all(numbers, given.count), all(texts, texts.length), places]));"""
    sought = [*numbers[:50], -1]
    found = front_end(
        tmp_path, script, numbers=coded(numbers), texts=front_coded(texts), count=len(numbers), sought=sought
    )
    places = [[place for place, number in enumerate(numbers) if number == each] for each in sought]
    assert found == [numbers, texts, places]


def test_fold_takes_own_letters_or_a_bundles_language(module):
    expression = (
        '[fold("Añejó"), fold("Añejó", "ñ"), fold("KIRİ", { letters: "ikrı", capitals: { i: "İ", ı: "I" } })]'
    )
    assert in_node(module, expression) == ["anejo", "añejo", "kıri"]


def test_every_character_folds_to_the_same_letters(module):
    alphabet = Alphabet(A_TO_Z.letters + "äñöü")
    marks = [
        mark
        for mark in map(chr, range(sys.maxunicode))
        if unicodedata.category(mark) not in ("Cn", "Co", "Cs")
    ]
    # Ideographs and syllables are most of Unicode, and have neither case nor accents.
    texts = [
        f"a{mark}" for mark in marks if unicodedata.category(mark) != "Lo" or unicodedata.decomposition(mark)
    ]
    expression = r"given.texts.map((text) => [fold(text, 'äñöü'), /\p{Mn}/u.test(text)])"
    differing = [
        text
        for text, (theirs, is_accent) in zip(texts, in_node(module, expression, texts=texts), strict=True)
        if is_accent == (unicodedata.category(text[1]) == "Mn")  # versions of Unicode differ on a few
        and (ours := alphabet.fold(text)) != theirs
        and any(map(alphabet.is_letters, (ours, theirs)))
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
    mill, vectors, _ = example
    plate, word = vectors["cases"][0][:2]
    assert word in mill.run("plates", "solve", plate).stdout
    assert word in mill.run("plates", "show", plate).stdout
    folded = open_tables(mill.root).rules(Language).alphabet.fold(word)
    assert mill.json("plates", "solve", plate)[0]["word"] == folded
