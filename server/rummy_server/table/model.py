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
from rummy_protocol.limits import (
    DAY_SECONDS,
    LONG_LIFETIME_DAYS,
    PRACTICE_LIFETIME_DAYS,
    ROOM_LIFETIME_DAYS,
)
from rummy_protocol.messages import PlayerId
from rummy_protocol.practice import Practice
from rummy_protocol.replies import PauseReason, Takeover
from rummy_protocol.requests import BotPace
from rummy_protocol.text import name_key
from rummy_server.table.players import Ask, Claimant, Credit, Player


class Share(Struct, frozen=True):
    """How many of a seat's hands a player has been dealt in this game."""

    seat: Seat
    player: PlayerId
    hands: int


class Credited(Struct, frozen=True):
    """Whom a seat's result counts for. A bot has no id here."""

    player: PlayerId | None
    name: str
    hands: int
    holder: str | None = None  # the label of whoever had the seat last, if it changed hands
    face: str | None = None


WaitKind = Literal["turn", "start", "go_on", "rematch", "answer", "come"]


class Wait(Struct, frozen=True):
    """Something that a slow table needs of a player. Times are Unix time."""

    kind: WaitKind
    about: int  # which turn, game, claim or seat's player
    player: PlayerId | None  # None until a table of format 2 has been looked at
    since: int = 0  # later than it began, by the time for which its clock has stood still
    is_open: bool = True  # whether they can do it now
    stopped_at: int | None = None
    tell_at: int | None = None  # None once they have been told
    reminded_at: int | None = None
    is_passed_on: bool = False  # the other players have been asked instead


class HostsVisit(Struct, frozen=True):
    """When the host last came, to within a day, and who the table's people were then."""

    host: PlayerId
    at: int
    players: tuple[PlayerId, ...]


class Television(Struct, frozen=True):
    """One that was on when the table was locked."""

    number: int
    mark: str  # of its key


