"""What an attentive player remembers of a hand."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rummy_engine.cards import Card, Cards
from rummy_engine.events import (
    Dealt,
    Discarded,
    Drew,
    Event,
    LaidOff,
    Melded,
    Reshuffled,
    StallWarning,
    TimedOut,
    Took,
    Undone,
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


class Conduct(Struct):
    """What one player has shown by their choices, in the order that `count_tells` reads."""

    last_discard: Cards = ()
    earlier_discards: Cards = ()
    passed: Cards = ()  # the pile that they left when they last drew or took
    twice_passed: Cards = ()  # and the time before
    passed_top: Cards = ()  # its top card, if they drew
    taken: Cards = ()  # the cards that they took down to, and have not been seen to part with
    tabled_since: Cards = ()  # since their last discard, so they have not seen these


def conduct_of(history: Iterable[Event], seats: int) -> list[Conduct]:
    conducts, pile = [Conduct() for _ in range(seats)], list[Card]()
    for event in _without_undone(history):
        match event:
            case Dealt(upcard=upcard):
                pile = [upcard]
            case Reshuffled():
                del pile[:-1]
            case Drew(seat):
                _start_turn(conducts[seat], pile)
                conducts[seat].passed_top = tuple(pile[-1:])
            case Took(seat, cards):
                conducts[seat].taken += tuple(pile[-len(cards) :][:1])
                del pile[-len(cards) :]
                _start_turn(conducts[seat], pile)
            case Melded(seat, _, cards) | LaidOff(seat, _, cards):
                _part_with(conducts[seat], cards)
                for conduct in conducts:
                    conduct.tabled_since += cards
            case Discarded(seat, card):
                conduct = conducts[seat]
                _part_with(conduct, (card,))
                conduct.earlier_discards += conduct.last_discard
                conduct.last_discard, conduct.tabled_since = (card,), ()
                pile.append(card)
    return conducts


def _start_turn(conduct: Conduct, pile: Sequence[Card]) -> None:
    conduct.twice_passed, conduct.passed, conduct.passed_top = conduct.passed, tuple(pile), ()


def _part_with(conduct: Conduct, cards: Cards) -> None:
    conduct.taken = tuple(card for card in conduct.taken if card not in cards)


def _without_undone(history: Iterable[Event]) -> list[Event]:
    stood: list[Event] = []
    for event in history:
        if isinstance(event, Undone):
            del stood[-1:]
        elif not isinstance(event, StallWarning | TimedOut):
            stood.append(event)
    return stood
