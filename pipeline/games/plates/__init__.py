"""The plate game: find a word that holds a plate's letters in order."""

PAGES = {"plates": ("/", "Plates")}
FIRST_COMMANDS = ("lexmill plates play", "lexmill export --format site site")
COUNTED_TABLES = ("puzzles",)
