"""The one judgement behind hints and reviews: the expert's candidates, in the expert's playouts."""

from collections.abc import Sequence
from random import Random

from rummy_bots import expert
from rummy_bots.lines import Line, distinct_lines, lines_of_play
from rummy_bots.playouts import LinePlayouts
from rummy_engine.moves import LayOff, Move, NewMeld, Swap
from rummy_engine.views import PlayerView

# Someone who asks can wait longer than a bot may, and is let down more by an unlucky sample.
_CARE_OF_ADVICE = expert.Care(times=4, doubt=0.8)
_CHECK_SAMPLES = 500
_STANDARD_ERRORS = 3


def best_move(view: PlayerView) -> Move:
    """The same view always gets the same move."""
    random = Random(view.game.step)
    lines = candidate_lines(view, random)
    if len({line.first for line in lines}) == 1:
        return lines[0].first
    edge = expert.edge_of(view, lines[0].first)
    return best_line(view, lines, random, edge, _CARE_OF_ADVICE).first


def candidate_lines(view: PlayerView, random: Random) -> list[Line]:
    """`normal`'s comes first. A swap has no rival, as the model knows none."""
    moves = expert.candidates(view, random)
    if isinstance(moves[0], Swap):
        return [Line((), view, moves[0])]
    plain = [Line((), view, move) for move in moves if not isinstance(move, NewMeld | LayOff)]
    if len(plain) == len(moves):
        return plain
    return distinct_lines([*lines_of_play(view), *plain]) or [Line((), view, moves[0])]


def best_line(
    view: PlayerView,
    lines: Sequence[Line],
    random: Random,
    edge: float = 0,
    care: expert.Care = expert.USUAL_CARE,
) -> Line:
    """For winning the game, which near its end is not the same as for points."""
    if len(lines) == 1:
        return lines[0]
    playouts = LinePlayouts(view, random)
    return expert.race(playouts, playouts.line_results, lines, edge, care)


def clear_gain(view: PlayerView, line: Line, other: Line, random: Random) -> float:
    """The points by which `line` is better, or worse if negative. 0 if luck could explain them.

    A race picks the luckiest of several, so this takes fresh deals. Points that come at the cost of
    the game are no gain.
    """
    results = LinePlayouts(view, random, in_points=True).line_results([line, other], _CHECK_SAMPLES)
    gaps = results[:, 0] - results[:, 1]
    gain = float(gaps.mean())
    if abs(gain) <= _STANDARD_ERRORS * gaps.std() / _CHECK_SAMPLES**0.5:
        return 0
    own, others = LinePlayouts(view, random).line_results([line, other], _CHECK_SAMPLES).mean(0)
    return gain if (own - others) * gain > 0 else 0