class Table(Struct, frozen=True, kw_only=True):
    code: str
    rules: Rules
    seats: tuple[Player | None, ...]
    filler: str  # the level of the bots that take the empty seats
    secret: str  # for the coming deal
    # Those who sit out, have lent their seat, or have gone and left results.
    aside: tuple[Player, ...] = ()
    host: PlayerId | None = None
    stand_in: PlayerId | None = None
    hosts_visit: HostsVisit | None = None
    takeover: Takeover | None = None
    last_id: PlayerId = PlayerId(0)
    claimants: tuple[Claimant, ...] = ()
    locked: bool = False
    televisions: tuple[Television, ...] = ()
    asks: tuple[Ask, ...] = ()  # of the last day
    hints: bool = True
    paused: PauseReason | None = None
    pause_overruled_at: Step | None = None  # when that turn, or that break, began
    away_seconds: int = 90
    turn_seconds: int | None = None
    games: int = 0  # begun
    last_step: Step = NO_STEP  # of the game before this one
    dealt_at: int = 0  # Unix time
    shares: tuple[Share, ...] = ()  # of this game, the last dealt last
    credited: tuple[Credited, ...] = ()  # by seat, once it is over
    name: str | None = None
    is_standing: bool = False  # two people have finished a game here
    season: int = 1
    season_began_at: int | None = None
    slow: bool = False
    turn_days: int | None = None
    waits: tuple[Wait, ...] = ()
    bot_pace: BotPace = "normal"
    opposition: str | None = None  # what this game counts as, so far: "people", or a level
    beaten: str | None = None  # that level, once the game is a win that counts
    owed: tuple[Credit, ...] = ()
    last_credit: int = 0
    practice: Practice | None = None

    @property
    def runner(self) -> PlayerId | None:
        """Whoever is running the table, from a seat or not: the host, or a stand-in."""
        return self.stand_in or self.host

    @property
    def runner_seat(self) -> Seat | None:
        return self.seat_with_id(self.runner)

    @property
    def kept_days(self) -> int:
        if self.practice:
            return PRACTICE_LIFETIME_DAYS
        return LONG_LIFETIME_DAYS if self.has_dates or self.is_standing else ROOM_LIFETIME_DAYS

    @property
    def has_dates(self) -> bool:
        """Whether it may have something to do on a day when nobody comes."""
        return self.slow or self.takeover is not None

    @property
    def warning_seconds(self) -> int:
        """Between a slow turn's reminder and its deadline."""
        return min(DAY_SECONDS, (self.turn_days or 0) * DAY_SECONDS // 2)

    @property
    def next_id(self) -> PlayerId:
        """For the next player or claim. No id is used twice in a room."""
        return PlayerId(self.last_id + 1)

    def players(self) -> list[tuple[Seat, Player]]:
        return [(seat, player) for seat, player in by_seat(self.seats) if player]

    def people(self) -> list[tuple[Seat, Player]]:
        return [(seat, p) for seat, p in by_seat(self.seats) if p and p.is_person]

    def playing_people(self) -> list[tuple[Seat, Player]]:
        """The people whom no bot is covering for."""
        return [(seat, player) for seat, player in self.people() if not player.covered]

    def unseated(self) -> list[Player]:
        return [player for player in self.aside if player.sitting_out]

    def members(self) -> list[Player]:
        """The table's people, seated or not."""
        return [player for player in self.seats if player and player.is_person] + self.unseated()

    def former(self) -> list[Player]:
        """Those who have gone, and are remembered for their results."""
        lenders = {lender.id for _, lender in self.lenders()}
        return [p for p in self.aside if not (p.sitting_out or p.id in lenders)]

    def everyone(self) -> list[Player]:
        return [player for player in (*self.seats, *self.aside) if player]

    def player_with_id(self, id: PlayerId) -> Player:
        return next(player for player in self.everyone() if player.id == id)

    def player_who_is(self, person: str) -> Player | None:
        return next((player for player in self.everyone() if player.person == person), None)

    def place_of(self, person: str | None) -> Player | Claimant | None:
        """What a person may come back to with no token."""
        places: list[Player | Claimant] = [*self.members(), *self.lasting_claims()]
        places += [player for player in self.aside if not player.removed]
        return next((place for place in places if person and place.person == person), None)

    def member_with(self, token_hash: str | None) -> Player | None:
        return next((member for member in self.members() if member.holds(token_hash)), None)

    def seated_or_unseated(self, id: PlayerId) -> Player:
        """Raises Refusal if they have gone."""
        unseated = (player for player in self.unseated() if player.id == id)
        return next(unseated, None) or self.player(self.find(id))

    def player(self, seat: Seat) -> Player:
        player = self.seats[seat]
        assert player, f"seat {seat} is empty"
        return player

    def bot_level(self, seat: Seat) -> str | None:
        """The level of the bot that moves for this seat, if one does."""
        player = self.player(seat)
        return self.filler if player.covered or player.is_hand_withheld else player.bot

    def seat_of(self, token_hash: str | None) -> Seat | None:
        for seat, player in by_seat(self.seats):
            for ticket in player.tickets if player else ():
                if ticket.token_hash == token_hash:
                    return seat
        return None

    def seat_played_with(self, token_hash: str | None) -> Seat | None:
        """The seat whose cards this token may see."""
        seat = self.seat_of(token_hash)
        return None if seat is None or self.player(seat).is_hand_withheld else seat

    def seat_awaited_with(self, token_hash: str | None) -> Seat | None:
        """For a token that plays no seat: the one that it will, once this hand is over."""
        own = self.seat_of(token_hash)
        return self.next_seat_of(token_hash) if own is None else own

    def seat_with_id(self, id: PlayerId | None) -> Seat | None:
        for seat, player in by_seat(self.seats):
            if player and player.id == id:
                return seat
        return None

    def find(self, id: PlayerId | None) -> Seat:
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

    def lasting_claims(self) -> list[Claimant]:
        """Those that go on while their makers are away."""
        return [c for c in self.claimants if c.grant or c.is_knock or self.slow]

    def knocks(self) -> list[Claimant]:
        return [claimant for claimant in self.claimants if claimant.is_knock]

    def television_with(self, mark: str | None) -> int | None:
        return next((each.number for each in self.televisions if each.mark == mark), None)

    def stayers(self) -> list[Player]:
        """The table's people who have not left, and those who may have a seat back."""
        members = [member for member in self.members() if not member.left]
        return members + [lender for _, lender in self.lenders()]

    def owner_of_seat(self, seat: Seat) -> Player | None:
        """Its first lender, if it is on loan."""
        return dict(self.lenders()).get(seat)

    def is_host_among(self, here: Set[str]) -> bool:
        return any(player.id == self.host and player.is_among(here) for player in self.stayers())

    def next_seat_of(self, token_hash: str | None) -> Seat | None:
        """The seat that this token has a right to, but is not in."""
        holders: list[tuple[Seat, Player | Claimant]] = [*self.lenders(), *self.granted()]
        return next((seat for seat, holder in holders if holder.holds(token_hash)), None)

    def claimant_with(self, token_hash: str | None) -> Claimant | None:
        return next((c for c in self.claimants if c.holds(token_hash)), None)

    def is_claimant_here(self, claimant: Claimant, here: Set[str]) -> bool:
        """One of the unseated goes back to their own token while they wait, to keep their place."""
        own = (player for player in self.unseated() if player.id == claimant.returning)
        return claimant.is_among(here) or any(player.is_among(here) for player in own)

    def holder_of(self, token_hash: str | None) -> Player | Claimant | None:
        if (seat := self.seat_of(token_hash)) is not None:
            return self.player(seat)
        return self.claimant_with(token_hash) or self.aside_with(token_hash)

    def aside_with(self, token_hash: str | None) -> Player | None:
        return next((person for person in self.aside if person.holds(token_hash)), None)

    def labels_by_id(self) -> dict[PlayerId, str]:
        """Whoever came to a name later has a number after it, so nobody can pass for another.

        That includes those who have gone, for as long as their results are remembered.
        """
        labels: dict[PlayerId, str] = {}
        used: set[str] = set()
        for player in sorted(self.everyone(), key=lambda player: player.renamed_as or player.id):
            label, number = player.name, 1
            while name_key(label) in used:
                number += 1
                label = f"{player.name} ({number})"
            used.add(name_key(label))
            labels[player.id] = label
        return labels

    def labels(self) -> dict[Seat, str]:
        labels = self.labels_by_id()
        return {seat: labels[player.id] for seat, player in self.players()}

    def names(self) -> tuple[str, ...]:
        """The labels of those who are seated, in the order of their seats."""
        return tuple(self.labels().values())

    def with_player(self, seat: Seat, player: Player | None) -> "Table":
        seats = (*self.seats[:seat], player, *self.seats[seat + 1 :])
        return replace(self, seats=seats, last_id=max(self.last_id, player.id if player else 0))

    def with_player_changed(self, seat: Seat, **changes: Any) -> "Table":
        return self.with_player(seat, replace(self.player(seat), **changes))

    def with_each(self, change: Callable[[Player], Player]) -> "Table":
        seats = tuple(player and change(player) for player in self.seats)
        return replace(self, seats=seats, aside=tuple(map(change, self.aside)))

    def with_changed(self, id: PlayerId, **changes: Any) -> "Table":
        return self.with_each(lambda p: replace(p, **changes) if p.id == id else p)

    def with_reminder_owed(self) -> "Table":
        """For when a slow turn's deadline has changed."""
        return replace(self, waits=tuple(replace(wait, reminded_at=None) for wait in self.waits))

    def without_aside(self, player: Player) -> "Table":
        return replace(self, aside=tuple(other for other in self.aside if other.id != player.id))

    def without_claims(self, is_dropped: Callable[[Claimant], bool]) -> "Table":
        return replace(self, claimants=tuple(c for c in self.claimants if not is_dropped(c)))
