"""Messages from a client to the server."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from rummy_engine.cards import Card
from rummy_engine.events import Stop
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat, Step
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.proof import Hex
from rummy_protocol.how_to_play import AskHowToPlay, AskTutorial
from rummy_protocol.limits import (
    LONGEST_TIMER,
    MAX_CHAT_LENGTH,
    MAX_QR_LENGTH,
    MAX_SECRET_LENGTH,
    MAX_TURN_DAYS,
    MOST_CARDS,
    SHORTEST_TIMER,
)
from rummy_protocol.messages import BaseRequest, PlayerId
from rummy_protocol.owner import OwnerRequest
from rummy_protocol.past import AskGames, AskRecap, AskReplay, Upload
from rummy_protocol.people import Id, PersonRequest
from rummy_protocol.practice import PracticeRequest
from rummy_protocol.previews import AskPreview

BotLevel = Literal["easy", "casual", "normal", "sharp", "strong", "expert"]
# What can be said in chat with one tap. Each reader's client may word it for itself.
Reaction = Literal["well_played", "oh_no", "ha_ha", "thanks", "good_game"]

REACTIONS: dict[Reaction, Phrase] = {
    "well_played": phrase("reaction-well-played"),
    "oh_no": phrase("reaction-oh-no"),
    "ha_ha": phrase("reaction-ha-ha"),
    "thanks": phrase("reaction-thanks"),
    "good_game": phrase("reaction-good-game"),
}

BotPace = Literal["relaxed", "normal", "fast"]
Key = Annotated[str, Meta(min_length=1, max_length=MAX_SECRET_LENGTH)]
Seconds = Annotated[int, Meta(ge=SHORTEST_TIMER, le=LONGEST_TIMER)]
Days = Annotated[int, Meta(ge=1, le=MAX_TURN_DAYS)]

DEFAULT_SEATS = 4


class Create(BaseRequest, frozen=True, tag="create"):
    """Open a room and take seat 0 as its host. A `practice` has its own seats and rules."""

    name: str
    seats: int = DEFAULT_SEATS
    rules: dict[str, Any] = {}
    bots: BotLevel = "normal"
    key: Key | None = None
    table_name: str = ""
    slow: bool = False
    turn_days: Days | None = None
    bot_pace: BotPace = "normal"
    practice: str | None = None  # "today", or a link to a deal


class Join(BaseRequest, frozen=True, tag="join"):
    """Take the lowest free seat. If there is none, one who may be `unseated` joins all the same.

    At a locked table, one that may `knock` asks the host, and waits as a claim does.
    """

    code: str
    name: str
    key: Key | None = None
    unseated: bool = False
    knock: bool = False


class Resume(BaseRequest, frozen=True, tag="resume"):
    """Return to a seat. With no `token`, it is that of a `person` who uses this device."""

    code: str
    token: str | None = None
    person: Id | None = None


class Watch(BaseRequest, frozen=True, tag="watch"):
    """Spectate. A `television` shows a key of its own, by which it outlasts a lock."""

    code: str
    television: Key | None = None


class Claim(BaseRequest, frozen=True, tag="claim"):
    """Ask the host for a bot's seat, or for a disconnected player's.

    With no `seat`, it is that of a disconnected player of this name, or else the first bot's.
    One that is allowed in mid-hand is seated at the next deal, and may ask to `watch` until then.
    """

    code: str
    name: str
    seat: Seat | None = None
    key: Key | None = None
    watch: bool = False


class AskCatalogue(BaseRequest, frozen=True, tag="catalogue"):
    """Ask what can be chosen, in a room or not."""


class Ping(BaseRequest, frozen=True, tag="ping"):
    """Does nothing. With a `ref`, it tells a browser that its connection is alive."""


class Peek(BaseRequest, frozen=True, tag="peek"):
    """Ask what an invitation leads to; and with a `name`, how a claim would fare."""

    code: str
    name: Annotated[str, Meta(max_length=MAX_CHAT_LENGTH)] | None = None


class AskQr(BaseRequest, frozen=True, tag="qr"):
    """Ask for a link as a QR code. It goes over the socket because a seat's link holds a token."""

    text: Annotated[str, Meta(min_length=1, max_length=MAX_QR_LENGTH)]


