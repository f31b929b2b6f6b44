"""The long fault run: .venv/bin/python benchmarks/fault_run.py [FAULTS [SEED]] [--cluster]"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from rummy_harness.faults.cluster import ClusterFaultRun
from rummy_harness.faults.run import FaultRun

parser = argparse.ArgumentParser()
parser.add_argument("faults", type=int, nargs="?", default=1000)
parser.add_argument("seed", type=int, nargs="?", default=1)
parser.add_argument("--cluster", action="store_true", help="three primaries, each with a replica")
wanted = parser.parse_args()
folder, start = Path(tempfile.mkdtemp(prefix="fault-run-")), time.monotonic()
print(f"The servers' logs and Redis's files are in {folder}.", flush=True)
run = (ClusterFaultRun if wanted.cluster else FaultRun)(folder, wanted.seed, rooms=12)
asyncio.run(run.run(wanted.faults))
print(f"{run.faults.total()} faults in {time.monotonic() - start:.0f} s: {dict(run.faults)}")
print(f"Meanwhile: {dict(run.comings_and_goings)}")
print(f"{len(run.games)} games and {run.moves} moves: nothing lost, doubled or stuck.")
