"""The part of a room that outlasts a hand: its rules and who sits where. This is stored."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.rules import Rules


class Ticket(Struct, frozen=True):
    """What is kept of a token. Its hash also identifies the player, whatever seat they are in."""

    token_hash: str
    salt: str


class Player(Struct, frozen=True, omit_defaults=True):
    """A person, who has a `ticket`, or a bot, which has a level."""

    name: str
    ticket: Ticket | None = None
    bot: str | None = None


class Table(Struct, frozen=True, kw_only=True):
    code: str
    rules: Rules
    seats: tuple[Player | None, ...]
    host: int
    filler: str  # the level of the bots that take the empty seats

    def players(self) -> Iterator[tuple[int, Player]]:
        return ((seat, player) for seat, player in enumerate(self.seats) if player)

    def people(self) -> Iterator[tuple[int, Ticket]]:
        return ((seat, player.ticket) for seat, player in self.players() if player.ticket)

    def player(self, seat: int) -> Player:
        player = self.seats[seat]
        assert player, f"seat {seat} is empty"
        return player

    def seat_of(self, token_hash: str | None) -> int | None:
        return next((seat for seat, held in self.people() if held.token_hash == token_hash), None)

    def seating(self, seat: int, player: Player | None) -> "Table":
        return replace(self, seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))

    def altering(self, seat: int, **changes: Any) -> "Table":
        return self.seating(seat, replace(self.player(seat), **changes))
