"""Those who are at a table, or ask to be."""

from collections.abc import Set
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from rummy_engine.numbering import Seat
from rummy_protocol.limits import MAX_DEVICES
from rummy_protocol.messages import PlayerId

MOST_TICKETS = 2 * MAX_DEVICES + 1  # a device can have one from joining, and one from its key


class Ticket(Struct, frozen=True):
    """What is kept of a token. Connections are known by its hash, whatever seat it is in."""

    token_hash: str
    salt: str
    devices: tuple[str, ...] = ()  # known to hold the token, which ends if any is signed out


_hash_of = attrgetter("token_hash")


class Results(Struct, frozen=True):
    """Of the games that have counted for someone."""

    games: int = 0
    wins: int = 0
    points: int = 0
    best_hand: int | None = None


class OwnHands(Struct, frozen=True):
    """Those of one game that a person played to their end, with no move made by a bot."""

    count: int = 0
    points: int = 0
    best: int | None = None


class GamePlayed(Struct, frozen=True):
    opposition: str
    is_won: bool
    hands: OwnHands


class Credit(Struct, frozen=True):
    """For a person's figures: a game, what a review found was lost, or a day's deal."""

    number: int
    person: str
    game: GamePlayed | None = None
    lost: int | None = None
    daily_points: int | None = None


UntoldKind = Literal[
    "bot_moved",
    "weaker_bot",
    "restored",
    "takeover_ended",
    "host_replaced",
    "now_host",
    "host_appointed",
    "let_back_in",
]


class Untold(Struct, frozen=True):
    """Something that a player has not yet shown that they know."""

    kind: UntoldKind
    at: int = 0  # Unix time, if it is about one
    name: str = ""  # of whoever it is about


class Player(Struct, frozen=True):
    """A bot, which has a level, or a person. Of one who was `removed`, only the name is left."""

    id: PlayerId
    name: str
    tickets: tuple[Ticket, ...] = ()
    bot: str | None = None
    has_own_level: bool = False  # a bot that the host gave one, and so does not follow the table's
    person: str | None = None  # who they are beyond this table, if their client says
    second_seat_of: str | None = None  # a person whose player they join once either has no seat
    earlier_ids: tuple[PlayerId, ...] = ()  # of players who turned out to be this one
    removed: bool = False
    renamed_as: int = 0  # a later id than any then given, which ranks them among their namesakes
    sitting_out: bool = False  # if they still have a seat, from the rematch on
    wants_seat: bool = False
    season: Results = Results()
    all_time: Results = Results()
    ready: bool = False
    entropy: str = ""  # for the coming deal
    covered: bool = False
    left: bool = False  # on purpose; they are covered, and may still return
    extra_seconds: int = 0  # that the host has added to the wait for them
    timeouts: int = 0  # turns in a row
    muted: tuple[PlayerId, ...] = ()
    silenced: bool = False
    borrowed_from: PlayerId | None = None  # someone aside, who may have this seat back
    best_hand: int | None = None  # in this game
    own_hands: OwnHands = OwnHands()
    was_helped: bool = False  # a bot has moved for them in this hand
    is_hand_withheld: bool = False  # a bot finishes it, and they only watch
    unreviewed: tuple[tuple[int, Seat], ...] = ()  # own hands, by their place among the room's
    changes: int = 0  # that they have made to the table, since it opened or the last rematch
    asked_to_host_at: int = 0  # Unix time
    untold: tuple[Untold, ...] = ()  # one of a kind and a name at most
    face: str | None = None  # at this table
    own_face: str | None = None  # their person's

    @property
    def is_person(self) -> bool:
        return not (self.bot or self.removed)

    @property
    def whose(self) -> str | None:
        """Their person, even in a second seat."""
        return self.person or self.second_seat_of

    def holds(self, token_hash: str | None) -> bool:
        return token_hash in map(_hash_of, self.tickets)

    def is_among(self, here: Set[str]) -> bool:
        return not here.isdisjoint(map(_hash_of, self.tickets))


# A seat is granted to its own person on a new token, outright to a newcomer, or as a loan.
Grant = Literal["reclaimed", "given", "lent"]


class Ask(Struct, frozen=True):
    """What a lock remembers of someone who has asked to come in, or has been turned away."""

    asker: str  # a device's mark, or a person
    address: str  # its mark
    at: int  # Unix time
    is_turned_away: bool = False


class Claimant(Struct, frozen=True):
    """Someone who has asked for the seat of the player `target`. A newcomer keeps `id`.

    With no `target` it is a knock: they ask to join a locked table, and only its host knows.
    """

    id: PlayerId
    name: str
    ticket: Ticket
    target: PlayerId | None
    grant: Grant | None = None
    person: str | None = None
    returning: PlayerId | None = None  # who they were here before, and will be again
    own_face: str | None = None  # their person's
    ask: Ask | None = None  # None in a claim of format 2

    @property
    def is_knock(self) -> bool:
        return self.target is None

    @property
    def whose(self) -> str | None:
        return self.person

    def holds(self, token_hash: str | None) -> bool:
        return self.ticket.token_hash == token_hash

    def is_among(self, here: Set[str]) -> bool:
        return self.ticket.token_hash in here
