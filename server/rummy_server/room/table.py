"""The part of a room that outlasts a hand: its settings and who sits where."""

from collections.abc import Callable, Iterator, Set
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.numbering import NO_STEP, Seat, Step, by_seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_protocol.errors import ErrorCode
from rummy_protocol.player_id import PlayerId
from rummy_protocol.replies import PauseReason
from rummy_protocol.text import name_key


class Ticket(Struct, frozen=True):
    """What is kept of a token. Connections are known by its hash, whatever seat it is in."""

    token_hash: str
    salt: str


class Player(Struct, frozen=True):
    """A person, who has a `ticket`, or a bot, which has a level. With neither, it is a name."""

    id: PlayerId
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
    muted: tuple[PlayerId, ...] = ()
    silenced: bool = False
    borrowed_from: PlayerId | None = None  # someone aside, who may have this seat back
    dealt_at: Seat | None = None  # where they were last dealt a hand
    hands: int = 0  # that they have been dealt in this game
    changes: int = 0  # that they have made to the table, since it opened or the last rematch

    def is_among(self, here: Set[str]) -> bool:
        return self.ticket is not None and self.ticket.token_hash in here


# A seat is granted to its own person on a new token, outright to a newcomer, or as a loan.
Grant = Literal["reclaimed", "given", "lent"]


class Claimant(Struct, frozen=True):
    """Someone who has asked for the seat of the player `target`. They keep `id` if they sit."""

    id: PlayerId
    name: str
    ticket: Ticket
    target: PlayerId
    grant: Grant | None = None

    def is_among(self, here: Set[str]) -> bool:
        return self.ticket.token_hash in here


class Table(Struct, frozen=True, kw_only=True):
    code: str
    rules: Rules
    seats: tuple[Player | None, ...]
    filler: str  # the level of the bots that take the empty seats
    secret: str  # for the coming deal
    aside: tuple[Player, ...] = ()  # people whose seat is lent, or who have gone and left results
    host: PlayerId | None = None
    stand_in: PlayerId | None = None
    last_id: PlayerId = PlayerId(0)
    claimants: tuple[Claimant, ...] = ()
    locked: bool = False
    hints: bool = True
    paused: PauseReason | None = None
    pause_overruled_at: Step | None = None  # when that turn, or that break, began
    away_seconds: int = 90
    turn_seconds: int | None = None
    games: int = 0  # begun
    last_step: Step = NO_STEP  # of the game before this one

    @property
    def host_seat(self) -> Seat | None:
        """The seat of whoever is running the table: the host, or a stand-in."""
        return self.seat_with_id(self.stand_in or self.host)

    @property
    def next_id(self) -> PlayerId:
        """For the next player or claim. No id is used twice in a room."""
        return PlayerId(self.last_id + 1)

    def players(self) -> Iterator[tuple[Seat, Player]]:
        return ((seat, player) for seat, player in by_seat(self.seats) if player)

    def people(self) -> Iterator[tuple[Seat, Player]]:
        return ((seat, player) for seat, player in self.players() if player.ticket)

    def playing_people(self) -> Iterator[tuple[Seat, Player]]:
        """The people whom no bot is covering for."""
        return ((seat, player) for seat, player in self.people() if not player.covered)

    def player(self, seat: Seat) -> Player:
        player = self.seats[seat]
        assert player, f"seat {seat} is empty"
        return player

    def bot_level(self, seat: Seat) -> str | None:
        """The level of the bot that moves for this seat, if one does."""
        player = self.player(seat)
        return self.filler if player.covered else player.bot

    def seat_of(self, token_hash: str | None) -> Seat | None:
        for seat, player in by_seat(self.seats):
            if player and player.ticket and player.ticket.token_hash == token_hash:
                return seat
        return None

    def seat_with_id(self, id: PlayerId | None) -> Seat | None:
        return next((seat for seat, player in self.players() if player.id == id), None)

    def find(self, id: PlayerId) -> Seat:
        """As seat_with_id, but raises Refusal."""
        if (seat := self.seat_with_id(id)) is None:
            raise Refusal(ErrorCode.NO_SUCH_PLAYER, phrase("refusal-player-gone"))
        return seat

    def lenders(self) -> Iterator[tuple[Seat, Player]]:
        """The people who may have a seat back, each with that seat. A loan can be lent on."""
        aside = {person.id: person for person in self.aside}
        for seat, holder in self.players() if aside else ():
            while holder.borrowed_from is not None:
                holder = aside[holder.borrowed_from]
                yield seat, holder

    def granted(self) -> Iterator[tuple[Seat, Claimant]]:
        """The claimants who have been promised a seat, each with that seat."""
        return ((self.find(c.target), c) for c in self.claimants if c.grant)

    def next_seat_of(self, token_hash: str | None) -> Seat | None:
        """The seat that this token has a right to, but is not in."""
        holders: list[tuple[Seat, Player | Claimant]] = [*self.lenders(), *self.granted()]
        for seat, holder in holders:
            if holder.ticket and holder.ticket.token_hash == token_hash:
                return seat
        return None

    def claimant_with(self, token_hash: str | None) -> Claimant | None:
        return next((c for c in self.claimants if c.ticket.token_hash == token_hash), None)

    def holder_of(self, token_hash: str | None) -> Player | Claimant | None:
        if (seat := self.seat_of(token_hash)) is not None:
            return self.player(seat)
        return self.claimant_with(token_hash) or self.aside_with(token_hash)

    def aside_with(self, token_hash: str | None) -> Player | None:
        return next((person for person in self.aside if person.is_among({token_hash or ""})), None)

    def labels(self) -> dict[Seat, str]:
        """By seat, names that tell players apart: a later arrival of the same name is numbered."""
        labels: dict[Seat, str] = {}
        used: set[str] = set()
        # A lender keeps their name, so that nobody can pass for them.
        everyone = sorted((*self.players(), *self.lenders()), key=lambda pair: pair[1].id)
        for seat, player in everyone:
            label, number = player.name, 1
            while name_key(label) in used:
                number += 1
                label = f"{player.name} ({number})"
            used.add(name_key(label))
            if player is self.seats[seat]:
                labels[seat] = label
        return labels

    def names(self) -> tuple[str, ...]:
        """The labels of a full table, in the order of its seats."""
        return tuple(label for _, label in sorted(self.labels().items()))

    def with_player(self, seat: Seat, player: Player | None) -> "Table":
        seats = (*self.seats[:seat], player, *self.seats[seat + 1 :])
        return replace(self, seats=seats, last_id=max(self.last_id, player.id if player else 0))

    def with_player_changed(self, seat: Seat, **changes: Any) -> "Table":
        return self.with_player(seat, replace(self.player(seat), **changes))

    def without_claims(self, is_dropped: Callable[[Claimant], bool]) -> "Table":
        return replace(self, claimants=tuple(c for c in self.claimants if not is_dropped(c)))
