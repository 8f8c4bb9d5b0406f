"""Commands that between them print every JSON key. They run in order, on the words of tests/core/surface.py."""

BOARD = "15/15/15/15/15/15/15/7QUIET3/15/15/15/15/15/15/15 AEINRST/ 0/0 0"
ENDGAME = (
    "15/15/15/15/15/15/AAAAAAAABBCCDDD/DEEEEEEEEEEFFGG/GHHIIIIIIIIJKLL/LLMMNNNNNOOOOOO/OOPPQRRRRRSSSTT/"
    "TTTUUUUVVWWXYYZ/ab13/15/15 AEINRST/E 0/0 0"
)
FILES = {"game.gcg": "#player1 ann Ann\n#player2 bo Bo\n>ann: EIQTUXY 8H QUIET +30 30\n"}
SAMPLES = [
    ("scrabble moves", BOARD),
    ("scrabble replies", BOARD),
    ("scrabble infer", BOARD, "L4 VAUL(T)"),
    ("scrabble advise", BOARD, "--playouts", "1"),
    ("scrabble endgame", ENDGAME),
    ("scrabble review", "game.gcg"),
    ("scrabble replay", "game.gcg"),
    ("scrabble selfplay", "--strategy", "equity", "--strategy", "score", "--games", "2"),
    ("scrabble selfplay", "--learn", "leaves.tsv", "--games", "2"),
]
KEYED_BY_DATA = {"totals", "tiles", "players"}
