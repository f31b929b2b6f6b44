"""Format 3. Once a release has written it, nothing here may change: not even a default.

What it shares with format 2 is imported, since that never changes either.
"""

from msgspec import Struct

from rummy_server.stores.formats import format_2
from rummy_server.stores.formats.encodings import Packed, Plain
from rummy_server.stores.formats.format_2 import (
    NO_HANDS,
    NO_RESULTS,
    Call,
    Changed,
    Closed,
    Discard,
    Draw,
    Hand,
    LayOff,
    Move,
    Moved,
    NewMeld,
    OwnHands,
    Pass,
    Result,
    Results,
    Rules,
    RulesSet,
    Scored,
    Seated,
    ServerKeys,
    Set,
    Swap,
    Take,
    Tally,
    Ticket,
    TimedOut,
    Undo,
)

__all__ = [
    "Call", "Changed", "Discard", "Draw", "Hand", "LayOff", "Move", "Moved", "NewMeld", "Pass",
    "Result", "Rules", "Scored", "Set", "Swap", "Take", "Tally", "TimedOut", "Undo",
]  # fmt: skip

VERSION = 3


class _Named(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Bare(Struct, frozen=True, forbid_unknown_fields=True, array_like=True, gc=False):
    pass


# The table.


class Untold(_Named, frozen=True):
    kind: str
    at: int = 0
    name: str = ""


class Player(_Named, frozen=True):
    id: int
    name: str
    tickets: tuple[Ticket, ...] = ()
    bot: str | None = None
    has_own_level: bool = False
    person: str | None = None
    second_seat_of: str | None = None
    earlier_ids: tuple[int, ...] = ()
    removed: bool = False
    renamed_as: int = 0
    sitting_out: bool = False
    wants_seat: bool = False
    season: Results = NO_RESULTS
    all_time: Results = NO_RESULTS
    ready: bool = False
    entropy: str = ""
    covered: bool = False
    left: bool = False
    extra_seconds: int = 0
    timeouts: int = 0
    muted: tuple[int, ...] = ()
    silenced: bool = False
    borrowed_from: int | None = None
    best_hand: int | None = None
    own_hands: OwnHands = NO_HANDS
    was_helped: bool = False
    is_hand_withheld: bool = False
    unreviewed: tuple[tuple[int, int], ...] = ()
    changes: int = 0
    asked_to_host_at: int = 0
    untold: tuple[Untold, ...] = ()
    face: str | None = None
    own_face: str | None = None


class Ask(_Named, frozen=True):
    asker: str
    address: str
    at: int
    is_turned_away: bool = False


class Claimant(_Named, frozen=True):
    id: int
    name: str
    ticket: Ticket
    target: int | None
    grant: str | None = None
    person: str | None = None
    returning: int | None = None
    own_face: str | None = None
    ask: Ask | None = None


class Television(_Named, frozen=True):
    number: int
    mark: str


class Share(_Named, frozen=True):
    seat: int
    player: int
    hands: int


class Credited(_Named, frozen=True):
    player: int | None
    name: str
    hands: int
    holder: str | None = None
    face: str | None = None


class Wait(_Named, frozen=True):
    kind: str
    about: int
    player: int | None
    since: int = 0
    is_open: bool = True
    stopped_at: int | None = None
    tell_at: int | None = None
    reminded_at: int | None = None
    is_passed_on: bool = False


class HostsVisit(_Named, frozen=True):
    host: int
    at: int
    players: tuple[int, ...]


class Takeover(_Named, frozen=True):
    player: int
    at: int


class Credit(format_2.Credit, frozen=True):
    daily_points: int | None = None


class SeatsTally(_Named, frozen=True):
    tabled: tuple[str, ...]
    tabled_points: int
    held: tuple[str, ...]
    held_points: int
    bonus: int


class Score(_Named, frozen=True):
    tallies: tuple[SeatsTally, ...]
    hand_scores: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...] | None


class Practice(_Named, frozen=True):
    kind: str
    day: int | None = None
    is_repeat: bool = False
    name: str | None = None
    face: str | None = None
    score: Score | None = None


