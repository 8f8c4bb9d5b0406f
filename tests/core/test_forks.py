"""Work in forks gives the results, messages and errors that it would give in this process."""

import os
import signal
from functools import partial

import pytest

from pipeline.base.errors import LexmillError
from pipeline.base.forks import in_parallel
from pipeline.console import note


@pytest.mark.parametrize("jobs", [1, 2, 3, 9])
def test_results_keep_their_order_and_use_no_more_than_the_jobs(jobs):
    results = in_parallel([partial(lambda n: (n, os.getpid()), n) for n in range(7)], jobs)
    assert [n for n, _ in results] == list(range(7))
    assert len({process for _, process in results}) == min(jobs, 7)


def test_messages_and_refusals_come_back(capsys):
    def refuse():
        note("reading")
        raise LexmillError("line 3 is wrong")

    with pytest.raises(LexmillError, match="line 3"):
        in_parallel([int, refuse], 2)
    assert capsys.readouterr().err == "reading\n"


def test_a_killed_worker_gets_a_message():
    with pytest.raises(LexmillError, match="--jobs"):
        in_parallel([int, lambda: os.kill(os.getpid(), signal.SIGKILL)], 2)


def test_a_stage_that_fails_beside_others_publishes_nothing(own):
    before = own.current.resolve()
    own.write("data/raw/edits.tsv", "action\tword\nmend\tcat\n")
    assert "edits.tsv" in own.refusal("build", "puzzles", "--force", "--jobs", 4)
    assert own.current.resolve() == before
    assert not list(own.current.parent.glob("builds/.*"))
