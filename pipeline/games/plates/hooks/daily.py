"""The day's plate."""

from pipeline.calendar import Daily

DAILY = Daily(
    game="plates",
    noun="plate",
    table="puzzles",
    puzzles="SELECT puzzle, tier, draw_weight, is_drawable FROM puzzles JOIN tiers USING (tier)",
    for_more="Add words, or lower plates.min_familiar_answers",
    written=lambda letters, alphabet: alphabet.upper(letters),
    file_name="calendar.tsv",
    salt="",  # any other would move the days that makers have not scheduled
)
