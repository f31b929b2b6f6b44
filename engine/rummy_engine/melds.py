"""A set or a run on the table."""

from typing import Literal

from msgspec import Struct

from rummy_engine.cards import Cards, face
from rummy_engine.numbering import Seat

SMALLEST_MELD = 3
LONGEST_RUN = 13

Kind = Literal["set", "run"]


class Meld(Struct, frozen=True, cache_hash=True):
    """Cards on the table. A run goes low to high; `by` is the seat that scores each card."""

    kind: Kind
    cards: Cards
    by: tuple[Seat, ...]
    owner: Seat

    def extended(self, low: Cards, high: Cards, seat: Seat) -> "Meld":
        by = (seat,) * len(low) + self.by + (seat,) * len(high)
        return Meld(self.kind, low + self.cards + high, by, self.owner)


def kind_of(cards: Cards) -> Kind:
    """What a meld's cards are."""
    return "set" if face(cards[0])[0] == face(cards[1])[0] else "run"
