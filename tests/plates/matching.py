"""The search for answers, run on a plain list of words."""

from pipeline.games.plates.answers.search import SLICE_ROWS, Search


def find_matches(words, length, alphabet, most_rows=SLICE_ROWS):
    search = Search(words, length, alphabet)
    return map(search.matches, search.slices(most_rows))
