"""The strongest bot: it takes `normal`'s best few moves, and plays each out in the same deals."""

from random import Random

import numpy as np

from rummy_bots import normal
from rummy_bots.planning import best_plan, position_of
from rummy_bots.playouts import Playouts
from rummy_engine.moves import Discard, Move
from rummy_engine.views import PlayerView

_CANDIDATES = 6
_FIRST_SAMPLES = 32
_MOST_SAMPLES = 1000
_MOST_WORK = 400_000
# A move is dropped once it trails the leader by this many standard errors.
_DROPPED_AT = 1.7
# Another move must beat the natural one by this many points, or it would only look odd.
_NATURAL_EDGE = 0.5
_HOLDING_EDGE = 2


def choose(view: PlayerView, random: Random) -> Move:
    moves = candidates(view, random)
    if len(moves) == 1:
        return moves[0]
    holds_back = view.game.phase == "play" and not isinstance(moves[0], Discard)
    edge = _HOLDING_EDGE if holds_back else _NATURAL_EDGE
    return race(Playouts(view, random), moves, edge)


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


def race(playouts: Playouts, moves: list[Move], edge: float = 0) -> Move:
    """Sample in growing rounds, dropping the moves that fall clearly behind."""
    running, samples = list(range(len(moves))), _FIRST_SAMPLES
    results = np.zeros((0, len(moves)))
    while True:
        fresh = playouts.results([moves[index] for index in running], samples)
        fresh[:, 0] += edge * (running[0] == 0)
        results = np.vstack([results, fresh])
        leader = int(results.mean(axis=0).argmax())
        gaps = results[:, [leader]] - results
        is_close = gaps.mean(axis=0) <= _DROPPED_AT * gaps.std(axis=0) / len(results) ** 0.5
        if is_close.sum() == 1 or len(results) >= _MOST_SAMPLES or playouts.work >= _MOST_WORK:
            return moves[running[leader]]
        running = [index for index, close in zip(running, is_close, strict=True) if close]
        results, samples = results[:, is_close], max(_FIRST_SAMPLES, len(results) // 3)
