"""Why a move is advised, and what it costs. All of it can be checked from the player's view."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from rummy_bots.levels import normal
from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.states import unseen_cards
from rummy_bots.planning import Plan, best_plan, points_of, position_of
from rummy_engine.cards import JOKER, RANKS, Card, Cards, face, in_hand, without
from rummy_engine.melding import MeldingPosition
from rummy_engine.melds import kind_of
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Pass, Swap, Take
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_engine.views import PlayerView

# Past these, a reason gives a count, so that it can be read on a phone.
_MOST_MELDS_NAMED = 2
_MOST_CARDS_NAMED = 5


def explain(view: PlayerView, move: Move) -> Phrase:
    match move:
        case Draw():
            return _explain_draw(view)
        case Pass():
            return phrase("hint-pass")
        case Take(count):
            return _explain_take(view, count)
        case NewMeld() | LayOff():
            return _explain_play(view, move)
        case Swap():
            return _explain_swap(view, move)
        case Discard(card):
            return _explain_discard(view, card)
    raise ValueError(f"no bot suggests {move}")


def waiting_card(view: PlayerView) -> Card | None:
    """The deepest pile card that would meld with cards that the player has no other play for."""
    spare = best_plan(position_of(view)).position.hand
    return next(iter(_melding_with(spare, view)), None)


def _melding_with(held: Iterable[Card], view: PlayerView) -> list[Card]:
    """The pile's cards that two of these would meld with no joker, the deepest first."""
    if _is_last_turn(view):
        return []
    has, partners = set(held).issuperset, shapes_under(view.rules).partners
    pile = dict.fromkeys(view.game.pile)
    return [card for card in pile if any(map(has, partners.get(card, ())))]


def _is_in_a_meld(card: Card, cards: Cards, view: PlayerView) -> bool:
    """Whether these cards, which include it, have a new meld for it. Jokers count."""
    position = MeldingPosition(view.rules, view.you.seat, cards, melds=(), must_play=card)
    return not position.under(discard_to_go_out=False).is_dead_end()


def _cards_played(position: MeldingPosition, plan: Plan) -> Cards:
    return without(position.hand, plan.position.hand)


def _is_last_turn(view: PlayerView) -> bool:
    """The stock runs out in this turn and ends the hand, so nothing can be left for later."""
    still_to_draw = 1 if view.game.phase == "draw" else 0
    return view.rules.stock_out == "end_hand" and view.game.stock <= still_to_draw


def _at_a_cost(advice: Phrase, cost: Phrase | None) -> Phrase:
    return phrase("hint-at-a-cost", advice=advice, cost=cost) if cost else advice


def _wait_given_up(view: PlayerView, spent: Cards, left: Cards) -> Phrase | None:
    """An earlier hint may have said to leave a card in the pile, for these to meld later."""
    pile = view.game.pile

    def can_still_meld(card: Card) -> bool:
        # A lone card is this turn's discard. A dig also brings all that lies above the card.
        return len(left) > 1 and _is_in_a_meld(card, left + pile[pile.index(card) :], view)

    if lost := [card for card in _melding_with(view.you.cards, view) if not can_still_meld(card)]:
        return phrase("hint-cost-of-not-waiting", cards=tuple(lost))
    if awaited := _melding_with(spent, view):
        return phrase("hint-wait-goes-on", cards=tuple(awaited))
    return None


def _explain_draw(view: PlayerView) -> Phrase:
    if not (view.you.options and view.you.options.take):
        return phrase("hint-draw-no-take")
    if card := waiting_card(view):
        return phrase("hint-draw-and-wait", card=card)
    count = next((count for count in normal.ranked_takes(view) if count), 1)
    plan, unplayed = _plan_of_take(view, count)
    gain = plan.points - best_plan(position_of(view)).points
    if count == 1 or not unplayed or gain <= 0:
        return phrase("hint-draw")
    card = view.game.pile[-count]
    return phrase("hint-draw-not-dig", card=card, points=gain, count=len(unplayed))


def _plan_of_take(view: PlayerView, count: int) -> tuple[Plan, Cards]:
    """What could then be put down, and the taken cards that would stay in the hand."""
    taken = view.game.pile[-count:]
    position = position_of(view).taking(taken)
    plan = best_plan(position)
    # Of two alike, the one that is left over counts as the taken one, unless that must be played.
    optional = taken[1:] if position.must_play else taken
    return plan, tuple((Counter(optional) & Counter(plan.position.hand)).elements())


def _explain_take(view: PlayerView, count: int) -> Phrase:
    card, (plan, unplayed) = view.game.pile[-count], _plan_of_take(view, count)
    points_anyway = best_plan(position_of(view)).points
    if plan.points > points_anyway or (count > 1 and plan.points):
        advice = phrase(
            "hint-take-to-play", count=count, card=card, plays=_gist(plan), points=plan.points
        )
        if points_anyway:
            advice = _at_a_cost(advice, phrase("hint-points-anyway", points=points_anyway))
    elif partners := _partners(card, view):
        advice = phrase("hint-take-to-keep", count=count, card=card, cards=tuple(partners))
    else:
        advice = phrase("hint-take", count=count, card=card)
    if not unplayed:
        return advice
    points = held_points(unplayed, view.rules)
    if count == 1:
        return _at_a_cost(advice, phrase("hint-cost-of-keeping", points=points))
    if len(unplayed) > _MOST_CARDS_NAMED:
        cost = phrase("hint-cost-of-big-take", count=len(unplayed), points=points)
        return _at_a_cost(advice, cost)
    return _at_a_cost(advice, phrase("hint-cost-of-take", cards=unplayed, points=points))


