"""The word graph: a trie whose equal branches are shared."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

Edge = tuple[int, int, bool]  # letter, target, whether a word ends here


def word_graph(words: Sequence[str]) -> list[tuple[int, int, int, bool]]:
    """Rows of (node, letter, target, is_word) for sorted words. A node is numbered after its targets.

    >>> word_graph(["ab", "cb"])
    [(1, 2, 0, True), (2, 1, 1, False), (2, 3, 1, False)]
    """
    nodes: dict[tuple[Edge, ...], int] = {(): 0}

    def node_after(prefixed: Sequence[str], depth: int) -> int:
        edges = []
        for letter, group in groupby(prefixed, itemgetter(depth)):
            branch = list(group)
            is_word = len(branch[0]) == depth + 1
            edges.append((ord(letter) - ord("a") + 1, node_after(branch[is_word:], depth + 1), is_word))
        return nodes.setdefault(tuple(edges), len(nodes))

    node_after(words, 0)
    return [(node, *edge) for edges, node in nodes.items() for edge in edges]
