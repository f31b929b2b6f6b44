"""The long fault run: .venv/bin/python benchmarks/fault_run.py [FAULTS [SEED]]"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from rummy_harness.faults import FaultRun

faults = int(sys.argv[1]) if sys.argv[1:] else 1000
seed = int(sys.argv[2]) if sys.argv[2:] else 1
folder, start = Path(tempfile.mkdtemp(prefix="fault-run-")), time.monotonic()
print(f"The servers' logs and Redis's files are in {folder}.", flush=True)
run = FaultRun(folder, seed, rooms=12)
asyncio.run(run.run(faults))
print(f"{run.faults.total()} faults in {time.monotonic() - start:.0f} s: {dict(run.faults)}")
print(f"Meanwhile: {dict(run.comings_and_goings)}")
print(f"{len(run.games)} games and {run.moves} moves: nothing lost, doubled or stuck.")
