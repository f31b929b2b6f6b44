"""Dealing a hand again from its proof, and following every card through it."""

from collections import Counter
from collections.abc import Sequence

from rummy_client.deal_notes import Sighting
from rummy_engine import events
from rummy_engine.cards import Card, Cards
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.following import hand_change
from rummy_engine.proof import Proof, luck
from rummy_engine.rules import Rules
from rummy_engine.views import SeatView


class Redeal:
    def __init__(self, rules: Rules, proof: Proof) -> None:
        self._deal = first_deal(rules, len(proof.entropy), luck(proof))
        self._game, _ = start_hand(rules, self._deal)

    def ends_as(self, held: Sequence[Cards], history: Sequence[events.Event]) -> bool:
        return self._hands_after(history) == list(map(Counter, held))

    def explains(self, sighting: Sighting) -> bool:
        dealt = [tuple(sorted(hand)) for hand in self._game.hands]
        if sighting.seat >= len(dealt) or dealt[sighting.seat] != sighting.dealt:
            return False
        return self._hands_after(sighting.events) is not None

    def _hands_after(self, history: Sequence[events.Event]) -> list[Counter[Card]] | None:
        """None if this deal can't have led to those events."""
        game, deal = self._game, self._deal
        hands = [Counter(hand) for hand in game.hands]
        stock, pile = list(game.stock), list(game.pile)
        match history:
            case [events.Dealt(hand, dealer, upcard, each), *moves]:
                is_true_dealer = hand > 1 or dealer == deal.dealer
                if [upcard] != pile or each != len(game.hands[0]) or not is_true_dealer:
                    return None
            case _:
                return None
        for event in moves:
            if not 0 <= getattr(event, "seat", 0) < len(hands):
                return None
            match event:
                case events.Dealt():
                    return None
                case events.Drew(seat, card):
                    if not stock or card not in (None, stock[0]):
                        return None
                    hands[seat][stock.pop(0)] += 1
                case events.Took(_, cards):
                    if pile[-len(cards) :] != list(cards):
                        return None
                    del pile[-len(cards) :]
                case events.Undone(_, events.Took(_, cards)):
                    pile += cards
                case events.Discarded(_, card):
                    pile.append(card)
                case events.Reshuffled():
                    stock = [pile[place] for place in deal.reshuffle if place < len(pile) - 1]
                    pile = pile[-1:]
            if change := hand_change(event):
                seat, gained, spent = change
                hands[seat].update(gained)
                hands[seat].subtract(spent)
                if min(hands[seat].values()) < 0:
                    return None
        return hands


def sighting_of(you: SeatView, history: Sequence[events.Event]) -> Sighting:
    """The cards that were dealt are worked back from those that are held."""
    cards = Counter(you.cards)
    for event in history:
        if isinstance(event, events.Drew) and event.seat == you.seat and event.card:
            cards[event.card] -= 1
        elif (change := hand_change(event)) and change[0] == you.seat:
            _, gained, spent = change
            cards.subtract(gained)
            cards.update(spent)
    return Sighting(you.seat, tuple(sorted(cards.elements())), tuple(history))