class AskPlays(BaseRequest, frozen=True, tag="plays"):
    """Ask for every legal way to put down exactly these cards now."""

    cards: Annotated[tuple[Card, ...], Meta(min_length=1)]


class AskGroups(BaseRequest, frozen=True, tag="groups"):
    """Ask which of these cards make melds, or nearly, under this table's rules."""

    cards: Annotated[tuple[Card, ...], Meta(max_length=MOST_CARDS)]


class AskHint(BaseRequest, frozen=True, tag="hint"):
    """Ask for a good move. It is not made. A `quick` one is not played out first."""

    quick: bool = False


class AskSheet(BaseRequest, frozen=True, tag="sheet"):
    """Ask for a game's scores, hand by hand. The default is the latest with a finished hand."""

    game: int | None = None
    saved: bool = False  # of the record that this connection has uploaded


class AskRecord(BaseRequest, frozen=True, tag="record"):
    """Ask for the record of a game's finished hands."""

    game: int | None = None


class AskReview(BaseRequest, frozen=True, tag="review"):
    """Ask what cost a seat most in a finished hand. The default is your own, in the latest."""

    hand: int | None = None
    game: int | None = None
    seat: Seat | None = None
    early: bool = False  # to be sent the first lesson as soon as it is found


class AskStandings(BaseRequest, frozen=True, tag="standings"):
    """Ask how the table's people have done, this season or in all."""

    all_time: bool = False


class Look(BaseRequest, frozen=True, tag="look"):
    """Say whether the player can see this connection's states. At first, they can."""

    on: bool


class Say(BaseRequest, frozen=True, tag="chat"):
    """A repeat with the same `key` is not posted again."""

    text: str
    key: Key | None = None


class React(BaseRequest, frozen=True, tag="react"):
    """A ready-made line of chat. `key` is as in `chat`."""

    reaction: Reaction
    key: Key | None = None


# What any player may do.


class MakeMove(BaseRequest, frozen=True, tag="move"):
    """Play. `step` is the `game.step` that the player was looking at."""

    step: Step
    move: Move


class Ready(BaseRequest, frozen=True, tag="ready"):
    """Ask for the next hand, and add random bytes to its shuffle."""

    entropy: Hex = ""


class AddEntropy(BaseRequest, frozen=True, tag="entropy"):
    """Add random bytes to the coming shuffle, in place of any that you added before."""

    entropy: Hex


class Leave(BaseRequest, frozen=True, tag="leave"):
    """Free the seat in the lobby, or hand it to a bot in a game."""


class Back(BaseRequest, frozen=True, tag="back"):
    """Take the seat back from a covering bot."""


class GoOn(BaseRequest, frozen=True, tag="go_on"):
    """End a pause."""


class Mute(BaseRequest, frozen=True, tag="mute"):
    """Stop getting a player's chat; the host can do so `for_everyone`."""

    player: PlayerId
    on: bool = True
    for_everyone: bool = False


class Rename(BaseRequest, frozen=True, tag="rename"):
    """Change your name at this table."""

    name: str


class SitOut(BaseRequest, frozen=True, tag="sit_out"):
    """Between games, give up your seat or take one again. The host can do so for a `player`."""

    on: bool = True
    player: PlayerId | None = None
    wait: bool = False  # for a seat, rather than be refused where there is none


class Seen(BaseRequest, frozen=True, tag="seen"):
    """Be shown your `announcements` no more. A move says so too."""


class TakeOver(BaseRequest, frozen=True, tag="take_over"):
    """Ask to become the host if the host stays away, or withdraw that."""

    on: bool = True


