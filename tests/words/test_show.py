def test_it_says_which_games_accept_a_word(own):
    own.run("words", "add", "xysti", "--game", "wordle-guesses")
    own.run("words", "remove", "table", "--game", "twist")
    for stage in ("wordle_words", "twist_words"):
        own.run("build", stage)
    games = {word: own.json("words", "show", word)["games"] for word in ("apple", "table", "bicarbonate")}
    assert games == {
        "apple": ["plates", "twist", "wordle"],
        "table": ["plates", "wordle"],
        "bicarbonate": ["plates"],
    }
    assert "These games accept it: wordle" in own.run("words", "show", "xysti", status=1).stderr


def test_a_form_is_defined_as_its_lemma_in_its_part_of_speech(small_dictionary):
    [verb] = small_dictionary.column(
        "SELECT definition FROM _glosses WHERE word = 'swear' AND part_of_speech = 'verb'"
    )
    row = small_dictionary.json("words", "show", "swearing")
    assert (row["form"], row["definition"]) == ("present_participle", verb)
