"""A friendly beginner: overlooks some takes, and thinks of no one else's hand."""

from random import Random

from rummy_bots.levels.greedy import has_partner
from rummy_bots.planning import best_plan, position_of, worthwhile_swap
from rummy_engine.cards import JOKER
from rummy_engine.drawing import right_calls
from rummy_engine.moves import Call, Discard, Draw, Move, Pass, Take
from rummy_engine.options import Options
from rummy_engine.scoring import held_points
from rummy_engine.views import PlayerView

_DEEPEST_LOOK = 6
_NOTICES_A_TAKE = 0.82
_NOTICES_A_CALL = 0.4


def choose(view: PlayerView, random: Random) -> Move:
    options = view.you.options
    assert options, "a bot is asked only when it has something to decide"
    if view.game.phase == "draw":
        return _draw(view, options, random)
    if options.swaps and (swap := worthwhile_swap(position_of(view))):
        return swap
    if plays := best_plan(position_of(view), quickly=True).plays:
        return plays[0]
    lonely = [card for card in options.discard if not has_partner(card, view)]
    spare = lonely or [card for card in options.discard if card != JOKER] or options.discard
    return Discard(
        max(spare, key=lambda card: held_points([card], view.rules) + random.uniform(0, 4))
    )


def call(view: PlayerView, random: Random) -> Call | None:
    count = next(right_calls(position_of(view), view.game.pile[-_DEEPEST_LOOK:]), None)
    return Call(count) if count and random.random() < _NOTICES_A_CALL else None


def _draw(view: PlayerView, options: Options, random: Random) -> Move:
    position = position_of(view)
    already = best_plan(position, quickly=True).points
    for count in options.take:
        if count <= _DEEPEST_LOOK:
            plan = best_plan(position.taking(view.game.pile[-count:]), quickly=True)
            goes_out = len(plan.position.hand) <= 1  # which even a beginner is watching for
            if (random.random() < _NOTICES_A_TAKE or goes_out) and plan.points > already:
                return Take(count)
    return Draw() if options.draw else Pass()
