"""How a puzzle came by its difficulty, in words."""

from pipeline.console import counted
from pipeline.games.plates.config import TIER_COUNT, TierRules
from pipeline.games.plates.learning.story import fit_story
from pipeline.languages import Language
from pipeline.store.query import Row, Tables


def difficulty_story(row: Row, fitted: Row | None, tables: Tables) -> list[str]:
    plate, rules = row["puzzle"], tables.rules(TierRules)
    fold = tables.rules(Language).alphabet.fold
    is_pinned = fold(plate) in map(fold, rules.pinned)
    place = f"{'but the config pins it to' if is_pinned else 'which falls in'} tier"
    blend, blend_tier = (
        (fitted["blend_difficulty"], fitted["blend_tier"]) if fitted else (row["difficulty"], row["tier"])
    )
    story = [
        f"{plate} has {counted(row['answer_count'], 'answer')}, {row['familiar_count']:,} of them familiar.",
        f"Together they are used more often than the answers of {row['frequency_rank']:.0%} of puzzles.",
        "In the answers that come to mind, its letters stand later or further apart than for "
        f"{row['position_rank']:.0%} of puzzles.",
        f"Weighing position {rules.position_weight:.0%} and rarity {1 - rules.position_weight:.0%} gives a "
        f"difficulty of {blend:.2f} out of 1, {place} {blend_tier} of {TIER_COUNT}.",
    ]
    if fitted:
        story += [fit_story(fitted), f"So its difficulty is {row['difficulty']:.2f}, {place} {row['tier']}."]
    if not row["is_drawable"]:
        story.append("It is never drawn: it is blocked, or has too few answers that are familiar and clean.")
    return story
