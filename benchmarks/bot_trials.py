"""Each idea in the bots, tried by taking it away, on a seed that no reported result uses.

.venv/bin/python benchmarks/bot_trials.py
"""

from functools import partial
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

from rummy_bots import expert, normal
from rummy_bots.arena import play_games
from rummy_bots.model import states
from rummy_bots.model.kernel import feature
from rummy_bots.playouts import Playouts
from rummy_engine.moves import Move
from rummy_engine.rules import Rules
from rummy_engine.views import PlayerView

SEED = 100
# The features that value a meld left to be completed from the pile.
PLANTING = (
    feature.READY_COST,
    feature.READY_COUNT,
    feature.PILE_START_COST,
    feature.CAN_DIG,
    feature.CAN_DIG_BY_PILE,
)


def quick_expert(view: PlayerView, random: Random) -> Move:
    with patch.object(expert, "_MOST_WORK", 80_000):
        return expert.choose(view, random)


def never_holding_back(view: PlayerView, random: Random) -> Move:
    with patch.object(expert, "_HOLDING_EDGE", 1e6):
        return quick_expert(view, random)


def ignoring_the_totals(view: PlayerView, random: Random) -> Move:
    with patch.object(expert, "Playouts", partial(Playouts, in_points=True)):
        return quick_expert(view, random)


def never_planting(view: PlayerView, random: Random) -> Move:
    with patch.object(states, "DUEL", states.DUEL | dict.fromkeys(PLANTING, (0, 0, 0))):
        return normal.choose(view, random)


def trial(bot: object, games: int) -> None:
    names = [f"__main__:{bot.__name__}", "normal"]
    results = list(play_games(names, Rules(), games, SEED))
    margins = [result.margins[0] for result in results]
    wins, error = sum(0 in result.winners for result in results), 1.96 * stdev(margins) / games**0.5
    margin = f"margin {fmean(margins):+.0f} ± {error:.0f}"
    print(f"{bot.__name__}: {wins / games:.1%} of {games}, {margin}", flush=True)


if __name__ == "__main__":
    trial(never_planting, 3000)
    for variant in (quick_expert, never_holding_back, ignoring_the_totals):
        trial(variant, 400)
