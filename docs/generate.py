"""Rewrite the parts of the docs that follow from the code. A test fails while they are out of date."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pipeline.languages import ENGLISH, GENERIC
from pipeline.registry import built_in_games
from pipeline.runner import graph
from pipeline.stage import Stage

DOCS = Path(__file__).resolve().parent
ENGLISH_GRAPH = graph.Graph(ENGLISH)


def own_stages() -> list[Stage]:
    """Without those of any game that is installed from another package."""
    return [stage for stage in graph.every_stage() if graph.game_of(stage) in (None, *built_in_games())]


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    for cells in (header, ["---"] * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def data_dictionary() -> Iterator[str]:
    stages = sorted(own_stages(), key=lambda stage: (graph.game_of(stage) or "", stage.name != "words"))
    for stage in stages:
        for schema in stage.outputs:
            if not schema.name.startswith("_") and ENGLISH_GRAPH.makers[schema.name] is stage:
                order = ", ".join(
                    f"`{name[1:]}` falling" if name[0] == "-" else f"`{name}`" for name in schema.sort_order
                )
                yield from (f"## `{schema.name}`", "", schema.description, "")
                key = ", ".join(f"`{name}`" for name in schema.key)
                yield from (f"Written by the `{stage.name}` stage. Key: {key}. Sorted by {order}.", "")
                rows = [(f"`{column.name}`", column.type, column.description) for column in schema.columns]
                yield from (*markdown_table(("Column", "Type", "Meaning"), rows), "")


def stage_graph() -> Iterator[str]:
    """English's stages, and then those that other languages have in place of its own."""
    english = [stage for stage in ENGLISH_GRAPH.stages.values() if stage in own_stages()]
    yield from _stages(ENGLISH_GRAPH, english)
    yield from ("", "Every other language has these stages in place of English's own.", "")
    generic = graph.Graph(GENERIC)
    yield from _stages(
        generic, [stage for stage in generic.stages.values() if stage not in ENGLISH_GRAPH.upstream]
    )


def _stages(whole: graph.Graph, stages: list[Stage]) -> Iterator[str]:
    """An edge is left out where a longer way already leads between its ends."""
    yield from ("```mermaid", "flowchart LR")
    for stage in sorted(stages, key=lambda stage: stage.name):
        direct = set(whole.upstream[stage])
        further = whole.with_upstream(earlier for source in direct for earlier in whole.upstream[source])
        yield from sorted(f"    {source.name} --> {stage.name}" for source in direct - further)
    yield from ("```", "")
    rows = [
        (
            f"`{stage.name}`",
            (stage.function.__doc__ or "").splitlines()[0],
            ", ".join(f"`{schema.name}`" for schema in stage.outputs),
        )
        for stage in sorted(stages, key=lambda stage: graph.game_of(stage) or "")
    ]
    yield from markdown_table(("Stage", "Job", "Tables"), rows)


def regenerated(page: str) -> str:
    """The page, with each `<!-- generated: NAME -->` block filled by the function of that name."""

    def filled(block: re.Match[str]) -> str:
        text = "\n".join(globals()[block[1]]()).strip()
        return f"<!-- generated: {block[1]} -->\n{text}\n<!-- end -->"

    return re.sub(r"<!-- generated: (\w+) -->.*?<!-- end -->", filled, page, flags=re.DOTALL)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(regenerated(path.read_text("utf-8")), "utf-8")
