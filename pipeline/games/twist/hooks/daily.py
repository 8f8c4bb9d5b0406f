"""The day's rack."""

from pipeline.base.letters import alphagram
from pipeline.calendar import Daily
from pipeline.games.twist.rules import IS_REQUIRED
from pipeline.lexicon.names import IS_MOSTLY_A_NAME

DAILY = Daily(
    game="twist",
    noun="rack",
    table="twist_racks",
    # A rack that is not fair has no level, and counts as the hardest.
    puzzles=f"""SELECT rack AS puzzle, coalesce(level, max(level) OVER (), 1) AS tier, 1 AS draw_weight,
        is_fair AND rack IN (
            SELECT alphagram FROM twist_words ANTI JOIN (FROM words WHERE {IS_MOSTLY_A_NAME}) USING (word)
            WHERE form = 'base' AND {IS_REQUIRED}
        ) AS is_drawable
        FROM twist_racks""",
    for_more="Add words, or lower twist.min_familiar_words",
    written=lambda letters, _: alphagram(letters),
)
