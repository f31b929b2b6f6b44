"""The part of a room that outlasts a hand: its settings and who sits where. This is stored."""

from collections.abc import Iterator, Set
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import PauseReason


class Ticket(Struct, frozen=True):
    """What is kept of a token. Connections are known by its hash, whatever seat it is in."""

    token_hash: str
    salt: str


class Player(Struct, frozen=True, omit_defaults=True):
    """A person, who has a `ticket`, or a bot, which has a level."""

    id: int
    name: str
    ticket: Ticket | None = None
    bot: str | None = None
    wins: int = 0
    ready: bool = False
    entropy: str = ""  # for the coming deal
    covered: bool = False
    left: bool = False  # on purpose; they are covered, and may still return
    extra_seconds: int = 0  # that the host has added to the wait for them
    timeouts: int = 0  # turns in a row
    muted: tuple[int, ...] = ()
    silenced: bool = False

    def is_among(self, here: Set[str]) -> bool:
        return self.ticket is not None and self.ticket.token_hash in here


class Claimant(Struct, frozen=True):
    """Someone who has asked for the seat of the player `target`."""

    id: int
    name: str
    ticket: Ticket
    target: int


class Table(Struct, frozen=True, kw_only=True):
    code: str
    rules: Rules
    seats: tuple[Player | None, ...]
    filler: str  # the level of the bots that take the empty seats
    secret: str  # for the coming deal
    host: int | None = None  # a player's id, as is the next
    absent_host: int | None = None  # who gets the hosting back on their return
    last_id: int = 0
    claimants: tuple[Claimant, ...] = ()
    locked: bool = False
    hints: bool = True
    paused: PauseReason | None = None
    away_seconds: int = 90
    turn_seconds: int | None = None
    games: int = 0  # begun
    changes: int = 0  # since the room opened, or the last rematch
    last_step: int = 0  # of the game before this one

    def players(self) -> Iterator[tuple[int, Player]]:
        return ((seat, player) for seat, player in enumerate(self.seats) if player)

    def people(self) -> Iterator[tuple[int, Player]]:
        return ((seat, player) for seat, player in self.players() if player.ticket)

    def playing_people(self) -> Iterator[tuple[int, Player]]:
        """The people whom no bot is covering for."""
        return ((seat, player) for seat, player in self.people() if not player.covered)

    def player(self, seat: int) -> Player:
        player = self.seats[seat]
        assert player, f"seat {seat} is empty"
        return player

    def bot_level(self, seat: int) -> str | None:
        """The level of the bot that moves for this seat, if one does."""
        player = self.player(seat)
        return self.filler if player.covered else player.bot

    def seat_of(self, token_hash: str | None) -> int | None:
        for seat, player in enumerate(self.seats):
            if player and player.ticket and player.ticket.token_hash == token_hash:
                return seat
        return None

    def seat_with_id(self, id: int | None) -> int | None:
        return next((seat for seat, player in self.players() if player.id == id), None)

    def find(self, id: int) -> int:
        """As seat_with_id, but raises Refusal."""
        if (seat := self.seat_with_id(id)) is None:
            raise Refusal(ErrorCode.NO_SUCH_PLAYER, "That player is not at the table any more.")
        return seat

    def labels(self) -> dict[int, str]:
        """By seat, names that tell players apart: a later arrival of the same name is numbered."""
        labels: dict[int, str] = {}
        used: set[str] = set()
        for seat, player in sorted(self.players(), key=lambda pair: pair[1].id):
            label, number = player.name, 1
            while label.casefold() in used:
                number += 1
                label = f"{player.name} ({number})"
            labels[seat] = label
            used.add(label.casefold())
        return labels

    def seating(self, seat: int, player: Player | None) -> "Table":
        seats = (*self.seats[:seat], player, *self.seats[seat + 1 :])
        return replace(self, seats=seats, last_id=max(self.last_id, player.id if player else 0))

    def altering(self, seat: int, **changes: Any) -> "Table":
        return self.seating(seat, replace(self.player(seat), **changes))

    def altering_everyone(self, **changes: Any) -> "Table":
        return replace(self, seats=tuple(p and replace(p, **changes) for p in self.seats))
