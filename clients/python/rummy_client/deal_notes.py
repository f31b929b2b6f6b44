"""What a client remembers of deals until it has their proofs."""

from typing import NamedTuple

from msgspec import Struct

from rummy_engine.cards import Cards
from rummy_engine.events import Event
from rummy_engine.numbering import Seat
from rummy_protocol.replies import State


class HandNumber(NamedTuple):
    game: int
    hand: int


class Sighting(Struct, frozen=True):
    """A hand in play, as far as it was seen from a seat."""

    seat: Seat
    dealt: Cards  # to that seat, sorted
    events: tuple[Event, ...]


class DealNote(Struct):
    number: HandNumber
    commitment: str | None = None  # if it was seen before the deal
    entropy: str = ""
    was_redrawn: bool = False
    sightings: list[Sighting] = []  # more than one only if the server has changed its story


class DealNotes(Struct):
    due: HandNumber  # the first hand whose end has not been seen
    is_slow: bool = False  # the table, when it was last seen
    deals: list[DealNote] = []


class Notebook:
    """Override both to keep a slow table's notes from one Client to the next.

    They are for `state.player` in the room `state.room.code`, and show that player's cards.
    """

    def read(self, state: State) -> DealNotes | None:
        """Called once, with the first state."""
        return None

    def write(self, state: State, notes: DealNotes) -> None:
        """Called whenever they may have changed."""
