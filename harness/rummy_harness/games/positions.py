"""Positions and moves from card text."""

import pytest

from rummy_engine.cards import parse_cards as cards
from rummy_engine.game import Game
from rummy_engine.melds import Meld, kind_of
from rummy_engine.moves import Discard, LayOff, NewMeld
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_engine.turns import play


def on_table(text, seat=1):
    """A meld, its cards given in table order."""
    laid = cards(text)
    kind = kind_of(laid)
    return Meld(kind, laid, (seat,) * len(laid), seat)


def position(hand, *, pile="2C", melds=(), stock="9D 9H", others=("KD",), rules=None, **fields):
    """Seat 0 is to draw, unless `has_drawn` is set. The melds are seat 1's."""
    hands = (cards(hand), *map(cards, others))
    defaults = {"step": 1, "hand": 1, "turn": 0, "earlier_totals": (0,) * len(hands)}
    return Game(
        rules=rules or Rules(),
        dealer=len(hands) - 1,
        hands=hands,
        stock=cards(stock),
        pile=cards(pile),
        melds=tuple(on_table(meld) if isinstance(meld, str) else meld for meld in melds),
        **defaults | fields,
    )


def playing(hand, **details):
    return position(hand, has_drawn=True, **details)


def meld(text):
    return NewMeld(cards(text))


def lay(text, index=0, end="high"):
    return LayOff(index, cards(text), end)


def discard(text):
    return Discard(*cards(text))


def after(game, *moves):
    for move in moves:
        game, _ = play(game, game.turn, move)
    return game


def refusal(game, move, seat=None):
    with pytest.raises(Refusal) as raised:
        play(game, game.turn if seat is None else seat, move)
    return raised.value


def accepts(game, move, seat=None):
    try:
        play(game, game.turn if seat is None else seat, move)
    except Refusal:
        return False
    return True
