"""The promises' state machine, briefly. `benchmarks/promise_run.py` runs it at length."""

from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from rummy_harness.promises.machine import PromiseMachine
from rummy_harness.promises.model import MEETINGS


def test_the_promises_are_kept_where_features_meet():
    few = settings(max_examples=14, stateful_step_count=20, phases=[Phase.generate])
    run_state_machine_as_test(PromiseMachine, settings=few)
    # Or a step that had come to do nothing would go unnoticed.
    assert MEETINGS.keys() >= {
        "a bot plays a slow turn",
        "a claim on a list",
        "a merge of two players",
        "a notice of a wait for turn",
        "a restore from before a deal",
        "a result of a seat that changed hands",
        "a takeover",
        "an ended token tried",
        "days in a paused turn",
    }
