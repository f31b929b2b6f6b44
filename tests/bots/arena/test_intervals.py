from random import Random

import pytest

from rummy_bots.arena.intervals import interval_of_mean, interval_of_share


def test_with_runs_of_one_it_is_agresti_and_coulls():
    wins = [True] * 81 + [False] * 182
    assert interval_of_share(wins, 1) == pytest.approx((0.2552, 0.3663), abs=1e-4)


def test_a_game_played_twice_counts_once():
    assert interval_of_mean([3, 3, 8, 8, 1, 1], 2) == interval_of_mean([3, 8, 1], 1)


@pytest.mark.parametrize("games", [1, 2, 3, 9])
def test_a_few_wins_prove_little(games):
    low, high = interval_of_share([True] * games, 2)
    assert low < 0.5 < high == 1


@pytest.mark.parametrize(("share", "run"), [(0.5, 2), (0.25, 4), (0.95, 2)])
@pytest.mark.parametrize("alike", [0, 0.5, 1], ids=["unrelated", "related", "identical"])
def test_it_holds_the_truth_19_times_in_20(share, run, alike):
    random = Random(1)

    def a_run():
        first = random.random() < share
        return [first if random.random() < alike else random.random() < share for _ in range(run)]

    intervals = [
        interval_of_share([won for _ in range(60) for won in a_run()], run) for _ in range(400)
    ]
    assert sum(low <= share <= high for low, high in intervals) >= 370
