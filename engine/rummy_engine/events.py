"""What has just happened, for logs, animation and the bots' memory."""

from typing import Literal

from msgspec import Struct

from rummy_engine.cards import Card, Cards

Ending = Literal["went_out", "passed", "stalled"]


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    hand: int
    dealer: int
    upcard: Card


class Drew(_Event, frozen=True, tag="drew"):
    """`card` is None for everyone but the player who drew it."""

    seat: int
    card: Card | None


class Took(_Event, frozen=True, tag="took"):
    seat: int
    cards: Cards


class Melded(_Event, frozen=True, tag="melded"):
    seat: int
    meld: int
    cards: Cards


class LaidOff(_Event, frozen=True, tag="laid_off"):
    seat: int
    meld: int
    cards: Cards


class Discarded(_Event, frozen=True, tag="discarded"):
    seat: int
    card: Card


class StallWarning(_Event, frozen=True, tag="stall_warning"):
    """The hand ends in `turns_left` turns, unless someone draws from the stock or plays a card."""

    turns_left: int


class HandEnded(_Event, frozen=True, tag="hand_ended"):
    """`seat` made the last move."""

    seat: int
    reason: Ending


Event = Dealt | Drew | Took | Melded | LaidOff | Discarded | StallWarning | HandEnded
