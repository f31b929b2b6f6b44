"""Messages from the server to a client."""

from typing import Any, Literal

from msgspec import Struct

from rummy_engine.cards import Card
from rummy_engine.events import Event
from rummy_engine.grouping import Group
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat, Step
from rummy_engine.phrases import Phrase
from rummy_engine.proof import Proof
from rummy_engine.rules import Rules, Value
from rummy_engine.scoring import Score
from rummy_engine.views import GameView, Lesson, Moment, SeatView
from rummy_protocol.faces import SeatedPlayer
from rummy_protocol.how_to_play import HowToPlay
from rummy_protocol.messages import BaseReply, PlayerId
from rummy_protocol.owner import ServerView
from rummy_protocol.past import GamesPart, Recap, ReplayPart
from rummy_protocol.people import PersonReply
from rummy_protocol.practice import DealLink, Practice, Today
from rummy_protocol.previews import Preview, Words
from rummy_protocol.record import Record
from rummy_protocol.requests import BotPace
from rummy_protocol.results import CountsFor

PROTOCOL_VERSION = 1


GoodbyeCode = Literal["left", "unseated", "room_locked", "claim_refused"]
PauseReason = Literal["host", "gathering"]
# Who would answer a claim: someone who is there now, someone who is about to stand in, or nobody.
Answerer = Literal["host", "stand_in", "soon", "nobody"]
# What a step of the guided hand is about: a part of the table, or of the score.
TutorialSubject = Literal[
    "hand", "pile", "melds", "tabled", "opponent_tabled", "opponent_held", "score"
]


class Occupant(Struct, frozen=True, kw_only=True):
    id: PlayerId
    name: str
    label: str  # the name, numbered if someone else has it too
    bot: str | None
    connected: bool
    covered: bool
    left: bool
    extra_seconds: int  # by which the wait for them has been extended
    ready: bool
    silenced: bool
    team: int | None
    wins: int  # in this season
    sitting_out: bool  # from the rematch on
    borrowed_from: str | None = None  # the label of the seat's owner, if it is only lent
    face: str = ""


class Unseated(Struct, frozen=True, kw_only=True):
    """One of the table's people who has no seat."""

    id: PlayerId
    name: str
    label: str
    connected: bool
    wants_seat: (
        bool  # if so, they are given one in the lobby, when they are there and one is to be had
    )
    silenced: bool
    face: str = ""


class ClaimView(Struct, frozen=True):
    id: PlayerId
    name: str
    seat: Seat
    player: PlayerId | None = None  # who they are at this table, if they have been here before


class Promise(ClaimView, frozen=True, kw_only=True):
    """A seat that is about to change person, in the way that the notice of this kind will tell."""

    kind: Literal["given", "lent", "reclaimed", "returned"]


class Knock(Struct, frozen=True):
    """Someone who asks to join a locked table."""

    id: PlayerId
    name: str
    player: PlayerId | None = None  # as in a claim


class Claimable(Struct, frozen=True):
    seat: Seat
    label: str
    bot: str | None
    face: str = ""


class FormerPlayer(Struct, frozen=True):
    """Someone who has won games here this season, and has no seat now."""

    name: str
    wins: int
    face: str = ""


class Prospects(Struct, frozen=True):
    """What a claim under some name would meet."""

    own_seats: tuple[Seat, ...]  # those of people of that name who are away
    open_seat: Seat | None  # the one that a newcomer would ask for
    answerer: Answerer
    outlook: Words | None = None  # for the host's own seat, of which `answerer` can't tell enough


class Takeover(Struct, frozen=True):
    """The `player` becomes host `at` this Unix time, unless the host comes first."""

    player: PlayerId
    at: int


class Announcement(Words, frozen=True):
    """Something that a player should know. More kinds may come, so any can be shown as words."""

    kind: str


