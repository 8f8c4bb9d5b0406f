"""Text Twist: make every word that a rack of letters holds."""

WORD_LISTS = ("twist",)
FIRST_COMMANDS = ("lexmill twist deal",)
