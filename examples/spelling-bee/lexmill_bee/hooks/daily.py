"""The day's puzzle: its centre letter, then the other six, sorted."""

from pipeline.calendar import Daily
from pipeline.lexicon.names import IS_MOSTLY_A_NAME

DAILY = Daily(
    game="bee",
    noun="puzzle",
    table="bee_puzzles",
    puzzles=f"""SELECT centre || replace(letters, centre, '') AS puzzle, 1 AS draw_weight,
        ntile(3) OVER (ORDER BY common_words, letters, centre) AS tier,
        pangram NOT IN (SELECT word FROM words WHERE form != 'base' OR {IS_MOSTLY_A_NAME}) AS is_drawable
        FROM bee_puzzles""",
    for_more="Add words, or lower bee.min_common_words",
    written=lambda letters, _: letters[0] + "".join(sorted(letters[1:])),
)
