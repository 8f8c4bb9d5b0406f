"""Small word banks."""

from random import Random

from hypothesis import strategies as st

from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.games.wordle.bank import Bank, Position
from pipeline.games.wordle.rules import Board

FIVE = Board(5, A_TO_Z)
# The last has 64 letters, the most, and none of a to z.
ALPHABETS = [
    A_TO_Z,
    Alphabet(A_TO_Z.letters + "äöü"),
    Alphabet("".join(map(chr, range(0x430, 0x460))) + "ѡѣѥѧѩѫѭѯѱѳѵѷѹѻѽѿ"),
]
BOARDS = [Board(length, alphabet) for length in (4, 5, 6, 7) for alphabet in ALPHABETS]

# Few letters, so that they repeat.
WORDS = st.text("abez", min_size=5, max_size=5)

TRAP = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
ANSWERS = [*TRAP, "crane", "hence", "sheep", "shelf", "slate", "steel", "tiger", "total", "whore"]
OTHER_GUESSES = ["blimp", "chomp", "eerie", "fuzzy", "natch", "salet", "steep"]
# A dictionary with no list of answers: everyday words, regular forms, rare words and a sensitive one.
DICTIONARY = """about bound catch crane found hatch hound latch match mound patch pound round sheep slate sound
    steel watch wound whore cats books cooks looks asked xysti blimp chomp whomp book cook look ask"""


def start(answers, others=(), is_hard=False, board=FIVE):
    words = sorted({*answers, *others})
    bank = Bank(words, [word in answers for word in words], board)
    return Position(bank, bank.answers, is_hard)


def lookalikes(seed, count, letters="abcdefg", length=5):
    """Words that differ from another in a letter or two, which makes them hard to tell apart."""
    random = Random(seed)
    words = ["".join(random.choices(letters, k=length))]
    while len(words) < count:
        word = list(random.choice(words))
        for place in random.choices(
            range(length), [8, *[1] * (length - 2), 3], k=random.choice([1, 1, 2, 4])
        ):
            word[place] = random.choice(letters)
        if "".join(word) not in words:
            words.append("".join(word))
    return words


def build(mill, answers=ANSWERS, others=OTHER_GUESSES, target="wordle"):
    lists = {"wordle-answers": answers, "wordle-guesses": others}
    options = [
        f"--words={name}={mill.write(f'{name}.txt', chr(10).join(words))}" for name, words in lists.items()
    ]
    return mill.run("build", target, "--words", mill.write("main.txt", "about"), *options)
