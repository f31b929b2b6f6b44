"""How the expert weighs the policy's impressions against its playouts."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from rummy_bots.levels import expert
from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.playouts import Playouts
from rummy_bots.search.ways_to_play import Line
from rummy_engine.events import Discarded
from rummy_engine.views import player_view
from rummy_harness.games.positions import discard, lay, playing

VIEW = player_view(playing("2C 3D 4H"), 0, ())
LINES = [Line((), VIEW, discard(card), -rank) for rank, card in enumerate(["2C", "3D", "4H"])]


def test_of_lines_as_good_as_each_other_it_takes_the_one_that_moves_the_hand_on(monkeypatch):
    view = player_view(playing("7H 2D 9S KC", melds=["4H 5H 6H"]), 0, (Discarded(1, "2C"),))
    lines = [replace(line, impression=0) for line in reversed(candidate_lines(view))]
    monkeypatch.setattr(
        Playouts, "results", lambda _, lines, deals: np.ones((2, deals, len(lines)))
    )
    assert lines[0].plays == ()
    assert expert.race(view, lines, Random(1)).plays == (lay("7H"),)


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
