"""How every solver says that it holds back a sensitive word."""

from pipeline.console import counted, note


def note_held_back(count: int, noun: str = "word", *, including: str | None = None) -> None:
    """`including` names the one that would have come first, such as "the best", if that is among them."""
    if count:
        which = f", {including} {'among them' if count > 1 else 'of all'}" if including else ""
        note(
            f"Held back: {counted(count, f'sensitive {noun}')}{which}. "
            f"Add --show-sensitive to see {'them' if count > 1 else 'it'}."
        )
