"""The trained bots. The strongest plays the policy's best few lines out, each in the same deals."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from rummy_bots.model.kernel.imagining import Signs
from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.playouts import Playouts
from rummy_bots.search.ways_to_play import Line
from rummy_engine.events import Discarded
from rummy_engine.moves import Discard, Move
from rummy_engine.views import PlayerView

_FIRST_SAMPLES, _MOST_SAMPLES = 12, 400
# Now and then the policy is far out, so it may put no line further behind than this.
_WORST_IMPRESSION = 10
# A line is dropped once it trails the leader by this many standard errors.
_DROPPED_AT = 1.7
# Lines may all come to the same points, or the same outcome.
_LEAST_SPREAD = 0.01
# The points that each must gain. A card's is for each round that the hand has lasted.
_STAYING_IN, _KEEPING_A_CARD = 3, 0.15
# Points a card, when someone has one left. With no playouts, that danger is underrated.
_FEAR_OF_BEING_CAUGHT = 4


class _Tuning(Struct, frozen=True):
    """An error is how many points of a first impression playouts can usually put right."""

    take_error: float
    play_error: float
    most_work: int


_DUEL = _Tuning(take_error=6, play_error=6, most_work=72_000)
# Imagined hands want the pile more than real ones do, which passed it over. So takes are misjudged.
_TABLE = _Tuning(take_error=1.2, play_error=2.1, most_work=85_000)


class Care(Struct, frozen=True):
    """How much to think. The defaults are a bot's."""

    favourites: int = 4  # lines that the policy likes best
    of_each_kind: int = 1  # lines with the same take or the same plays, which it may misjudge
    times: int = 1  # the most samples, and the most work
    haste: float = 1  # how much it minds dragging a hand out


USUAL_CARE = Care()


def choose(view: PlayerView, random: Random, care: Care = USUAL_CARE) -> Move:
    return race(view, candidate_lines(view), random, care, first_move_only=True).first


def choose_at_a_glance(view: PlayerView, random: Random, impatience: float) -> Move:
    """On first impressions. It never stays in, and holds a card back only to gain `impatience`."""
    impatience += _FEAR_OF_BEING_CAUGHT / min(view.game.hand_sizes)
    lines = candidate_lines(view)
    lines = [line for line in lines if line.goes_out] or lines
    return max(lines, key=lambda line: line.impression - impatience * len(line.kept)).first


LEVELS = {
    "sharp": partial(choose_at_a_glance, impatience=3.8),
    "strong": partial(choose_at_a_glance, impatience=0),
    "expert": choose,
}


def race(
    view: PlayerView,
    lines: Sequence[Line],
    random: Random,
    care: Care = USUAL_CARE,
    signs: Signs | None = None,
    *,
    first_move_only: bool = False,
) -> Line:
    """The best line for winning the game. Samples in growing rounds, and drops those that trail."""
    dropped_at = _DROPPED_AT * 2**0.5
    tuning = _DUEL if len(view.game.hand_sizes) == 2 else _TABLE
    impression_error = tuning.take_error if view.game.phase == "draw" else tuning.play_error
    running = _shortlist(lines, care, dropped_at * impression_error)
    rounds = sum(isinstance(event, Discarded) for event in view.events) / len(view.game.hand_sizes)
    playouts, results = None, np.zeros((2, 0, len(running)))
    while len({line.first for line in running} if first_move_only else running) > 1:
        playouts = playouts or Playouts(view, random, signs)
        samples = max(_FIRST_SAMPLES, results.shape[1] // 3)
        results = np.hstack([results, playouts.results(running, samples)])
        worths, error = _estimates(running, results, impression_error)
        worths -= [line.handicap + care.haste * _cost_of_delay(line, rounds) for line in running]
        if max(results.shape[1] / _MOST_SAMPLES, playouts.work / tuning.most_work) >= care.times:
            return running[worths.argmax()]
        close = np.flatnonzero(worths >= worths.max() - dropped_at * error)
        running, results = [running[index] for index in close], results[:, :, close]
        if not error:
            break  # luck plays no part, and what is left is a tie
    return running[0]


def _cost_of_delay(line: Line, rounds: float) -> float:
    """So that of two lines that are about as good, the one that moves the hand on wins."""
    return 0 if line.goes_out else _STAYING_IN + _KEEPING_A_CARD * rounds * len(line.kept)


def _shortlist(lines: Sequence[Line], care: Care, gap: float) -> list[Line]:
    ranked = sorted(lines, key=lambda line: line.handicap - line.impression)
    least = ranked[0].impression - ranked[0].handicap - gap
    favourites = [line for line in ranked[: care.favourites] if line.impression >= least]
    kinds: defaultdict[object, list[Line]] = defaultdict(list)
    for line in ranked:
        kinds[line.plays if isinstance(line.last, Discard) else line.last].append(line)
    others = [
        line
        for kind in kinds.values()
        for line in kind[: care.of_each_kind]
        if line not in favourites
    ]
    # The policy sees the totals only roughly, and going out may win the game.
    others.sort(key=lambda line: not line.goes_out)
    return favourites + others[: care.favourites * care.of_each_kind]


def _estimates(
    lines: Sequence[Line], results: NDArray[np.float64], impression_error: float
) -> tuple[NDArray[np.float64], float]:
    """Each line's worth, and its standard error. Playouts outweigh impressions as they add up."""
    points, outcomes = results - results.mean(axis=2, keepdims=True)
    noise = points.var(axis=0, ddof=1).sum() / (len(lines) - 1) / len(points)
    trust = impression_error**2 / (impression_error**2 + noise)
    as_points = max(points.std(), _LEAST_SPREAD) / max(outcomes.std(), _LEAST_SPREAD)
    impressions = np.array([line.impression for line in lines])
    impressions = np.maximum(impressions - impressions.max(), -_WORST_IMPRESSION)
    worths = trust * as_points * outcomes.mean(axis=0) + (1 - trust) * impressions
    return worths, impression_error * (1 - trust) ** 0.5
