"""What has just happened, for logs, animation and the bots' memory."""

from typing import Literal

from msgspec import Struct

from rummy_engine.cards import Card, Cards
from rummy_engine.numbering import Seat

Ending = Literal["went_out", "passed", "stalled", "stock_ran_out"]
Stop = Literal["scored", "abandoned"]


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    hand: int
    dealer: Seat
    upcard: Card
    each: int  # cards to each player


class Drew(_Event, frozen=True, tag="drew"):
    """`card` is None for everyone but the player who drew it."""

    seat: Seat
    card: Card | None


class Took(_Event, frozen=True, tag="took"):
    seat: Seat
    cards: Cards


class Melded(_Event, frozen=True, tag="melded"):
    seat: Seat
    meld: int
    cards: Cards


class LaidOff(_Event, frozen=True, tag="laid_off"):
    seat: Seat
    meld: int
    cards: Cards


class Discarded(_Event, frozen=True, tag="discarded"):
    seat: Seat
    card: Card


class Swapped(_Event, frozen=True, tag="swapped"):
    """`seat` put `card` in a joker's place, and took the joker."""

    seat: Seat
    meld: int
    card: Card


class Undone(_Event, frozen=True, tag="undone"):
    seat: Seat
    event: Took | Melded | LaidOff | Swapped


class Called(_Event, frozen=True, tag="called"):
    """A call of "Rummy!". If it was right, the caller's take follows."""

    seat: Seat
    right: bool


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    """The pile but its top card became a stock of this many cards."""

    stock: int


class StallWarning(_Event, frozen=True, tag="stall_warning"):
    """The hand ends in `turns_left` turns, unless someone draws from the stock or plays a card."""

    turns_left: int


class HandEnded(_Event, frozen=True, tag="hand_ended"):
    """`seat` made the last move."""

    seat: Seat
    reason: Ending


class TimedOut(_Event, frozen=True, tag="timed_out"):
    """The seat's time ran out, and a bot finishes its turn."""

    seat: Seat


class Stopped(_Event, frozen=True, tag="stopped"):
    """The game was ended early."""

    how: Stop


Event = (
    Dealt
    | Drew
    | Took
    | Melded
    | LaidOff
    | Swapped
    | Undone
    | Discarded
    | Called
    | Reshuffled
    | StallWarning
    | HandEnded
    | TimedOut
    | Stopped
)
