"""Running the stages that are due, as many at once as there are cores for."""

from collections.abc import Collection
from functools import cache, partial
from graphlib import TopologicalSorter
from inspect import isgeneratorfunction

from pipeline.base.forks import CAN_FORK, Fork, first_done
from pipeline.console import progress
from pipeline.runner.draft import Draft, Written
from pipeline.runner.execute import Task
from pipeline.runner.graph import Graph
from pipeline.stage import Request, Stage


def bring_up_to_date(draft: Draft, wanted: Collection[Stage]) -> None:
    """A stage that has the machine to itself runs in this process, and any other in a fork."""
    jobs, graph = draft.request.jobs, draft.graph
    order = TopologicalSorter(
        {stage: graph.upstream[stage] for stage in graph.stages.values() if stage in wanted}
    )
    order.prepare()
    due: list[Task] = []
    running: dict[Fork[Written], tuple[Task, int]] = {}
    try:
        while order.is_active():
            while ready := order.get_ready():
                for stage in ready:
                    if task := draft.task_for(stage):
                        due.append(task)
                    else:
                        order.done(stage)
            free = jobs - sum(cores for _, cores in running.values())
            if due and free:
                due.remove(task := max(due, key=lambda task: _urgency(graph, task.stage)))
                cores = min(free, _cores_wanted(graph, task.stage, jobs)) if running or due else jobs
                if CAN_FORK and (running or (due and cores < jobs)):
                    running[Fork(partial(draft.run, task, cores))] = task, cores
                    continue
                with progress(task.stage.name):
                    written = draft.run(task, cores)
            elif running:
                with progress(", ".join(task.stage.name for task, _ in running.values())):
                    fork = first_done(running)
                (task, _), written = running.pop(fork), fork.result()
            else:
                break
            draft.accept(task, written)
            order.done(task.stage)
    finally:
        for fork in running:
            fork.close()


def _cores_wanted(graph: Graph, stage: Stage, jobs: int) -> int:
    """A stage shares out its work by yielding pieces, or by taking the Request."""
    takes_request = any(kind is Request for _, kind in graph.inputs(stage.function))
    return jobs if takes_request or isgeneratorfunction(stage.function) else 1


@cache
def _urgency(graph: Graph, stage: Stage) -> tuple[int, bool]:
    """The longest chain of stages that waits for it, then whether it needs compiling, which is slow."""
    later = [_urgency(graph, other)[0] for other, needs in graph.upstream.items() if stage in needs]
    return 1 + max(later, default=0), stage.extra is not None
