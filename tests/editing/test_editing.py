import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from pipeline.base.workspace import Workspace
from pipeline.editing.dictionary import Dictionary
from pipeline.editing.recording import record, saved_edits
from pipeline.languages.english.new_forms import NewForms
from pipeline.sources.edits import Edit
from pipeline.store.query import open_tables


def edits(mill):
    return saved_edits(Workspace(mill.root))


def words(mill):
    return [edit.word for edit in edits(mill)]


def test_edits_are_appended_with_date_and_reason_before_any_build(empty_mill):
    empty_mill.run("words", "add", "Éclair", "eclair", "--reason", "=1+1")
    empty_mill.run("words", "remove", "NULL", "--game", "Wordle", "--reason", "one\ttwo\nthree")
    empty_mill.run("words", "tag", "eclair", "sensitivity=strong", "is_compound=No")
    assert (empty_mill.root / "data/raw/edits.tsv").read_text().splitlines() == [
        "# lexmill edits, format 2",
        "date\taction\tword\tgame\tvalue\treason",
        f"{date.today()}\tadd\teclair\t\t\t'=1+1",
        f"{date.today()}\tremove\tnull\twordle\t\tone two three",
        f"{date.today()}\ttag\teclair\t\tsensitivity=2\t",
        f"{date.today()}\ttag\teclair\t\tcompound=false\t",
    ]


def test_repeating_an_edit_writes_nothing_unless_it_was_undone(empty_mill):
    for action in ("add", "add", "remove", "add"):
        empty_mill.run("words", action, "okapi")
    assert [edit.action for edit in edits(empty_mill)] == ["add", "remove", "add"]


def test_two_commands_at_once_lose_nothing(empty_mill):
    processes = [empty_mill.spawn("words", "add", word) for word in ("okapi", "zebra")]
    for process in processes:
        process.communicate()
    assert sorted(words(empty_mill)) == ["okapi", "zebra"]


def test_many_writers_at_once_lose_nothing(empty_mill):
    added = [first + second for first in "abcd" for second in "efghij"]
    with ThreadPoolExecutor(8) as pool:
        list(
            pool.map(
                lambda word: record(Workspace(empty_mill.root), [Edit("add", word, "")], "", None), added
            )
        )
    assert sorted(words(empty_mill)) == added


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("add", "give the words"),
        ("add okapi ice-cream", "has a hyphen"),
        ("add okapi --game chess", "no game has a list called 'chess'"),
        ("add okapi --game plates", "which the plate game plays from"),
        ("add okapi --reason " + "x" * 1001, "longer than 1,000"),
        ("add --file absent.txt", "cannot read"),
        ("remove", "give the words"),
        ("decline", "give the words"),
        ("tag table", "KEY=VALUE"),
        ("tag topic=sex", "give a word"),
        ("tag table topic=sport", "topic cannot be 'sport'"),
        ("tag table familiarity=1.5", "a share from 0 to 1"),
        ("remove x", "a single letter"),
        ("tag okapi sensitivity=1", "okapi is not in the dictionary"),
        ("tag table colour=red", "is not a tag"),
        ("tag table lemma=", "is not a tag"),
        ("tag table sensitivity=3", "sensitivity cannot be '3'"),
        ("tag table sensitivity=1 sensitivity=2", "two values"),
        ("tag table form=future", "form cannot be"),
        ("tag table form=base lemma=top", "a base form is its own lemma"),
        ("tag swearing lemma=swaer", "swaer is in no list or reference"),
        ("tag table form=past", "no rule finds its lemma"),
        ("tag tabletop compound=tab+top", "does not spell tabletop"),
        ("tag swear lemma=swearing", "swear -> swearing -> swear"),
    ],
)
def test_bad_edit_is_refused_before_anything_is_written(small_dictionary, arguments, message):
    assert message in small_dictionary.refusal("words", *arguments.split())
    assert not (small_dictionary.root / "data/raw/edits.tsv").exists()


def test_cycle_through_edits_that_are_not_built_yet_is_refused(own):
    own.run("words", "add", "zorble", "blorp")
    own.run("words", "tag", "zorble", "lemma=blorp", "form=past")
    assert "blorp -> zorble -> blorp" in own.refusal("words", "tag", "blorp", "lemma=zorble", "form=past")
    assert len(edits(own)) == 4


def test_addition_that_would_close_a_cycle_is_refused(own):
    own.run("words", "tag", "walk", "lemma=walked", "form=past")
    assert "walked -> walk -> walked" in own.refusal("words", "add", "walked")


def test_adding_a_word_offers_its_missing_inflections(own):
    offered = own.json("words", "add", "quiz", "geese", "mouse", "zorble", "occur")["inflections"]
    assert {"quizzes", "quizzed", "quizzing", "mice", "zorbles", "occurring"} <= set(offered)
    assert not {"quized", "geeses", "zorbled", "occurred", "occured"} & set(offered)
    assert words(own) == ["quiz", "geese", "mouse", "zorble", "occur"]
    own.run("words", "add", "zorble", "--inflections")
    assert words(own)[5:] == ["zorbles"]


def test_inflections_are_listed_and_are_those_that_people_use(own):
    done = own.run("words", "add", "hangry", "janky", "unfollow", "mansplain", "--inflections")
    forms = "unfollows unfollowed unfollowing mansplains mansplained mansplaining"
    assert words(own)[4:] == forms.split()
    assert forms in done.stdout


