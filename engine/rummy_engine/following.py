"""Following cards from hand to hand by the events alone."""

from rummy_engine import events
from rummy_engine.cards import JOKER, Cards, in_hand
from rummy_engine.numbering import Seat


def hand_change(event: events.Event) -> tuple[Seat, Cards, Cards] | None:
    """The seat, and the cards that everyone saw go into its hand and come out of it."""
    match event:
        case events.Took(seat, cards):
            return seat, cards, ()
        case events.Melded(seat, _, cards) | events.LaidOff(seat, _, cards):
            return seat, (), tuple(map(in_hand, cards))
        case events.Discarded(seat, card):
            return seat, (), (card,)
        case events.Swapped(seat, _, card):
            return seat, (JOKER,), (card,)
        case events.Undone(_, undone) if change := hand_change(undone):
            return change[0], change[2], change[1]
    return None
