"""The plate game: find a word that holds three letters in order."""

PAGES = {"plates": ("/", "Plates")}
COUNTED_TABLES = ("puzzles",)
