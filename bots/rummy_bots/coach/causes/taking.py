"""Causes for a take, and for leaving one."""

from rummy_bots.coach.causes.telling import (
    Cause,
    dig_and_odds,
    digging,
    exhibits_of,
    plays_and_points,
    risk,
    sentences,
    worth_keeping,
)
from rummy_bots.coach.outlook import Haul, Outlook
from rummy_bots.planning import lay_off_cards
from rummy_engine.cards import JOKER
from rummy_engine.moves import Draw
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.scoring import held_points


def for_taking(turn: Outlook) -> Cause | None:
    assert turn.haul
    haul, card = turn.haul, turn.haul.taken[0]
    if haul.tablings:
        makes = phrase("cause-makes", **plays_and_points(haul.tablings))
        is_anyones = card in lay_off_cards(turn.rules, turn.view.game.melds)
        urgency = phrase("cause-anyones", card=card) if is_anyones else None
        said = sentences(makes, _spare_cards(turn, haul), urgency)
        return Cause("pile", said, exhibits_of(turn, haul, "scores"))
    if card == JOKER:
        return Cause("keep", phrase("cause-joker"))
    if dig := next((dig for dig in turn.digs if card in dig.played), None):
        return digging(turn, dig)
    thirds = turn.thirds(card)
    return worth_keeping(turn, card, thirds) if len(thirds) > 1 else None


def against_taking(turn: Outlook, haul: Haul | None) -> Cause | None:
    """`haul` is the take that is passed up. With none, there is none that scores."""
    if not haul:
        return Cause("draw", sentences(phrase("cause-pile-no-use"), _good_draws(turn)))
    if not haul.tablings:
        no_use = phrase("cause-card-no-use", card=haul.taken[0])
        return Cause("draw", sentences(no_use, _good_draws(turn)))
    card, spare = haul.taken[0], held_points(haul.spare, turn.rules)
    later = next((dig for dig in turn.digs if dig.taken == haul.taken), None)
    if later and isinstance(turn.first, Draw) and turn.is_likely_to_keep(later):
        return _waiting(turn, later)
    take = {"count": len(haul.taken), "card": card, **plays_and_points(haul.tablings)}
    makes = phrase("cause-take-would-make", **take)
    if haul.spare:
        but = phrase("cause-but-spare", count=len(haul.spare), points=spare)
        return Cause("spare", sentences(makes, but), exhibits_of(turn, haul, "scores"))
    if good_draws := _good_draws(turn):
        return Cause("draw", sentences(makes, good_draws), exhibits_of(turn, haul, "scores"))
    return None


def for_leaving_some(better: Outlook, less: Haul, more: Haul) -> Cause | None:
    """For a take that is shallower than another."""
    later = next((dig for dig in better.digs if dig.taken[0] == more.taken[0]), None)
    if later and better.is_likely_to_keep(later):
        return _waiting(better, later)
    less_risk, more_risk = (held_points(haul.spare, better.rules) for haul in (less, more))
    return against_taking(better, more) if more_risk - less_risk > more.gain - less.gain else None


def best_take(turn: Outlook) -> Haul | None:
    """That a turn which begins with a draw passes up."""
    return turn.best_haul(turn.end, turn.pile)


def _waiting(turn: Outlook, dig: Haul) -> Cause:
    said = sentences(
        phrase("cause-can-wait", card=dig.taken[0]), dig_and_odds(turn, dig), risk(turn)
    )
    return Cause("wait", said, exhibits_of(turn, dig, "later"))


def _good_draws(turn: Outlook) -> Phrase | None:
    if not isinstance(turn.first, Draw):
        return None
    good = {it for it in set(turn.unseen) if not turn.end.taking((it,), by_call=True).is_dead_end()}
    count = sum(card in good for card in turn.unseen)
    return phrase("cause-good-draws", count=count, unseen=len(turn.unseen)) if count else None


def _spare_cards(turn: Outlook, haul: Haul) -> Phrase | None:
    if turn.goes_out or not haul.spare:
        return None
    return phrase("cause-spare", count=len(haul.spare), points=held_points(haul.spare, turn.rules))
