"""Deals with chosen cards. A server has no way to do this, so tests patch its dealing."""

from msgspec.structs import replace

from rummy_engine.cards import parse_cards, without
from rummy_engine.dealing import Deal
from rummy_engine.events import Dealt
from rummy_engine.rules import pack


def rig(monkeypatch, top_of_deck):
    """Seat 0 plays first, and gets the first of these cards."""

    def first_deal(rules, seats, below, step):
        cards = parse_cards(top_of_deck)
        return Deal(1, step, seats - 1, (0,) * seats, cards + without(pack(rules, seats), cards))

    monkeypatch.setattr("rummy_server.table.play.playing.first_deal", first_deal)


def rig_position(monkeypatch, game):
    """A hand starts at this position, under the room's rules."""

    def start_hand(rules, deal):
        dealt = Dealt(deal.hand, game.dealer, game.pile[0], len(game.hands[0]))
        return replace(game, rules=rules, step=deal.step, hand=deal.hand), (dealt,)

    monkeypatch.setattr("rummy_server.table.state.start_hand", start_hand)
