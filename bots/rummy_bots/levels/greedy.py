"""The baseline that other bots are measured against. Do not improve it."""

from random import Random

from rummy_bots.planning import best_plan, position_of
from rummy_engine.cards import JOKER, Card, without
from rummy_engine.moves import Discard, Draw, Move, Pass, Take
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_engine.views import PlayerView


def choose(view: PlayerView, random: Random) -> Move:
    options = view.you.options
    assert options, "a bot is asked only when it has something to decide"
    if view.game.phase == "draw":
        gain, count = max(((_gain(view, count), -count) for count in options.take), default=(0, 0))
        return Take(-count) if gain > 0 else Draw() if options.draw else Pass()
    if plays := best_plan(position_of(view)).plays:
        return plays[0]
    lonely = [card for card in options.discard if not has_partner(card, view)]
    return Discard(max(lonely or options.discard, key=lambda card: held_points([card], view.rules)))


def has_partner(card: Card, view: PlayerView) -> bool:
    """Whether the hand has its twin, or a card that could be in a meld of three with it."""
    if card == JOKER:
        return True
    partners = {card}.union(*shapes_under(view.rules).partners[card])
    return not partners.isdisjoint(without(view.you.cards, [card]))


def _gain(view: PlayerView, count: int) -> int:
    """The points that it can table this turn, less the value of taken cards left in its hand."""
    taken = view.game.pile[-count:]
    plan = best_plan(position_of(view).taking(taken))
    left = (card for card in taken if card in plan.position.hand)
    return plan.points - held_points(left, view.rules)
