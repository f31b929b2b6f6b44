"""Working out what a hand can put on the table, by asking the engine."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from msgspec import Struct

from rummy_bots.jokers import joker_promise
from rummy_engine.cards import JOKER, Card
from rummy_engine.melding import MeldingPosition, Placement
from rummy_engine.melds import Meld
from rummy_engine.moves import Draw, Move, Pass, Play, Take
from rummy_engine.rules import Rules
from rummy_engine.scoring import meld_points
from rummy_engine.shapes import shapes_under
from rummy_engine.views import PlayerView

# A big hand has hundreds of plays. These keep the time spent on it bounded.
_MELDS_TRIED = 30
_OPENINGS_FOLLOWED = 6
_BIG_HAND = 16


class Plan(Struct, frozen=True):
    """Plays in order, what they score, and the position that they leave."""

    plays: tuple[Play, ...]
    points: int
    position: MeldingPosition


def position_of(view: PlayerView) -> MeldingPosition:
    must_play = view.you.options.must_play if view.you.options else None
    return MeldingPosition(view.rules, view.you.seat, view.you.cards, view.game.melds, must_play)


def best_plan(position: MeldingPosition, *, quickly: bool = False) -> Plan:
    """A way to table as many points as can be found in a short time."""
    found = plans(position, quickly=quickly)
    nothing = Plan((), 0, position)
    return max(found, key=lambda plan: (not plan.position.hand, plan.points), default=nothing)


def plans(position: MeldingPosition, *, quickly: bool = False) -> Iterator[Plan]:
    """One for each of the most appealing first plays. Each goes on while it can."""
    nothing = Plan((), 0, position)
    followed = 1 if quickly or len(position.hand) > _BIG_HAND else _OPENINGS_FOLLOWED
    openings = sorted(_plays(position), key=lambda way: -_appeal(position, way))[:followed]
    return (_finished_greedily(_extended(nothing, way)) for way in openings)


def lay_off_cards(rules: Rules, melds: Iterable[Meld]) -> set[Card]:
    """The natural cards that these have room for."""
    openings = shapes_under(rules).openings
    return {card for meld in melds for low, high in openings(meld, 1) for card in (*low, *high)}


def worthwhile_swap(position: MeldingPosition) -> Play | None:
    """A swap gets a card out of the hand for nothing, if the joker can be played again."""
    for way in position.possible_swaps():
        # The card scores for whoever played the joker, so one that is worth more is better melded.
        is_dearer = points_of(position, way) > 0
        if is_dearer and way.move.card not in best_plan(position, quickly=True).position.hand:
            continue
        if JOKER not in best_plan(position.after(way), quickly=True).position.hand:
            return way.move
    return None


def _finished_greedily(plan: Plan) -> Plan:
    while ways := list(_plays(position := plan.position)):
        plan = _extended(plan, max(ways, key=lambda way: _appeal(position, way)))
    return plan


def _plays(position: MeldingPosition) -> Iterator[Placement[Play]]:
    melds: Iterator[Placement[Play]] = islice(position.possible_melds(), _MELDS_TRIED)
    return chain(melds, position.possible_lay_offs())


def _extended(plan: Plan, way: Placement[Play]) -> Plan:
    points = plan.points + points_of(plan.position, way)
    return Plan((*plan.plays, way.move), points, plan.position.after(way))


def _appeal(position: MeldingPosition, way: Placement[Play]) -> int:
    # A joker will score somewhere, so it is best spent where it brings other cards with it.
    reluctance = joker_promise(position.rules) + 1
    return points_of(position, way) - reluctance * way.spent.count(JOKER)


def points_of(position: MeldingPosition, way: Placement[Play]) -> int:
    before = position.melds[way.index : way.index + 1]
    return sum(meld_points(position.rules, way.meld)) - sum(
        sum(meld_points(position.rules, meld)) for meld in before
    )


def draw_move(view: PlayerView, count: int) -> Move:
    """A take of so many cards. Of none, it is a draw or a pass."""
    return Take(count) if count else Draw() if view.game.stock else Pass()
