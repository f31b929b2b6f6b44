"""A sensible move with a true reason, from the asker's view alone."""

from random import Random

from rummy_bots import normal
from rummy_bots.planning import Plan, best_plan, points_of, position_of
from rummy_engine.cards import JOKER, RANKS, Card, Cards, face
from rummy_engine.melds import kind_of
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Pass, Swap, Take
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_engine.views import PlayerView


def hint(view: PlayerView) -> tuple[Move, Phrase]:
    """Asking twice gives the same answer."""
    move = normal.choose(view, Random(view.game.step))
    return move, explain(view, move)


def explain(view: PlayerView, move: Move) -> Phrase:
    position = position_of(view)
    match move:
        case Draw() if card := waiting_card(view):
            return phrase("hint-draw-and-wait", card=card)
        case Draw() if view.you.options and view.you.options.take:
            return phrase("hint-draw")
        case Draw():
            return phrase("hint-draw-no-take")
        case Pass():
            return phrase("hint-pass")
        case Take(count):
            return _explain_take(view, count)
        case NewMeld(cards):
            points = points_of(position, position.place(move))
            return phrase("hint-meld", cards=cards, points=points)
        case LayOff(cards=cards):
            way = position.place(move)
            onto = tuple(map(face, position.melds[way.index].cards))
            points = points_of(position, way)
            return phrase("hint-lay-off", cards=cards, meld_cards=onto, points=points)
        case Swap(card=card):
            return phrase("hint-swap", card=card)
        case Discard(card):
            return _explain_discard(view, card)
    raise ValueError(f"no bot suggests {move}")


def waiting_card(view: PlayerView) -> Card | None:
    """The deepest pile card that the player's own cards would meld, now or on a later turn."""
    held = set(view.you.cards)
    meldable = (
        c
        for c in view.game.pile
        if any(map(held.issuperset, shapes_under(view.rules).partners.get(c, ())))
    )
    return next(meldable, None)


def _explain_take(view: PlayerView, count: int) -> Phrase:
    position, taken = position_of(view), view.game.pile[-count:]
    card, plan = taken[0], best_plan(position.taking(taken))
    if plan.points > best_plan(position).points or (count > 1 and plan.points):
        return phrase(
            "hint-take-to-play", count=count, card=card, plays=_gist(plan), points=plan.points
        )
    if partners := _partners(card, view):
        return phrase("hint-take-to-keep", count=count, card=card, cards=tuple(partners))
    return phrase("hint-take", count=count, card=card)


def _gist(plan: Plan) -> tuple[Phrase, ...]:
    """What the plan puts down: "three sixes", "a run in hearts", "a lay-off"."""
    parts = [_name(play.cards) for play in plan.plays if isinstance(play, NewMeld)]
    if lay_offs := len(plan.plays) - len(parts):
        parts.append(phrase("hint-lay-offs", count=lay_offs))
    return tuple(parts)


def _name(meld: Cards) -> Phrase:
    first = face(meld[0])
    if kind_of(meld) == "run":
        return phrase("hint-run", suit=first[1])
    rank = RANKS.index(first[0]) + 1
    if len(meld) == 3:
        return phrase("hint-set-of-three", rank=rank)
    return phrase("hint-set-of-four", rank=rank)


def _explain_discard(view: PlayerView, card: Card) -> Phrase:
    if len(view.you.cards) == 1:
        return phrase("hint-discard-last", card=card)
    if card != JOKER and not _partners(card, view):
        return phrase("hint-discard-loner", card=card, points=held_points([card], view.rules))
    return phrase("hint-discard-spare", card=card)


def _partners(card: Card, view: PlayerView) -> list[Card]:
    near = {other for pair in shapes_under(view.rules).partners.get(card, ()) for other in pair}
    return [other for other in dict.fromkeys(view.you.cards) if other in near]
