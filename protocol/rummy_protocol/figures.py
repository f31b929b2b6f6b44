"""A person's own figures, over all their tables."""

from typing import Literal

from msgspec import Struct

from rummy_protocol.messages import BaseReply

# Of all that one game has seen, it counts as the first in this order.
Opposition = Literal["people", "easy", "normal", "expert"]


class Against(Struct, frozen=True, kw_only=True):
    opposition: Opposition
    games: int
    wins: int


class Spell(Struct, frozen=True, kw_only=True):
    """A stretch of someone's play. A mean of no hands is null."""

    since: int  # Unix time
    games: int
    wins: int
    hands: int
    mean_hand: int | None
    best_hand: int | None
    reviewed: int  # hands
    mean_lost: float | None  # points, in each of those


class Figures(BaseReply, frozen=True, tag="figures"):
    """`spells` divide up `overall`, the oldest first. It is null until something has counted."""

    person: str
    against: tuple[Against, ...]
    overall: Spell | None
    spells: tuple[Spell, ...]