# What only the host may do. Players are named by id, so a request is safe to repeat.


class SetUp(BaseRequest, frozen=True, tag="set_up"):
    """Change what is given. Options go on top of a named preset, else of the room's rules."""

    rules: dict[str, Any] | None = None
    seats: int | None = None
    bots: BotLevel | None = None
    locked: bool | None = None
    hints: bool | None = None
    away_seconds: Seconds | UnsetType | None = UNSET  # null is refused, with the reason
    turn_seconds: Seconds | UnsetType | None = UNSET
    table_name: str | None = None  # empty for none
    slow: bool | None = None
    turn_days: Days | UnsetType | None = UNSET
    bot_pace: BotPace | None = None
    televisions: tuple[int, ...] | None = None  # of a locked table's, the ones to keep


class AddBot(BaseRequest, frozen=True, tag="add_bot"):
    """Put a bot in a free seat, or at any time change the level of the bot that is there."""

    seat: Seat
    level: BotLevel | None = None


class Reseat(BaseRequest, frozen=True, tag="reseat"):
    """Move a player, who changes places with whoever is in that seat."""

    player: PlayerId
    seat: Seat


class Remove(BaseRequest, frozen=True, tag="remove"):
    """Free a seat in the lobby, or give it to a bot in a game. A `lock` comes in the same step."""

    player: PlayerId
    lock: bool = False


class Answer(BaseRequest, frozen=True, tag="answer"):
    """Grant or refuse a claim, or a knock."""

    claim: PlayerId
    allow: bool


class Start(BaseRequest, frozen=True, tag="start"):
    """Fill the empty seats with bots and deal."""


class DealNow(BaseRequest, frozen=True, tag="deal"):
    """Deal the next hand without waiting for everyone."""


class Cover(BaseRequest, frozen=True, tag="cover"):
    """Have a bot play for someone until they are back."""

    player: PlayerId


class Extend(BaseRequest, frozen=True, tag="extend"):
    """Wait `seconds` beyond the usual for an absent player, or from now if that has passed."""

    player: PlayerId
    seconds: Seconds = 60


class Pause(BaseRequest, frozen=True, tag="pause"):
    """Stop moves and timers."""


class EndGame(BaseRequest, frozen=True, tag="end_game"):
    """End the game early."""

    how: Stop


class Rematch(BaseRequest, frozen=True, tag="rematch"):
    """After a game, go back to the lobby."""


class NewSeason(BaseRequest, frozen=True, tag="new_season"):
    """Start the standings afresh, unless no game has counted this season."""


class MakeHost(BaseRequest, frozen=True, tag="make_host"):
    """Hand the table over."""

    player: PlayerId


class ConfirmOwner(BaseRequest, frozen=True, tag="confirm_owner"):
    """Say that a borrower is the seat's own player, who then has its results at this table."""

    player: PlayerId


Entrance = Create | Join | Resume | Watch | Claim
PlayerCommand = Ready | AddEntropy | Leave | Back | GoOn | Mute | Rename | SitOut | Seen | TakeOver
HostCommand = (
    SetUp
    | AddBot
    | Reseat
    | Remove
    | Answer
    | Start
    | DealNow
    | Cover
    | Extend
    | Pause
    | EndGame
    | Rematch
    | NewSeason
    | MakeHost
    | ConfirmOwner
)
Command = MakeMove | PlayerCommand | HostCommand
SeatQuestion = AskPlays | AskHint
PastQuestion = AskGames | AskSheet | AskRecord | AskReview | AskReplay | AskRecap
InRoom = Command | SeatQuestion | PastQuestion | AskStandings | Look | Say | React | AskGroups
Request = (
    Entrance
    | Ping
    | AskCatalogue
    | AskPreview
    | AskHowToPlay
    | AskTutorial
    | Peek
    | AskQr
    | Upload
    | PersonRequest
    | PracticeRequest
    | OwnerRequest
    | InRoom
)
