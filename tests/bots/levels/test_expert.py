"""How the expert weighs the policy's impressions against its playouts."""

from random import Random

import numpy as np
import pytest

from rummy_bots.levels import expert
from rummy_bots.search.playouts import Playouts
from rummy_bots.search.ways_to_play import Line
from rummy_engine.views import player_view
from rummy_harness.games.positions import discard, playing

VIEW = player_view(playing("2C 3D 4H"), 0, ())
LINES = [Line((), VIEW, discard(card), -rank) for rank, card in enumerate(["2C", "3D", "4H"])]


@pytest.mark.parametrize(
    ("points", "outcomes", "luck", "winner"),
    [
        ((0, 0, 9), (0, 0, 9), 0, "4H"),
        ((5, 5, 5), (0, 90, 0), 0, "3D"),
        ((5, 5, 5), (0.1, 0.1, 0.1), 0, "2C"),
        ((0, 1, 0), (0, 1, 0), 5000, "2C"),
    ],
    ids=["sure points", "winning the game", "a tie", "playouts that are all luck"],
)
def test_the_race_goes_to(monkeypatch, points, outcomes, luck, winner):
    noise = np.random.default_rng(1)

    def results(self, lines, samples):
        means = np.array([points, outcomes])[:, None, [LINES.index(line) for line in lines]]
        return means + noise.normal(0, luck, (samples, len(lines)))

    monkeypatch.setattr(Playouts, "results", results)
    assert expert.race(VIEW, LINES, Random(1)).last == discard(winner)
