"""What an attentive player remembers of a hand."""

from collections.abc import Iterable, Sequence

from rummy_engine.cards import Card
from rummy_engine.events import (
    Discarded,
    Drew,
    Event,
    LaidOff,
    Melded,
)
from rummy_engine.following import hand_change


def known_cards(history: Iterable[Event], seats: int) -> list[list[Card]]:
    """For each seat, the cards that everyone saw go into its hand, and has not seen come out."""
    known: list[list[Card]] = [[] for _ in range(seats)]
    for seat, gained, spent in filter(None, map(hand_change, history)):
        known[seat] += gained
        for card in spent:
            if card in known[seat]:
                known[seat].remove(card)
    return known


def idle_turns(history: Sequence[Event]) -> int:
    """The discards since anyone last drew from the stock or played a card."""
    idle = 0
    for event in reversed(history):
        if isinstance(event, Drew | Melded | LaidOff):
            return idle
        idle += isinstance(event, Discarded)
    return idle + 1
