"""Whether a word may offend: 0 no, 1 mildly, 2 strongly. It never follows from letters alone."""

from collections.abc import Callable, Sequence

from pipeline.languages.english.affixes import SHORTEST_ROOT, Root, is_plain
from pipeline.languages.english.evidence import Evidence

Verdict = tuple[int, str]  # the level, and why
CLEAN: Verdict = 0, "no list has it or its roots"
USAGE_LEVELS = {"obscenity": 2, "slur": 2, "disparagement": 1}
SAME_IDEA = frozenset(
    ["-ion", "-ation", "-or", "-ive", "-ity", "-ery", "-ry", "-dom", "-ous", "-ic", "-al", "un-", "non-"]
)


def listed(word: str, evidence: Evidence) -> Verdict | None:
    if word in evidence.sensitivity:
        return evidence.sensitivity[word], "the bundled list gives its level"
    if usage := evidence.usage.get(word):
        return USAGE_LEVELS[usage], f"WordNet labels its first sense as {usage}"
    return None


def from_root(roots: Sequence[Root], level_of: Callable[[str], int], evidence: Evidence) -> Verdict | None:
    root = telling_root(roots, level_of, evidence)
    return (level_of(root), f"it is made from {root}") if root else None


def telling_root(roots: Sequence[Root], mark_of: Callable[[str], object], evidence: Evidence) -> str | None:
    """The marked root that a word follows, unless a commoner root explains it: spicy is from spice."""
    for root, affix in roots:
        if mark_of(root) and _keeps_meaning(root, affix, evidence):
            zipf = evidence.zipf.get(root, 0)
            if not any(evidence.zipf.get(rival, 0) > zipf and not mark_of(rival) for rival, _ in roots):
                return root
    return None


def _keeps_meaning(root: str, affix: str, evidence: Evidence) -> bool:
    """Short roots turn up by chance (ass + ist, co + arse), and so do irregular forms (shat + er)."""
    if root in evidence.taints:
        return True
    is_telling = affix in SAME_IDEA or (is_plain(affix) and affix[0] == "-")
    return is_telling and len(root) > SHORTEST_ROOT and root not in evidence.irregular_of


def from_parts(
    cut: Sequence[str], is_compound: bool, level_of: Callable[[str], int], evidence: Evidence
) -> Verdict | None:
    """A part with no innocent reading taints a compound. A strong one does so even if the cut is in doubt."""
    for part in cut:
        if part.startswith(evidence.taints) and (level := level_of(part)) >= (1 if is_compound else 2):
            return max(level, *map(level_of, cut)), f"one of its parts is {part}"
    return None
