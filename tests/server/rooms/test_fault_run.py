import pytest

from rummy_harness.faults.run import FaultRun


@pytest.mark.usefixtures("redis")
async def test_nothing_is_lost_doubled_or_stuck(tmp_path):
    (folder := tmp_path / "run").mkdir()
    run = FaultRun(folder, seed=1, rooms=5)
    await run.run(faults=16)
    assert (len(run.faults), run.faults.total()) == (9, 16)
    assert len(run.games) >= 5
    assert {"leaves", "claims"} <= run.comings_and_goings.keys()
