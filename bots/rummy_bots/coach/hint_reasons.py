"""What a hint says: the move, its cause, and the rest of the turn's plan."""

from functools import partial

from msgspec.structs import replace

from rummy_bots.coach.causes.comparing import cause_for
from rummy_bots.coach.causes.playing import is_safer
from rummy_bots.coach.causes.taking import against_taking, best_take, for_taking
from rummy_bots.coach.causes.telling import MOST_CARDS_NAMED, Cause, digging, named, risk, sentences
from rummy_bots.coach.odds import how_often
from rummy_bots.coach.outlook import Outlook, cards_of
from rummy_bots.coach.turns import Choice, planned_turn
from rummy_bots.planning import best_plan, points_of, position_of
from rummy_engine.cards import JOKER, Card, without
from rummy_engine.events import Drew
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Pass, Swap, Take
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_engine.views import PlayerView

_LIKELY = 0.55
_FEW_CHANCES = 2  # unseen cards that complete a pair; more are no cause to break it up
_MOST_DISCARDS_TRIED = 16


def explain(plan: Outlook) -> Phrase:
    """Its first move."""
    match plan.first:
        case Draw() | Pass():
            advice = phrase("hint-draw" if isinstance(plan.first, Draw) else "hint-pass")
            return sentences(advice, _said(against_taking(plan, best_take(plan))))
        case Take(count):
            advice = phrase("hint-take", count=count, card=plan.view.game.pile[-count])
            return sentences(advice, _said(for_taking(plan)), _what_follows(plan))
        case NewMeld() | LayOff() as play:
            return sentences(_play(plan.view, play), _what_follows(plan), _dig_given_up(plan))
        case Swap(card=card):
            return sentences(phrase("hint-swap", card=card), _what_follows(plan))
        case Discard(card):
            return _discard(plan, card)
    raise ValueError(f"no coach suggests {plan.first}")


def _said(cause: Cause | None) -> Phrase | None:
    return cause.said if cause else None


def _play(view: PlayerView, play: NewMeld | LayOff) -> Phrase:
    position = position_of(view)
    way = position.place(play)
    points = points_of(position, way)
    if isinstance(play, NewMeld):
        return phrase("hint-meld", cards=play.cards, points=points)
    onto = position.melds[way.index].cards
    return phrase("hint-lay-off", cards=play.cards, meld_cards=onto, points=points)


def _dig_given_up(plan: Outlook) -> Phrase | None:
    """The hint for the draw may have said to wait for it, so a change of plan must be told."""
    drew = next(reversed(plan.view.events), None)
    if not (isinstance(drew, Drew) and drew.card and plan.odds):
        return None
    position = position_of(plan.view)
    before = replace(position, hand=without(position.hand, (drew.card,)))
    if not (haul := plan.best_haul(before, plan.view.game.pile)):
        return None
    taken = haul.taken
    is_lost = plan.end.taking((*taken, *plan.pile[-1:])).is_dead_end()
    return phrase("hint-gives-up", card=taken[0]) if is_lost else None


def _what_follows(plan: Outlook) -> Phrase:
    if len(plan.turn) == 1:
        return phrase("hint-and-go-out")
    rest, steps = plan.from_move(1), []
    if any(isinstance(choice.move, Swap) for choice in rest.turn):
        steps.append(phrase("step-swap"))
    if cards := cards_of(rest.tablings):
        if plan.haul and not plan.held_back and set(plan.haul.played) <= set(cards):
            steps.append(phrase("step-put-those-down"))
        elif len(cards) > MOST_CARDS_NAMED:
            steps.append(phrase("step-put-many-down", count=len(cards)))
        else:
            steps.append(phrase("step-put-down", plays=named(rest.tablings)))
    if plan.held_back:
        steps.append(phrase("step-hold-back", plays=named(plan.held_back)))
    if plan.discard:
        steps.append(
            phrase("step-plant" if plan.is_planting else "step-discard", card=plan.discard)
        )
    if plan.goes_out:
        steps.append(phrase("step-go-out"))
    return phrase("hint-then", steps=tuple(steps))


