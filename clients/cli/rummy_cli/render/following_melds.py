"""The melds as they were at each point of a hand, from its events alone."""

from msgspec.structs import replace

from rummy_engine import events
from rummy_engine.cards import Card, joker_for, without
from rummy_engine.melds import Meld, kind_of
from rummy_engine.rules import Rules
from rummy_engine.shapes import shapes_under

Melds = tuple[Meld, ...]


def melds_after(melds: Melds, event: events.Event, rules: Rules) -> Melds:
    """Only their cards are followed, and not who scores them.

    No event says at which end an ace completes a whole suit, so it is put at the top.
    """
    match event:
        case events.Dealt():
            return ()
        case events.Melded(seat, _, cards):
            return (*melds, Meld(kind_of(cards), cards, (), seat))
        case events.Undone(_, events.Melded()):
            return melds[:-1]
        case events.LaidOff(_, index, added):
            # A newer server may allow what fits nowhere under the rules that are known here.
            low, high = next(shapes_under(rules).extensions(melds[index], added), ((), added))
            cards = low + melds[index].cards + high
        case events.Undone(_, events.LaidOff(_, index, added)):
            cards = without(melds[index].cards, added)
        case events.Swapped(_, index, card):
            cards = _exchanged(melds[index], joker_for(card), card)
        case events.Undone(_, events.Swapped(_, index, card)):
            cards = _exchanged(melds[index], card, joker_for(card))
        case _:
            return melds
    return (*melds[:index], replace(melds[index], cards=cards), *melds[index + 1 :])


def _exchanged(meld: Meld, old: Card, new: Card) -> tuple[Card, ...]:
    return tuple(new if card == old else card for card in meld.cards)