class RoomView(Struct, frozen=True, kw_only=True):
    code: str
    host: Seat | None
    stand_in: bool  # whether `host` only stands in for one who is away
    rules: Rules
    preset: str | None
    rules_in_words: tuple[str, ...]
    call_seconds: float | None
    seats: tuple[Occupant | None, ...]
    bots: str
    watchers: int
    locked: bool
    hints: bool
    claims: tuple[ClaimView, ...]
    promised: tuple[Promise, ...]  # who is waiting for a hand to end, to sit down
    players: tuple[str, ...] | None  # once a hand is over, the names that its result goes by
    player_ids: tuple[PlayerId, ...] | None = None  # of the same people
    faces: tuple[str, ...] | None = None  # and theirs
    former: tuple[FormerPlayer, ...]
    paused: PauseReason | None
    away_seconds: int
    turn_seconds: int | None
    games: int
    next_deal: str
    proof: Proof | None
    rule_phrases: tuple[Phrase, ...]  # the same as `rules_in_words`
    options: dict[str, Value]  # as they were chosen, where they differ from `classic`
    name: str | None
    unseated: tuple[Unseated, ...]
    host_player: PlayerId | None  # the same as `host`, who may have no seat
    bot_pace: BotPace
    kept_days: int  # after its last change
    season: int
    slow: bool
    turn_days: int | None
    turn_due_at: int | None  # Unix time at which a bot will play this turn
    counts_for: tuple[CountsFor, ...] = ()  # by seat, once the game is over
    may_take_over: tuple[PlayerId, ...] = ()
    takeover: Takeover | None = None
    televisions: tuple[int, ...] = ()  # the numbers of those that the lock has left on
    beaten: str | None = None  # the level, once the game's one person has a win that counts
    next_level: str | None = None  # the one above that
    practice: Practice | None = None


class Countdown(Struct, frozen=True):
    """In `seconds`, a bot covers for the seat, or finishes its turn."""

    kind: Literal["cover", "turn"]
    seat: Seat
    seconds: float


class Overdue(Struct, frozen=True):
    """The table has waited so long on `seat` that you may send this request without being host."""

    request: Literal["cover", "start", "go_on", "answer", "rematch"]
    seat: Seat | None
    claim: PlayerId | None = None  # the one to answer


class Notice(Struct, frozen=True):
    """A seat or the hosting has changed hands, or is about to."""

    kind: Literal[
        "promised",
        "given",
        "lent",
        "reclaimed",
        "returned",
        "removed",
        "host",
        "stand_in",
        "renamed",
    ]
    seat: Seat
    message: str
    key: str = ""
    args: dict[str, Any] = {}


class ChatLine(Struct, frozen=True, omit_defaults=True):
    id: str
    player: PlayerId
    name: str
    text: str
    at: int  # Unix time
    key: str = ""  # a reaction's, in the catalogue; `text` is then its English


class SheetLine(Struct, frozen=True):
    hand: int
    players: tuple[str, ...]
    score: Score
    seat: Seat | None = None  # where you sat
    faces: tuple[str | None, ...] = ()  # of `players`, where they are known


class Standing(Struct, frozen=True, kw_only=True):
    player: PlayerId
    name: str
    games: int
    wins: int
    points: int  # the sum of their final totals
    best_hand: int | None
    face: str = ""


class ValueSpec(Struct, frozen=True):
    value: Value
    words: str
    key: str
    args: dict[str, Any]


class OptionSpec(Struct, frozen=True):
    """An option takes one of its `values`, or any number from `least` to `most`."""

    name: str
    help: str
    default: Value
    values: tuple[ValueSpec, ...] = ()
    least: int | None = None
    most: int | None = None
    key: str = ""  # of its help
    label: Words | None = None
    group: str = ""


class GroupSpec(Struct, frozen=True):
    name: str
    title: Words
    options: tuple[str, ...]


class PresetSpec(Struct, frozen=True):
    name: str
    title: Words
    line: Words


class Welcome(BaseReply, frozen=True, tag="welcome"):
    """You are in the room; a `state` follows. A spectator has no `seat` or `token`.

    Someone who is unseated, or waiting for a hand to end, has a `token` alone. They are welcomed
    again when they are seated.
    """

    protocol: int
    code: str
    seat: Seat | None
    token: str | None
    invite: str


class State(BaseReply, frozen=True, tag="state"):
    """All that one connection may see."""

    room: RoomView
    game: GameView | None
    you: SeatView | None
    events: tuple[Event, ...]
    countdowns: tuple[Countdown, ...] = ()
    muted: tuple[PlayerId, ...] = ()
    powers: tuple[str, ...] = ()  # the host's requests that you may send
    overdue: tuple[Overdue, ...] = ()
    notices: tuple[Notice, ...] = ()
    next_seat: Seat | None = None  # yours, once the hand in play no longer stands in the way
    player: PlayerId | None = None  # you, seated or not
    announcements: tuple[Announcement, ...] = ()
    knocks: tuple[Knock, ...] = ()  # for the host alone
    television: int | None = None  # your number among the room's


class Waiting(BaseReply, frozen=True, tag="waiting"):
    """A claim or a knock is with the host. A `welcome` or a `goodbye` will follow."""

    message: str
    answerer: Answerer
    key: str
    args: dict[str, Any]