def _discard(plan: Outlook, card: Card) -> Phrase:
    if plan.goes_out:
        return phrase("hint-discard-last", card=card)
    found = cause_of_discard(plan)
    cause = _said(found)
    if plan.is_planting:
        held = phrase("hint-holding-too", plays=named(plan.held_back)) if plan.held_back else None
        return sentences(
            phrase("hint-plant", card=card), cause, held, risk(plan, always=bool(held))
        )
    if plan.held_back:
        key = "hint-stay-in" if _tabling_all(plan).goes_out else "hint-hold"
        advice = phrase(key, card=card, plays=named(plan.held_back))
        return sentences(advice, cause, risk(plan, plan.held_cards, always=True))
    if found and found.kind == "fed":
        food = (card for exhibit in found.exhibits for card in exhibit.marked)
        cause = sentences(*(phrase("hint-keep", card=card) for card in set(food)), cause)
    return sentences(_shedding(plan, card), cause or _safety(plan, card))


def cause_of_discard(plan: Outlook) -> Cause | None:
    """Why it is not what a beginner would do: all that can go down, and the dearest loose card."""
    if plan.plant and plan.is_planting:
        return digging(plan, plan.plant)
    if plan.held_back:
        return cause_for(plan, _tabling_all(plan))
    return cause_for(plan, plan.instead(planned_turn(plan.view, _obvious_moves)))


def _tabling_all(plan: Outlook) -> Outlook:
    """With the same discard if it is left, so that the two differ only in what is held back."""
    return plan.instead(planned_turn(plan.view, partial(_obvious_moves, favourite=plan.discard)))


def _shedding(plan: Outlook, card: Card) -> Phrase:
    hand = plan.end.hand
    to_play = plan.end.under(deep_take="any_play").taking((card,), by_call=True)
    if card == JOKER or not to_play.is_dead_end():
        return phrase("hint-discard", card=card)
    if not to_play.under(discard_to_go_out=False).is_dead_end():
        return phrase("hint-discard-from-last-meld", card=card)
    if partners := plan.partners(card):
        if (count := len(plan.thirds(card))) > _FEW_CHANCES:
            return phrase("hint-discard-despite-pair", card=card, cards=partners)
        return phrase("hint-discard-from-pair", card=card, cards=partners, count=count)
    if card in hand:
        return phrase("hint-discard-twin", card=card)
    if JOKER in hand:
        return phrase("hint-discard-loner-but-for-joker", card=card)
    return phrase("hint-discard-loner", card=card)


def _safety(plan: Outlook, card: Card) -> Phrase | None:
    """If it is likely to be taken, that needs a word on why a safer card is not thrown."""
    if (chance := plan.chance_of_losing_discard) is None:
        return None
    taken = phrase("cause-taken", odds=how_often(chance))
    if chance <= _LIKELY:
        return sentences(phrase("cause-pairs-left", count=plan.ways_to_meld(card)), taken)
    assert plan.view.you.options
    others = [it for it in plan.view.you.options.discard if it != card][:_MOST_DISCARDS_TRIED]
    rivals = [plan.instead((Choice(plan.view, Discard(other)),)) for other in others]
    safer = [rival for rival in rivals if is_safer(rival, plan)]
    if not safer:
        return sentences(taken, phrase("cause-none-safer"))
    kept = next(filter(None, (cause_for(plan, rival) for rival in safer)), None)
    worth = phrase("cause-worth", points=held_points([card], plan.rules))
    return sentences(taken, kept.said if kept else worth)


def _obvious_moves(view: PlayerView, favourite: Card | None = None) -> tuple[Move, ...]:
    assert view.you.options
    partners, hand = shapes_under(view.rules).partners, set(view.you.cards)

    def readiness_to_throw(card: Card) -> tuple[int, ...]:
        is_loose = all(map(hand.isdisjoint, partners.get(card, ())))
        return card == favourite, card != JOKER, is_loose, held_points([card], view.rules)

    plays = best_plan(position_of(view)).plays
    return plays or (Discard(max(view.you.options.discard, key=readiness_to_throw)),)
