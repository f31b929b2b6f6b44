"""The baseline that other bots are measured against. Do not improve it."""

from random import Random

from rummy_bots.planning import best_plan, position_of
from rummy_engine.cards import JOKER, RANKS, Card, Cards, without
from rummy_engine.moves import Discard, Draw, Move, Pass, Take
from rummy_engine.scoring import held_points
from rummy_engine.views import PlayerView


def choose(view: PlayerView, random: Random) -> Move:
    options = view.you.options
    assert options, "a bot is asked only when it has something to decide"
    if view.game.phase == "draw":
        gain, count = max(((_gain(view, count), -count) for count in options.take), default=(0, 0))
        return Take(-count) if gain > 0 else Draw() if options.draw else Pass()
    if plays := best_plan(position_of(view)).plays:
        return plays[0]
    lonely = [card for card in options.discard if not has_partner(card, view.you.cards)]
    return Discard(max(lonely or options.discard, key=lambda card: held_points([card])))


def has_partner(card: Card, hand: Cards) -> bool:
    """Another card of its rank, or of its suit and within two ranks. An ace is at both ends."""
    return card == JOKER or any(
        other[0] == card[0] or (other[1] == card[1] and _ranks_apart(card, other) <= 2)
        for other in without(hand, [card])
    )


def _ranks_apart(one: Card, other: Card) -> int:
    low, high = sorted(RANKS.index(card[0]) for card in (one, other))
    return min(high - low, len(RANKS) - high) if low == 0 else high - low


def _gain(view: PlayerView, count: int) -> int:
    """The points that it can table this turn, less the value of taken cards left in its hand."""
    taken = view.game.pile[-count:]
    plan = best_plan(position_of(view).taking(taken))
    return plan.points - held_points(card for card in taken if card in plan.position.hand)
