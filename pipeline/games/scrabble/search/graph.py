"""The word graph: a trie whose equal branches are shared."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from string import ascii_lowercase

Edge = tuple[int, int, bool]  # letter, target, whether a word ends here
_NUMBERS = {letter: number for number, letter in enumerate(ascii_lowercase, 1)}


def word_graph(words: Sequence[str]) -> list[tuple[int, int, int, bool]]:
    """Rows of (node, letter, target, is_word) for sorted words. A node is numbered after its targets.

    >>> word_graph(["ab", "cb"])
    [(1, 2, 0, True), (2, 1, 1, False), (2, 3, 1, False)]
    """
    nodes: dict[tuple[Edge, ...], int] = {(): 0}

    @cache
    def node_spelling(ending: str) -> int:
        """Most branches hold one word, and the same endings come again and again."""
        if not ending:
            return 0
        edge = _NUMBERS[ending[0]], node_spelling(ending[1:]), len(ending) == 1
        return nodes.setdefault((edge,), len(nodes))

    def node_after(prefixed: Sequence[str], depth: int) -> int:
        edges = []
        for letter, group in groupby(prefixed, itemgetter(depth)):
            branch = list(group)
            is_word = len(branch[0]) == depth + 1
            longer = branch[is_word:]
            target = (
                node_after(longer, depth + 1) if len(longer) > 1 else node_spelling(branch[-1][depth + 1 :])
            )
            edges.append((_NUMBERS[letter], target, is_word))
        return nodes.setdefault(tuple(edges), len(nodes))

    node_after(words, 0)
    return [(node, *edge) for edges, node in nodes.items() for edge in edges]