class Table(_Named, frozen=True):
    code: str
    rules: Rules
    seats: tuple[Player | None, ...]
    filler: str
    secret: str
    aside: tuple[Player, ...] = ()
    host: int | None = None
    stand_in: int | None = None
    hosts_visit: HostsVisit | None = None
    takeover: Takeover | None = None
    last_id: int = 0
    claimants: tuple[Claimant, ...] = ()
    locked: bool = False
    hints: bool = True
    paused: str | None = None
    pause_overruled_at: int | None = None
    away_seconds: int = 90
    turn_seconds: int | None = None
    games: int = 0
    last_step: int = 0
    dealt_at: int = 0
    shares: tuple[Share, ...] = ()
    credited: tuple[Credited, ...] = ()
    name: str | None = None
    is_standing: bool = False
    season: int = 1
    season_began_at: int | None = None
    slow: bool = False
    turn_days: int | None = None
    waits: tuple[Wait, ...] = ()
    bot_pace: str = "normal"
    opposition: str | None = None
    beaten: str | None = None
    owed: tuple[Credit, ...] = ()
    last_credit: int = 0
    televisions: tuple[Television, ...] = ()
    asks: tuple[Ask, ...] = ()
    practice: Practice | None = None


class GameSummary(_Bare, frozen=True):
    game: int
    rules: Rules
    first_hand: int
    hand_count: int
    credited: tuple[Credited, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    ended_at: int


# The log. Opening, dealing and clearing the table have no fact, as each writes a checkpoint.


class Joined(_Named, frozen=True, tag_field="fact", tag="joined"):
    player: Player


class Asked(_Named, frozen=True, tag_field="fact", tag="asked"):
    claimant: Claimant


TableFact = Joined | Seated | Changed | Set | RulesSet | Asked | Closed
Fact = TableFact | Moved | Scored


class Decision(_Bare, frozen=True):
    at: int  # Unix time
    facts: tuple[Fact, ...]


class Checkpoint(_Named, frozen=True):
    at: int
    table: Table
    hands_shelved: int = 0
    hand: Hand | None = None
    result: Result | None = None


# People. Each has all that it had in format 2, and more.


class Device(format_2.Device, frozen=True):
    older_key_hashes: tuple[str, ...] = ()


class Try(_Named, frozen=True):
    day: int
    at: int
    code: str
    points: int | None = None


class Daily(_Named, frozen=True):
    tries: tuple[Try, ...] = ()
    runs: tuple[tuple[int, int], ...] = ()


NO_DAYS = Daily()


class Person(format_2.Person, frozen=True):
    devices: tuple[Device, ...] = ()
    leaving: tuple[Device, ...] = ()
    unlisted: tuple[str, ...] = ()
    recovery_known_to: tuple[str, ...] = ()
    is_recovery_link_ended: bool = False
    restored_to: int | None = None
    is_owner: bool = False
    is_known: bool | None = None
    way_back_hash: str | None = None
    way_back_expires_at: int = 0
    let_back_in_at: int | None = None
    are_tables_untold: bool = False
    practices: tuple[str, ...] = ()
    daily: Daily = NO_DAYS
    face: str | None = None


class DeviceUsers(format_2.DeviceUsers, frozen=True):
    has_ended: bool = False


class Server(_Named, frozen=True):
    address: str = ""
    started_at: int = 0
    owners: tuple[str, ...] = ()
    link_hash: str | None = None
    link_expires_at: int = 0
    link_used_on: str | None = None
    is_closed: bool = False


# Deals to practise.


class DailyDeal(_Named, frozen=True):
    secret: str
    expert: int | None = None


class SharedDeal(_Named, frozen=True):
    practice: Practice
    rules: Rules
    hand: bytes
    seat: int
    bots: tuple[str, ...]
    day: int


# Bytes.

DECISION = Plain(Decision, VERSION)
CHECKPOINT = Packed(Checkpoint, VERSION)
HAND = Packed(Hand, VERSION)
RESULT = Packed(Result, VERSION)
GAME_SUMMARY = Packed(GameSummary, VERSION)
PERSON = Packed(Person, VERSION)
DEVICE_USERS = Plain(DeviceUsers, VERSION)
SERVER_KEYS = Plain(ServerKeys, VERSION)
SERVER = Plain(Server, VERSION)
DAILY_DEAL = Plain(DailyDeal, VERSION)
SHARED_DEAL = Packed(SharedDeal, VERSION)
