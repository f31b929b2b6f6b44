"""What a player can do."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rummy_engine.cards import Card

_Played = Annotated[tuple[Card, ...], Meta(min_length=1)]


class _Move(Struct, frozen=True, gc=False, tag_field="type", forbid_unknown_fields=True):
    pass


class Draw(_Move, frozen=True, tag="draw"):
    """Draw the top of the stock."""


class Take(_Move, frozen=True, tag="take"):
    """Take the top `count` cards of the pile."""

    count: int


class Pass(_Move, frozen=True, tag="pass"):
    """Decline the pile when the stock is empty, which ends the hand."""


class NewMeld(_Move, frozen=True, tag="meld"):
    """Lay down a set or a run, its cards in any order.

    A bare joker will do where it can stand for one card only.
    """

    cards: _Played


class LayOff(_Move, frozen=True, tag="lay_off"):
    """Add cards to a meld, all or nothing.

    A `meld` of None and an `end` of "ask" leave that choice open: the move is made if there is
    one way to make it, and is otherwise refused with the choices.
    """

    meld: int | None
    cards: _Played
    end: Literal["low", "high", "ask"] = "high"


class Discard(_Move, frozen=True, tag="discard"):
    """Put a card on the pile, which ends the turn."""

    card: Card


class Swap(_Move, frozen=True, tag="swap"):
    """Trade `card` for the joker that stands for it in a meld; None is whichever meld has one."""

    meld: int | None
    card: Card


class Call(_Move, frozen=True, tag="call"):
    """Call "Rummy!" on the card `count` deep in the pile; None is the topmost playable one."""

    count: int | None = None


class Undo(_Move, frozen=True, tag="undo"):
    """Take back this turn's latest meld, lay-off, swap or take."""


Play = NewMeld | LayOff | Swap
Move = Draw | Take | Pass | NewMeld | LayOff | Swap | Call | Undo | Discard