def test_forms_of_words_that_no_list_has(small_dictionary):
    forms = NewForms(Dictionary(open_tables(small_dictionary.root), []))
    forms.supplement.clear()
    expected = {
        "cheugy": "",
        "cottagecore": "",
        "sheep": "",
        "zorble": "zorbles",
        "zorbify": "zorbifies zorbified zorbifying",
        "reblog": "reblogs reblogged reblogging",
        "deplatform": "deplatforms deplatformed deplatforming",
    }
    assert {word: " ".join(forms.of(word)) for word in expected} == expected


def test_usage_is_what_wordfreq_gives():
    from wordfreq import get_frequency_dict

    shares, uses = get_frequency_dict("en"), NewForms(None).uses
    assert all(uses(text) == pytest.approx(shares[text]) for text in list(shares)[::1000])


def test_forms_are_removed_with_their_word_even_before_they_are_built(own):
    own.run("words", "add", "swears")
    done = own.json("words", "remove", "--file", own.write("out.txt", "Swear\nzebra"), "--inflections")
    assert [edit["word"] for edit in done["edits"]] == ["swear", "zebra", "swearing", "swears"]
    assert done["inflections_written"] == ["swearing", "swears"]


@pytest.mark.parametrize(
    ("name", "text", "arguments"),
    [
        ("list.txt", "pool\nzebra", ["topic=drugs"]),
        ("lines.txt", "pool topic=drugs\nzebra, topic=Drugs\n", []),
        ("sheet.csv", "Word;Topic;Note\npool;drugs;x\nzebra;drugs;\ncat;;later", []),
        ("values.tsv", "pool\ttopic=drugs\nzebra\ttopic=drugs", []),
    ],
)
def test_a_file_of_words_is_tagged(empty_mill, name, text, arguments):
    done = empty_mill.json("words", "tag", "--file", empty_mill.write(name, text), *arguments)
    assert [(edit["word"], edit["value"]) for edit in done["edits"]] == [
        ("pool", "topic=drugs"),
        ("zebra", "topic=drugs"),
    ]


def test_topic_and_familiarity_reach_the_build_and_a_decline_does_not(own):
    own.run(
        "words", "tag", "--file", own.write("tags.csv", "word,topic,familiarity\npool,drugs,\napple,,10%")
    )
    own.run("words", "decline", "zebra", "okapi")
    own.run("build", "words")
    query = "SELECT word, topic, is_familiar FROM words WHERE word IN ('apple', 'okapi', 'pool', 'zebra') ORDER BY 1"
    assert own.sql(query) == [("apple", None, False), ("pool", "drugs", True), ("zebra", None, True)]


@pytest.mark.parametrize(
    ("verdict", "declined"), [("proper_noun", ["london", "teh"]), ("Decline", ["london"])]
)
def test_a_review_declines_the_rows_marked_so_or_else_all_that_it_does_not_accept(
    empty_mill, verdict, declined
):
    review = f"word,verdict\nokapi,add\nlondon,{verdict}\nteh,misspelling\na b,invalid\ncat,present\n"
    empty_mill.run("words", "decline", "--file", empty_mill.write("review.csv", review))
    assert words(empty_mill) == declined


def test_edits_are_in_the_language_of_the_config(empty_mill):
    empty_mill.configure('[language]\ncode = "es"')
    done = empty_mill.run("words", "add", "Añejó", "--inflections", "--json")
    assert [edit["word"] for edit in json.loads(done.stdout)["edits"]] == ["añejo"]
    assert "Spanish forms come from a build" in done.stderr
    assert "\tañejó\t" in (empty_mill.root / "data/raw/edits.tsv").read_text("utf-8")


def test_removing_a_word_names_the_forms_that_stay(own):
    assert own.json("words", "remove", "swear")["inflections"] == ["swearing"]


@pytest.mark.parametrize(
    ("name", "text", "added"),
    [
        ("list.txt", "verdict\nadd\nword\n", ["add", "verdict", "word"]),
        ("list.json", '["okapi", "add"]', ["add", "okapi"]),
        ("review.csv", "Verdict;Word\nAdd;okapi\n;zebra\nmisspelling;teh\ninvalid;a b\n", ["okapi"]),
        ("review.csv", "word,verdict\nokapi,\nzebra,\n", []),
    ],
)
def test_file_adds_its_words_or_only_the_accepted_ones(empty_mill, name, text, added):
    empty_mill.run("words", "add", "--file", empty_mill.write(name, text))
    assert words(empty_mill) == added


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("list.txt", "okapi\nParis\n", "line 2: 'Paris' is capitalised"),
        ("review.csv", "word,verdict\nokapi,add\nzebra,ad\n", "line 3: 'ad' is not a verdict"),
        ("review.csv", "word,verdict\nokapi,add\nice-cream,add\n", "line 3: 'ice-cream' cannot be a word"),
    ],
)
def test_one_bad_row_refuses_the_whole_file(empty_mill, name, text, message):
    assert message in empty_mill.refusal("words", "add", "--file", empty_mill.write(name, text))
    assert words(empty_mill) == []


@pytest.mark.parametrize("command", [("add",), ("remove",), ("decline",), ("tag", "topic=none")])
def test_a_file_that_does_not_show_its_words_is_read_by_column(empty_mill, command):
    arguments = ("words", *command, "--file", empty_mill.write("pairs.txt", "yak\tyack\ngnu\tgnou"))
    assert "--column" in empty_mill.refusal(*arguments)
    assert [edit["word"] for edit in empty_mill.json(*arguments, "--column", 1)["edits"]] == ["gnu", "yak"]


def test_a_review_with_a_retyped_header_is_not_taken_for_a_list(empty_mill):
    review = empty_mill.write("review.csv", "word,Verdict (edit me)\nyeet,add\nteh,misspelling\nzorb,add\n")
    assert "header `verdict`" in empty_mill.refusal("words", "add", "--file", review)
