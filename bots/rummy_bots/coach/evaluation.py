"""The one judgement behind hints and reviews: the expert's, with more care."""

from collections.abc import Sequence
from random import Random

import numpy as np

from rummy_bots.levels import expert
from rummy_bots.search.playouts import Playouts
from rummy_bots.search.ways_to_play import Line
from rummy_engine.moves import Move
from rummy_engine.views import PlayerView

# Someone who asks can wait longer than a bot may, and is let down more by an unlucky sample.
_CARE_OF_ADVICE = expert.Care(
    favourites=10, of_each_kind=5, first_samples=30, times=14, doubt=1, haste=0.1
)
_CARE_OF_REVIEW = expert.Care(favourites=8, times=3, doubt=0.3, haste=0)
_CHECK_SAMPLES, _MOST_CHECK_ROUNDS = 100, 8
# A gain is clear if it would be three standard errors in this many deals. A hint can't see less.
_DEALS_TO_BE_CLEAR = 200


def best_move(view: PlayerView) -> Move:
    """The same view always gets the same move."""
    return expert.choose(view, Random(view.game.step), _CARE_OF_ADVICE)


def best_line(view: PlayerView, lines: Sequence[Line], random: Random) -> Line:
    return expert.race(view, lines, random, _CARE_OF_REVIEW)


def clear_gain(view: PlayerView, line: Line, other: Line, random: Random) -> float:
    """The points by which `line` is better, or worse if negative. 0 if luck could explain them.

    A race picks the luckiest of several, so this takes fresh deals. Points that come at the cost of
    the game are no gain.
    """
    playouts, gaps = Playouts(view, random), np.zeros((2, 0))
    for _ in range(_MOST_CHECK_ROUNDS):
        results = playouts.results([line, other], _CHECK_SAMPLES)
        points, outcomes = gaps = np.hstack([gaps, results[:, :, 0] - results[:, :, 1]])
        gain, spread = float(points.mean()), points.std()
        excess = abs(gain) - 3 * spread / _DEALS_TO_BE_CLEAR**0.5
        error = spread / len(points) ** 0.5
        if not -error < excess < 3 * error:
            break  # more deals would hardly change the verdict
    return gain if excess > 0 and outcomes.mean() * gain > 0 else 0
