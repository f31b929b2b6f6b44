"""The strongest bot: it takes `normal`'s best few moves, and plays each out in the same deals."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from rummy_bots import normal
from rummy_bots.planning import best_plan, position_of
from rummy_bots.playouts import Playouts
from rummy_engine.moves import Discard, Move
from rummy_engine.views import PlayerView

T = TypeVar("T")

_CANDIDATES = 6
_FIRST_SAMPLES = 32
_MOST_SAMPLES = 1000
_MOST_WORK = 400_000
# A move is dropped once it trails the leader by this many standard errors.
_DROPPED_AT = 1.7
# Another move must beat the natural one by this many points, or it would only look odd.
_NATURAL_EDGE = 0.5
_HOLDING_EDGE = 2


class Care(Struct, frozen=True):
    """How much more than a bot to think: a factor for the samples, and further standard errors."""

    times: int = 1
    doubt: float = 0


USUAL_CARE = Care()


def choose(view: PlayerView, random: Random) -> Move:
    moves = candidates(view, random)
    if len(moves) == 1:
        return moves[0]
    playouts = Playouts(view, random)
    return race(playouts, playouts.results, moves, edge_of(view, moves[0]))


def edge_of(view: PlayerView, natural: Move) -> float:
    """The start that `normal`'s move is given."""
    is_play = view.game.phase == "play" and not isinstance(natural, Discard)
    return _HOLDING_EDGE if is_play else _NATURAL_EDGE


def candidates(view: PlayerView, random: Random) -> list[Move]:
    """`normal`'s move first, then its nearest rivals."""
    if view.game.phase == "draw":
        counts = normal.ranked_takes(view)
        counts = counts[:_CANDIDATES] + [0] * (0 in counts[_CANDIDATES:])
        return [normal.draw_move(view, count) for count in counts]
    natural = normal.choose(view, random)
    if isinstance(natural, Discard):
        return [Discard(card) for card in normal.ranked_discards(view)[:_CANDIDATES]]
    position = position_of(view)
    if position.must_play or (plan := best_plan(position)).plays != (natural,):
        return [natural]
    # The turn's last play could wait, which also decides whether to go out.
    ranked = normal.ranked_discards(view)
    spare = [card for card in ranked if card in plan.position.hand]
    return [natural, *(Discard(card) for card in (spare or ranked)[:2])]


def race(
    playouts: Playouts,
    sample: Callable[[Sequence[T], int], NDArray[np.float64]],
    moves: Sequence[T],
    edge: float = 0,
    care: Care = USUAL_CARE,
) -> T:
    """Sample in growing rounds, dropping the moves that fall clearly behind."""
    fewest, dropped_at = _FIRST_SAMPLES * care.times, _DROPPED_AT + care.doubt
    running, samples = list(range(len(moves))), fewest
    results = np.zeros((0, len(moves)))
    while True:
        fresh = sample([moves[index] for index in running], samples)
        fresh[:, 0] += edge * (running[0] == 0)
        results = np.vstack([results, fresh])
        leader = int(results.mean(axis=0).argmax())
        gaps = results[:, [leader]] - results
        is_close = gaps.mean(axis=0) <= dropped_at * gaps.std(axis=0) / len(results) ** 0.5
        spent = max(len(results) / _MOST_SAMPLES, playouts.work / _MOST_WORK)
        if is_close.sum() == 1 or spent >= care.times:
            return moves[running[leader]]
        running = [index for index, close in zip(running, is_close, strict=True) if close]
        results, samples = results[:, is_close], max(fewest, len(results) // 3)
