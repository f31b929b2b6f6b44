"""Each idea in the bots, tried by taking it away, on a seed that no reported result uses.

    python benchmarks/bot_trials.py [HANDS]

The expert's ideas are tried on single mirrored hands, which are cheaper than games.
"""

import sys
from operator import sub
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

from rummy_bots.arena.games import play_games
from rummy_bots.levels import Chooser, expert, normal
from rummy_bots.model import evidence, states
from rummy_bots.model.kernel import feature
from rummy_bots.search.candidates import candidate_lines
from rummy_engine.moves import Move
from rummy_engine.rules import Rules
from rummy_engine.views import PlayerView

SEED = 100
ONE_HAND = Rules(hands=1)
# The features that value a meld left to be completed from the pile.
PLANTING = (
    feature.READY_COST,
    feature.READY_COUNT,
    feature.PILE_START_COST,
    feature.CAN_DIG,
    feature.CAN_DIG_BY_PILE,
)


def without_playouts(view: PlayerView, random: Random) -> Move:
    return max(candidate_lines(view), key=lambda line: line.impression).first


def without_tells(view: PlayerView, random: Random) -> Move:
    with patch.object(evidence, "blend_for", lambda conduct: (0, 0)):
        return expert.choose(view, random)


def never_planting(view: PlayerView, random: Random) -> Move:
    with patch.object(states, "DUEL", states.DUEL | dict.fromkeys(PLANTING, (0, 0, 0))):
        return normal.choose(view, random)


def margins(names: list[str], rules: Rules, games: int) -> list[float]:
    """The first bot's, each a mean over one run of deals from every seat."""
    found = [result.margins[0] for result in play_games(names, rules, games, SEED)]
    return [fmean(found[start : start + len(names)]) for start in range(0, games, len(names))]


def report(name: str, samples: list[float]) -> None:
    error = 1.96 * stdev(samples) / len(samples) ** 0.5
    print(f"{name}: margin {fmean(samples):+.1f} ± {error:.1f}", flush=True)


def head_to_head(bot: Chooser, whole: str, rules: Rules, games: int) -> None:
    found = margins([f"__main__:{bot.__name__}", whole], rules, games)
    report(f"{bot.__name__} against {whole}, {games} games", found)


def beside_normal(bot: Chooser, seats: int, hands: int) -> None:
    """How much better it does among `normal` bots than the whole expert does, in the same deals."""
    changed, whole = (
        margins([name, *["normal"] * (seats - 1)], ONE_HAND, hands)
        for name in (f"__main__:{bot.__name__}", "expert")
    )
    report(f"{bot.__name__} at {seats} seats, {hands} hands", list(map(sub, changed, whole)))


def main(hands: int = 1000) -> None:
    beside_normal(without_tells, 2, 2 * hands)
    beside_normal(without_tells, 4, 2 * hands)
    head_to_head(without_tells, "expert", ONE_HAND, hands)
    head_to_head(without_playouts, "expert", ONE_HAND, hands // 4 // 2 * 2)
    head_to_head(never_planting, "normal", Rules(), 3000)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
