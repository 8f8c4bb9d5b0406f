"""The day's word."""

from pipeline.calendar import Daily

TIERS = 7  # of equal size, so that each weekday can have its own

# Any allowed guess may be scheduled by hand, and takes the tier of the drawable words that are as hard.
DAILY = Daily(
    game="wordle",
    noun="word",
    table="wordle_words",
    puzzles=f"""SELECT word AS puzzle, is_drawable, 1 AS draw_weight,
            1 + {TIERS} * greatest(count_if(is_drawable) OVER easier - 1, 0)::BIGINT
                // greatest(count_if(is_drawable) OVER (), 1)::BIGINT AS tier
        FROM wordle_words WINDOW easier AS (ORDER BY difficulty, md5(word))""",
    for_more="A daily word is a hintable base form that most players know, and not a name. Add such answers, or "
    "say that players know yours with `lexmill words tag WORD familiarity=1`",
)
