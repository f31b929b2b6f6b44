"""The sentences, and the groups of cards, that causes are made of."""

from collections.abc import Iterable, Sequence
from functools import reduce

from msgspec import Struct

from rummy_bots.coach.odds import how_often
from rummy_bots.coach.outlook import Haul, Outlook, Tabling, points_in
from rummy_engine.cards import Card, Cards, by_suit, in_hand
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.scoring import held_points
from rummy_engine.views import Exhibit

# Past these, a cause gives a count, so that it can be read on a phone.
_MOST_PLAYS_NAMED, MOST_CARDS_NAMED = 2, 6
# A risk that is rarer is not worth a sentence, unless cards are held back.
_WORTH_A_WARNING = 1 / 12


class Cause(Struct, frozen=True):
    """`kind` gives a lesson its title."""

    kind: str
    said: Phrase
    exhibits: tuple[Exhibit, ...] = ()
    weight: float = 0


def sentences(*said: Phrase | None) -> Phrase:
    return reduce(lambda a, b: phrase("coach-sentences", first=a, rest=b), filter(None, said))


def named(tablings: Sequence[Tabling]) -> tuple[Phrase, ...]:
    melds = [phrase("coach-meld", cards=it.cards) for it in tablings if it.is_new]
    if len(melds) > _MOST_PLAYS_NAMED:
        melds = [phrase("coach-melds", count=len(melds))]
    if laid_off := tuple(card for it in tablings if not it.is_new for card in it.cards):
        melds.append(phrase("coach-lay-off", cards=laid_off))
    return tuple(melds)


def plays_and_points(tablings: Sequence[Tabling]) -> dict[str, object]:
    return {"plays": named(tablings), "points": points_in(tablings)}


def digging(turn: Outlook, dig: Haul) -> Cause:
    kind = "plant" if turn.plant and turn.discard in dig.played else "dig"
    return Cause(kind, dig_and_odds(turn, dig), exhibits_of(turn, dig, "later"))


def dig_and_odds(turn: Outlook, dig: Haul) -> Phrase:
    return sentences(
        phrase("cause-dig", card=dig.taken[0], **plays_and_points(dig.tablings)),
        phrase("cause-still-there", odds=how_often(turn.chance_of_digging(dig))),
    )


def worth_keeping(turn: Outlook, card: Card, thirds: Cards) -> Cause:
    partners = turn.partners(card)
    said = phrase("cause-pairs", card=card, cards=partners, count=len(thirds))
    pair = Exhibit("pair", tuple(sorted((card, *partners), key=by_suit)), (card,))
    return Cause("keep", said, (pair, Exhibit("wanted", tuple(dict.fromkeys(thirds)))))


def risk(turn: Outlook, cards: Cards = (), *, always: bool = False) -> Phrase | None:
    """Of being caught with these cards, or else with all that the turn keeps."""
    if not turn.odds:
        return None
    if turn.odds.ends < _WORTH_A_WARNING:
        return ending(turn) if always else None
    if 0 < len(cards) <= MOST_CARDS_NAMED:
        cost = phrase("cause-caught-with", cards=cards, points=held_points(cards, turn.rules))
    else:
        cost = phrase("cause-caught", points=held_points(turn.end.hand, turn.rules))
    return sentences(ending(turn), cost)


def ending(turn: Outlook) -> Phrase:
    assert turn.odds
    by_stock = turn.view.game.stock < len(turn.view.game.hand_sizes)
    key = "cause-hand-ends" if by_stock else "cause-someone-goes-out"
    return phrase(key, odds=how_often(turn.odds.ends))


def exhibits_of(turn: Outlook, haul: Haul, kind: str) -> tuple[Exhibit, ...]:
    melds = shown(haul.tablings, kind, haul.taken)
    is_at_risk = haul.spare and kind == "scores" and not turn.goes_out
    return (*melds, at_risk(turn, haul.spare)) if is_at_risk else melds


def shown(tablings: Iterable[Tabling], kind: str, marked: Cards = ()) -> tuple[Exhibit, ...]:
    return tuple(
        Exhibit(kind, it.cards, tuple(c for c in it.cards if in_hand(c) in marked), it.points)
        for it in tablings
    )


def at_risk(turn: Outlook, cards: Cards) -> Exhibit:
    return Exhibit("at_risk", cards, points=held_points(cards, turn.rules))
