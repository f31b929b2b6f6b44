"""Working out what a hand can put on the table, by asking the engine."""

from collections.abc import Iterator

from msgspec import Struct

from rummy_engine.moves import Play
from rummy_engine.scoring import meld_points
from rummy_engine.tabling import Placement, Tabling
from rummy_engine.views import PlayerView

# How many opening plays are each followed to the end.
_OPENINGS_TRIED = 6


class Plan(Struct, frozen=True):
    """Plays in order, what they score, and the position that they leave."""

    plays: tuple[Play, ...]
    points: int
    position: Tabling


def position_of(view: PlayerView) -> Tabling:
    must_play = view.you.options.must_play if view.you.options else None
    return Tabling(view.rules, view.you.seat, view.you.cards, view.game.melds, must_play)


def best_plan(position: Tabling) -> Plan:
    """A way to table as many points as can be found quickly."""
    nothing = Plan((), 0, position)
    openings = sorted(_next_steps(nothing), key=lambda plan: -plan.points)
    plans = map(_finished_greedily, openings[:_OPENINGS_TRIED])
    return max(plans, key=lambda plan: (not plan.position.hand, plan.points), default=nothing)


def _finished_greedily(plan: Plan) -> Plan:
    while step := max(_next_steps(plan), key=lambda plan: plan.points, default=None):
        plan = step
    return plan


def _next_steps(plan: Plan) -> Iterator[Plan]:
    position = plan.position
    for way in (*position.possible_melds(), *position.possible_lay_offs()):
        yield Plan((*plan.plays, way.move), plan.points + _gain(position, way), position.after(way))


def _gain(position: Tabling, way: Placement) -> int:
    before = position.melds[way.index : way.index + 1]
    return sum(meld_points(position.rules, way.meld)) - sum(
        sum(meld_points(position.rules, meld)) for meld in before
    )
