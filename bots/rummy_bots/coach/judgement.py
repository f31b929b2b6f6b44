"""The one measure behind hints and reviews: the expert's, with a leaning to plain moves."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np
from msgspec.structs import replace

from rummy_bots.coach.causes.taking import against_taking, best_take, for_taking
from rummy_bots.coach.hint_reasons import cause_of_discard
from rummy_bots.coach.odds import NextRound
from rummy_bots.coach.outlook import Outlook
from rummy_bots.coach.tricks import tricks_in
from rummy_bots.coach.turns import Turn, last_line, planned_turn
from rummy_bots.levels import expert
from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.next_round import next_rounds
from rummy_bots.search.playouts import Playouts
from rummy_bots.search.signs import signs_in
from rummy_bots.search.ways_to_play import Line
from rummy_engine.moves import Draw, Move, Pass
from rummy_engine.scoring import held_points
from rummy_engine.views import PlayerView

# What a clever move must gain on a plain one, and what a move must lose to be a lesson.
WORTH_TELLING = 5
# A race is short, so its estimate must be further ahead than that.
_CLEARLY = WORTH_TELLING + 1
_CARE = expert.Care(favourites=6, of_each_kind=2, times=3, haste=0)
# A line that the policy puts further behind is not played out, so plain positions cost little.
_OUT_OF_REACH = 14
_CHECK_SAMPLES, _MOST_CHECK_ROUNDS = 60, 8


def advised(view: PlayerView, names: Sequence[str], first: Sequence[Move] = ()) -> Outlook:
    """The rest of the turn, after any `first` moves. The same view always gets the same plan."""
    return Outlook(planned_turn(view, partial(_best_moves, names), first), names, foresee)


def foresee(turn: Turn, names: Sequence[str]) -> NextRound:
    view = turn[-1].view
    return NextRound(next_rounds(view, last_line(turn), signs_in(view, names)))


def _best_moves(names: Sequence[str], view: PlayerView) -> Sequence[Move]:
    """A clever line is advised only if there is a cause to give for it."""
    lines = rated_lines(view)
    best = _race(view, lines, names)
    if not _has_cause(view, best, names):
        plain = [line for line in lines if not line.handicap and line is not best]
        best = _race(view, plain or [best], names)
    return best.moves


def _race(view: PlayerView, lines: Sequence[Line], names: Sequence[str]) -> Line:
    least = max(line.impression - line.handicap for line in lines) - _OUT_OF_REACH
    # The policy sees the totals only roughly, and going out may win the game.
    close = [it for it in lines if it.goes_out or it.impression - it.handicap >= least]
    return expert.race(view, close, _luck("hint", view), _CARE, signs_in(view, names))


def _has_cause(view: PlayerView, line: Line, names: Sequence[str]) -> bool:
    if isinstance(line.last, Draw | Pass):
        return _may_leave_the_pile(advised(view, names, line.moves))
    if not line.handicap:
        return True
    plan = advised(view, names, line.moves)
    return bool(for_taking(plan) if plan.haul else cause_of_discard(plan.from_move(-1)))


def _may_leave_the_pile(plan: Outlook) -> bool:
    """A take that clearly pays for its spare cards is left only if it can wait."""
    haul = best_take(plan)
    if not haul or haul.gain - held_points(haul.spare, plan.rules) < WORTH_TELLING:
        return True
    cause = against_taking(plan, haul)
    return bool(cause and cause.kind == "wait")


def _luck(purpose: str, view: PlayerView) -> Random:
    """By the cards and not the step, so that a position that is tried again gets the same hint."""
    return Random(f"{purpose} {view.you.cards} {view.game.pile} {view.game.stock}")


def rated_lines(view: PlayerView) -> list[Line]:
    """Each clever thing that a line does must earn its place, so it adds to the handicap."""
    tricks = tricks_in(view)
    return [replace(it, handicap=_CLEARLY * tricks(it)) for it in candidate_lines(view)]


def clear_gain(view: PlayerView, line: Line, other: Line, names: Sequence[str]) -> float:
    """The points by which `line` is better, or 0 unless that is clearly worth telling.

    A race picks the luckiest of several, so this takes fresh deals. Points that come at the cost of
    the game are no gain.
    """
    playouts = Playouts(view, _luck("review", view), signs_in(view, names))
    gaps = np.zeros((2, 0))
    for _ in range(_MOST_CHECK_ROUNDS):
        results = playouts.results([line, other], _CHECK_SAMPLES)
        points, outcomes = gaps = np.hstack([gaps, results[:, :, 0] - results[:, :, 1]])
        gain, error = float(points.mean()), points.std() / len(points) ** 0.5
        if not -error / 2 < gain - WORTH_TELLING < 3 * error:
            break  # more deals would hardly change the verdict
    return gain if gain - WORTH_TELLING >= error and outcomes.mean() > 0 else 0
