"""The day's word."""

from pipeline.calendar import Daily
from pipeline.lexicon.names import IS_MOSTLY_A_NAME

TIERS = 3
SHORTEST = 5  # a shorter word has so many lookalikes that luck decides the round

DAILY = Daily(
    game="hangman",
    noun="word",
    table="hangman_words",
    # The tiers go by the strikes that the three solvers spend. Of equals, a rarer word is harder.
    puzzles=f"""SELECT word AS puzzle, 1 AS draw_weight,
        coalesce(form = 'base' AND is_familiar AND is_hintable AND NOT {IS_MOSTLY_A_NAME}
            AND is_playable AND length >= {SHORTEST}, false) AS is_drawable,
        ntile({TIERS}) OVER (
            PARTITION BY is_drawable
            ORDER BY frequency_strikes + common_strikes + search_strikes NULLS FIRST, frequency DESC, word
        ) AS tier
        FROM hangman_words""",
    for_more=f"Add familiar words of {SHORTEST} letters or more, within hangman.max_length",
)
