import pytest
from playwright.sync_api import expect

from tests.browser import (
    PHONES,
    assert_focus_is_on_a_control,
    assert_plain_words,
    assert_usable,
    double_click,
    enter,
    press,
    says,
    serving,
)
from tests.wordle import plain

OUND = "/wordle?turns=zound:02222"
LOST = "/wordle?turns=" + ",".join(f"{first}ound:02222" for first in "bfhmpr")


@pytest.fixture(scope="module")
def address(unlisted):
    with serving(unlisted) as address:
        yield address


def has_rows(page, count):
    expect(page.locator("#grid button")).to_have_count(5 * count)


def test_a_game_by_keyboard_ends_with_its_grades(visit):
    page = visit("/wordle")
    says(page, "#summary", "possible answers remain")
    enter(page, "#guess", "cranes")
    says(page, "#problem", "needs 5 letters")
    enter(page, "#guess", "Grané")
    says(page, "#unknown", "does not know GRANE")
    for letter in "RANE":
        press(page, f"[aria-label='{letter}, absent']")
        page.keyboard.press("Enter")
    press(page, "#suggest")
    says(page, "#summary", "1 possible answer remains: crane")
    press(page, "#suggestions button")
    page.get_by_label("C, absent").dblclick()
    press(page, "#suggest")
    says(page, "#summary", "Solved on guess 2")
    expect(page.locator("#grades tr")).to_have_count(2)
    expect(page.locator("#guess")).to_be_disabled()


def test_hard_mode_follows_the_address(visit):
    page = visit(OUND)
    says(page, "#suggestions", "WHOMP")
    page.check("#hard")
    page.reload()
    expect(page.locator("#hard")).to_be_checked()
    says(page, "#suggestions", "FOUND")
    assert "whomp" not in page.inner_text("#suggestions").lower()
    page.evaluate("history.back()")
    says(page, "#suggestions", "WHOMP")
    expect(page.locator("#hard")).not_to_be_checked()


def test_an_uncoloured_row_comes_back_uncoloured(visit):
    page = visit("/wordle")
    page.click("#suggestions button")
    has_rows(page, 1)
    assert_focus_is_on_a_control(page)
    page.reload()
    says(page, "#summary", "Set the colours")
    expect(page.locator("#grid .unchecked")).to_have_count(1)
    expect(page.locator("#suggestions li")).to_have_count(0)


def test_a_double_click_acts_once(visit):
    page = visit(OUND + ",qqqqq:00000,vvvvv:00000&unchecked=1")
    double_click(page, "#suggest", lambda: says(page, "#summary", "remain"))
    has_rows(page, 3)
    double_click(page, "#undo", lambda: has_rows(page, 2))
    says(page, "#summary", "remain")
    has_rows(page, 2)
    double_click(page, "#suggestions button", lambda: has_rows(page, 3))
    assert page.url.count("%3A") == 3


def test_a_refusal_leaves_no_advice_and_speaks_plainly(visit):
    page = visit(OUND + ",qqqqd:00002")
    says(page, "#possible", "%")
    page.get_by_label("D, in place").last.click()
    expect(page.locator("#chances")).to_be_hidden()
    page.click("#suggest")
    says(page, "#problem", "The colours of zound contradict the colours of qqqqd")
    expect(page.locator("#suggestions li")).to_have_count(0)
    expect(page.locator("#summary")).to_be_empty()
    assert_plain_words(page)
    for query, where, text in (
        ("turns=crane:02222", "#summary", "No word that Lexmill knows"),
        ("turns=crane:9&strategy=luck", "#problem", "a new one has begun"),
    ):
        page.goto(f"/wordle?{query}")
        says(page, where, text)
        assert_plain_words(page)


def test_a_control_shows_a_word_that_is_held_back(visit):
    page = visit("/wordle?turns=shore:02222")
    says(page, "#summary", "held back")
    assert "whore" not in page.inner_text("main").lower()
    page.check("#sensitive")
    says(page, "#suggestions", "WHORE")


def test_a_lost_game_is_graded_once_its_answer_is_given(visit):
    page = visit(LOST)
    says(page, "#summary", "All 6 guesses are spent")
    enter(page, "#answer", "crane")
    says(page, "#problem", "would not earn those colours")
    enter(page, "#answer", "wound")
    expect(page.locator("#grades tr")).to_have_count(6)


def test_the_page_fits_a_phone(visit):
    page = visit(LOST + "&answer=wound")
    expect(page.locator("#grades tr")).to_have_count(6)
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        assert_usable(page)
        assert page.eval_on_selector("#grading", "box => box.scrollWidth <= box.clientWidth")


def test_a_reason_counts_the_words_that_are_left_once_it_is_played(visit):
    page = visit("/wordle?turns=fizzy:00000&strategy=entropy")
    says(page, "#suggestions", "leaves at most")
    reason, word = (page.inner_text(f"#suggestions {part}") for part in ("small", "b"))
    possible = page.request.get("/api/wordle/suggest?turns=fizzy:00000").json()["possible"]
    colours, left = max(
        plain.groups(word.lower(), [row["word"] for row in possible]).items(), key=lambda pair: len(pair[1])
    )
    assert f"leaves at most {len(left)}," in reason
    page.goto(f"/wordle?turns=fizzy:00000,{word}:{colours}&strategy=entropy")
    says(page, "#summary", f"{len(left)} possible answers remain")