class Goodbye(BaseReply, frozen=True, tag="goodbye"):
    """The connection is no longer in the room."""

    code: GoodbyeCode
    message: str
    key: str
    args: dict[str, Any]


class Chat(BaseReply, frozen=True, tag="chat"):
    lines: tuple[ChatLine, ...]
    history: bool  # said before this connection came


class SheetPart(BaseReply, frozen=True, tag="sheet"):
    game: int
    hands: tuple[SheetLine, ...]
    more: bool
    target: int | None  # null in a game of so many hands
    sides: tuple[int, ...]  # by seat; partners have the same number
    game_hands: int | None  # the option `hands`
    lacks_proofs: bool  # a saved record has deals with none, as the arena's do
    counts_for: tuple[CountsFor, ...] = ()  # by seat, once the game is over


class RecordPart(BaseReply, frozen=True, tag="record"):
    """A record with some of its hands. Join the parts' `hands`, until `more` is false."""

    record: Record
    more: bool


class Standings(BaseReply, frozen=True, tag="standings"):
    """Best first: by wins, and then by points."""

    rows: tuple[Standing, ...]
    all_time: bool
    season: int  # the current one, from 1
    season_began_at: int | None  # Unix time; null for the first


class Character(Struct, frozen=True):
    """A bot, who has this face and level at every table."""

    name: str
    face: str
    level: str


class Catalogue(BaseReply, frozen=True, tag="catalogue"):
    """All that a form for a new room needs."""

    options: tuple[OptionSpec, ...]
    presets: dict[str, dict[str, Value]]
    bots: tuple[str, ...]
    seats: tuple[int, ...]  # the sizes that a table may have
    groups: tuple[GroupSpec, ...]
    preset_texts: tuple[PresetSpec, ...]
    characters: tuple[Character, ...] = ()  # each level's in the order in which they sit down


class CardPoints(Struct, frozen=True):
    card: Card
    points: int


class TutorialStep(BaseReply, frozen=True, kw_only=True, tag="tutorial"):
    """One of the guided hand's `steps`. If it `wants` no move, it is only to be read."""

    at: int
    steps: int
    state: State  # its events are those since the step before
    says: Words
    wants: Move | None
    subject: TutorialSubject | None
    counted: tuple[CardPoints, ...]  # the cards whose points it explains


class Invitation(BaseReply, frozen=True, tag="peek", omit_defaults=True):
    """`claimable` are the seats of bots and of disconnected players."""

    host: str | None
    free_seats: int
    claimable: tuple[Claimable, ...]
    prospects: Prospects | None = None
    table_name: str | None = None
    slow: bool = False
    is_crowded: bool = False  # it has all the people that it may, so nobody can join unseated
    host_face: str | None = None
    seated: tuple[SeatedPlayer, ...] = ()
    bot_gives_way: bool = False  # no seat is free, but to join unseated takes a bot's at once


class Qr(BaseReply, frozen=True, tag="qr"):
    """Rows of 0 and 1, with no quiet zone."""

    rows: tuple[str, ...]


class Plays(BaseReply, frozen=True, tag="plays"):
    moves: tuple[Move, ...]


class Groups(BaseReply, frozen=True, tag="groups"):
    groups: tuple[Group, ...]


class Hint(BaseReply, frozen=True, tag="hint"):
    step: Step
    move: Move
    reason: str
    key: str
    args: dict[str, Any]
    quick: bool


class Review(BaseReply, frozen=True, tag="review"):
    """No lessons means that nothing clearly better was found."""

    hand: int
    lessons: tuple[Lesson, ...]
    game: int
    seat: Seat | None
    praise: Moment | None
    luck: Moment | None = None
    faces: tuple[str | None, ...] = ()
    more: bool = False  # this has the first lesson alone, and the whole review follows


class Ok(BaseReply, frozen=True, tag="ok"):
    """The request is done, and any `state` that it caused has been sent."""

    ref: int


class Error(BaseReply, frozen=True, tag="error", omit_defaults=True):
    """One request is refused."""

    code: str
    message: str
    choices: tuple[Move, ...] = ()
    ref: int | None = None
    retry_after: int | None = None  # seconds
    key: str = ""
    args: dict[str, Any] = {}


Reply = (
    Welcome
    | State
    | Waiting
    | Goodbye
    | Chat
    | SheetPart
    | RecordPart
    | GamesPart
    | ReplayPart
    | Recap
    | Standings
    | PersonReply
    | ServerView
    | Catalogue
    | Preview
    | TutorialStep
    | Invitation
    | Qr
    | HowToPlay
    | Groups
    | Plays
    | Hint
    | Review
    | DealLink
    | Today
    | Ok
    | Error
)