def _gist(plan: Plan) -> tuple[Phrase, ...]:
    """What the plan puts down: "three sixes", "a run in hearts", "a lay-off"."""
    parts = [_name(play.cards) for play in plan.plays if isinstance(play, NewMeld)]
    lay_offs = len(plan.plays) - len(parts)
    if len(parts) > _MOST_MELDS_NAMED:
        parts = [phrase("hint-melds", count=len(parts))]
    if lay_offs:
        parts.append(phrase("hint-lay-offs", count=lay_offs))
    return tuple(parts)


def _name(meld: Cards) -> Phrase:
    if jokers := sum(in_hand(card) == JOKER for card in meld):
        return phrase("hint-counting-jokers", meld=_name(tuple(map(face, meld))), count=jokers)
    first = face(meld[0])
    if kind_of(meld) == "run":
        return phrase("hint-run", suit=first[1])
    rank = RANKS.index(first[0]) + 1
    if len(meld) == 3:
        return phrase("hint-set-of-three", rank=rank)
    return phrase("hint-set-of-four", rank=rank)


def _explain_play(view: PlayerView, play: NewMeld | LayOff) -> Phrase:
    position = position_of(view)
    way = position.place(play)
    points = points_of(position, way)
    if isinstance(play, NewMeld):
        advice = phrase("hint-meld", cards=play.cards, points=points)
    else:
        onto = tuple(map(face, position.melds[way.index].cards))
        advice = phrase("hint-lay-off", cards=play.cards, meld_cards=onto, points=points)
    if len(way.spent) == len(position.hand):
        return phrase("hint-and-go-out", advice=advice)
    return _at_a_cost(advice, _wait_given_up(view, way.spent, position.after(way).hand))


def _explain_swap(view: PlayerView, swap: Swap) -> Phrase:
    position = position_of(view)
    position = position.after(position.place(swap))
    if JOKER in _cards_played(position, best_plan(position)):
        advice = phrase("hint-swap", card=swap.card)
    else:
        advice = phrase("hint-swap-to-keep", card=swap.card)
    return _at_a_cost(advice, _wait_given_up(view, (swap.card,), position.hand))


def _explain_discard(view: PlayerView, card: Card) -> Phrase:
    """It gives up no wait: a dig for any card of the pile would bring the discard back."""
    if len(view.you.cards) == 1:
        return phrase("hint-discard-last", card=card)
    position = position_of(view)
    plan = best_plan(position)
    # Only what can be played without the discard is held back. None of it is needed as a discard.
    kept = replace(position, hand=without(position.hand, (card,))).under(discard_to_go_out=False)
    if held_back := _cards_played(kept, best_plan(kept)):
        return _explain_holding(view, card, held_back, could_go_out=len(plan.position.hand) < 2)
    if plant := _explain_plant(view, card):
        return plant
    if not replace(position, must_play=card).under(deep_take="any_play").is_dead_end():
        return phrase("hint-discard-playable", card=card)
    if _is_in_a_meld(card, position.hand, view):
        return phrase("hint-discard-from-last-meld", card=card)
    return _explain_shedding(view, card)


def _explain_holding(view: PlayerView, card: Card, cards: Cards, *, could_go_out: bool) -> Phrase:
    args = {"card": card, "cards": cards, "points": held_points(cards, view.rules)}
    if could_go_out:
        return phrase("hint-stay-in", **args)
    if awaited := _melding_with(cards, view):
        return phrase("hint-hold-for-pile", pile_card=awaited[0], **args)
    return phrase("hint-hold", **args)


def _explain_plant(view: PlayerView, card: Card) -> Phrase | None:
    """A discard that makes a meld of itself, a card in the pile and one in the hand."""
    if _is_last_turn(view):
        return None
    for pair in shapes_under(view.rules).partners.get(card, ()):
        for held, lying in (tuple(pair), tuple(pair)[::-1]):
            if held in view.you.cards and lying in view.game.pile:
                return phrase("hint-discard-plant", card=card, held_card=held, pile_card=lying)
    return None


def _explain_shedding(view: PlayerView, card: Card) -> Phrase:
    points = held_points([card], view.rules)
    if card == JOKER:
        return phrase("hint-discard-joker", points=points)
    if not (partners := _partners(card, view)):
        if view.you.cards.count(card) > 1:
            return phrase("hint-discard-twin", card=card)
        if JOKER in view.you.cards:
            return phrase("hint-discard-loner-but-for-joker", card=card, points=points)
        return phrase("hint-discard-loner", card=card, points=points)
    pairs = [set(pair) for pair in shapes_under(view.rules).partners[card]]
    wanted = {MASKS[JOKER]} | {
        MASKS[third] for pair in pairs for held in pair & set(partners) for third in pair - {held}
    }
    count = sum(unseen in wanted for unseen in unseen_cards(view))
    return phrase("hint-discard-from-pair", card=card, cards=tuple(partners), count=count)


def _partners(card: Card, view: PlayerView) -> list[Card]:
    near = {other for pair in shapes_under(view.rules).partners.get(card, ()) for other in pair}
    return [other for other in dict.fromkeys(view.you.cards) if other in near]
