"""A sensible move with a true reason, from the asker's view alone."""

from random import Random

from rummy_bots import normal
from rummy_bots.planning import Plan, best_plan, points_of, position_of
from rummy_engine.cards import JOKER, RANKS, SUITS, Card, Cards, face, show
from rummy_engine.melds import PARTNERS, kind_of
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Pass, Swap, Take
from rummy_engine.scoring import held_points
from rummy_engine.views import PlayerView

_RANKS = (
    "aces",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "sevens",
    "eights",
    "nines",
    "tens",
    "jacks",
    "queens",
    "kings",
)
_SUITS = ("clubs", "diamonds", "hearts", "spades")


def hint(view: PlayerView) -> tuple[Move, str]:
    """Asking twice gives the same answer."""
    move = normal.choose(view, Random(view.game.step))
    return move, explain(view, move)


def explain(view: PlayerView, move: Move) -> str:
    position = position_of(view)
    match move:
        case Draw() if card := waiting_card(view):
            return (
                f"Draw from the stock: leave the {show(card)} for now, to take it later with more."
            )
        case Draw():
            can_take = view.you.options and view.you.options.take
            why = (
                "no take from the pile looks better"
                if can_take
                else "nothing in the pile can be taken"
            )
            return f"Draw from the stock: {why}."
        case Pass():
            return "Pass: the stock is empty, and the pile is not worth it."
        case Take(count):
            return _explain_take(view, count)
        case NewMeld(cards):
            return f"Meld {show(*cards)}: {_points(points_of(position, position.place(move)))}."
        case LayOff(cards=cards):
            way = position.place(move)
            onto = show(*map(face, position.melds[way.index].cards))
            return f"Lay off {show(*cards)} on {onto}: {_points(points_of(position, way))}."
        case Swap(card=card):
            return f"Swap your {show(card)} for the joker, which you can play again at once."
        case Discard(card):
            return f"Discard the {show(card)}: {_why_discard(view, card)}."
    raise ValueError(f"no bot suggests {move}")


def waiting_card(view: PlayerView) -> Card | None:
    """The deepest pile card that the player's own cards would meld, now or on a later turn."""
    held = set(view.you.cards)
    meldable = (c for c in view.game.pile if any(map(held.issuperset, PARTNERS.get(c, ()))))
    return next(meldable, None)


def _explain_take(view: PlayerView, count: int) -> str:
    position, taken = position_of(view), view.game.pile[-count:]
    what = f"Take {'down to ' * (count > 1)}the {show(taken[0])}"
    plan = best_plan(position.taking(taken))
    if plan.points > best_plan(position).points or (count > 1 and plan.points):
        return f"{what}: {_gist(plan)}, {_points(plan.points)}."
    if partners := _partners(taken[0], view):
        return f"{what}: it goes with your {show(*partners)}."
    return f"{what}: it looks better than an unknown card."


def _gist(plan: Plan) -> str:
    """What the plan puts down: "three sixes", "a run in hearts and a lay-off"."""
    parts = [_name(play.cards) for play in plan.plays if isinstance(play, NewMeld)]
    if lay_offs := len(plan.plays) - len(parts):
        parts.append("a lay-off" if lay_offs == 1 else f"{lay_offs} lay-offs")
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"


def _name(cards: Cards) -> str:
    first = face(cards[0])
    if kind_of(cards) == "run":
        return f"a run in {_SUITS[SUITS.index(first[1])]}"
    return f"{'three' if len(cards) == 3 else 'four'} {_RANKS[RANKS.index(first[0])]}"


def _why_discard(view: PlayerView, card: Card) -> str:
    if len(view.you.cards) == 1:
        return "it is your last card, and you go out"
    if card != JOKER and not _partners(card, view):
        cost = _points(held_points([card]))
        return f"it pairs with nothing that you hold, and would cost {cost} if you were caught"
    return "it is the card that you can best spare"


def _partners(card: Card, view: PlayerView) -> list[Card]:
    near = {other for pair in PARTNERS.get(card, ()) for other in pair}
    return [other for other in dict.fromkeys(view.you.cards) if other in near]


def _points(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}"
