"""The plate game: find a word that holds a plate's letters in order."""

PAGES = {"plates": ("/", "Plates")}
COUNTED_TABLES = ("puzzles",)
