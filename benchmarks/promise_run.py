"""The promises' machine at length: .venv/bin/python benchmarks/promise_run.py [EXAMPLES [SEED]]"""

import argparse
import time

import hypothesis
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from rummy_harness.promises.machine import PromiseMachine
from rummy_harness.promises.model import MEETINGS

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("examples", type=int, nargs="?", default=1000)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--shrink", action="store_true", help="spend minutes on a shorter failure")
    wanted = parser.parse_args()
    run = settings(
        max_examples=wanted.examples,
        stateful_step_count=20,
        phases=[Phase.generate, *[Phase.shrink] * wanted.shrink],
        deadline=None,
        database=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    start = time.monotonic()
    try:
        machine = hypothesis.seed(wanted.seed)(lambda: PromiseMachine())
        run_state_machine_as_test(machine, settings=run)
    finally:
        for meeting, count in MEETINGS.most_common():
            print(f"{count:7} {meeting}")
    print(f"Every promise was kept, in {time.monotonic() - start:.0f} s.")
