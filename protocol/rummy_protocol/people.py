"""Messages about the people who use a device. They need no room, but they need the device's key.

A request names the `person` whom it is for, since a device can be shared.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rummy_engine.numbering import Seat
from rummy_protocol.faces import SeatedPlayer
from rummy_protocol.limits import MAX_CHAT_LENGTH, MAX_SECRET_LENGTH
from rummy_protocol.messages import BaseReply, BaseRequest
from rummy_protocol.previews import Words

Id = Annotated[str, Meta(max_length=MAX_SECRET_LENGTH)]
LinkSecret = Annotated[str, Meta(max_length=MAX_CHAT_LENGTH)]  # or the whole link
# In the answer to a handshake whose key has ended.
NEW_KEY_HEADER = "Rummy-New-Key"

DeviceKind = Literal["iphone", "ipad", "android", "mac", "windows", "linux", "terminal", "other"]


class Subscription(Struct, frozen=True, forbid_unknown_fields=True):
    """A browser's, for Web Push. The keys are in unpadded base64url, as it gives them."""

    endpoint: Annotated[str, Meta(max_length=2000)]
    p256dh: Id
    auth: Id
    language: Id = "en"  # the browser's, for a person who has chosen none


class AskMe(BaseRequest, frozen=True, tag="me"):
    """Ask who uses this device."""


class AskTables(BaseRequest, frozen=True, tag="tables"):
    """Ask for a person's tables."""

    person: Id


class AskFigures(BaseRequest, frozen=True, tag="figures"):
    """Ask for a person's games, wins and hands, over all their tables."""

    person: Id


class SetMe(BaseRequest, frozen=True, tag="set_me"):
    """Make this person the device's first, and change what is given. A null setting is deleted."""

    person: Id
    name: str | None = None
    settings: dict[str, str | None] = {}
    seen: bool = False  # they have been told of their `restored_to`
    face: str | None = None


class Adopt(BaseRequest, frozen=True, tag="adopt"):
    """Make a saved seat one of this device's people's, without entering its room."""

    code: str
    token: str


class Unlist(BaseRequest, frozen=True, tag="unlist"):
    """Take a table off a person's list. Its link still leads them to their place."""

    person: Id
    code: str


class MakeLink(BaseRequest, frozen=True, tag="make_link"):
    """Ask for a link that adds a device. It replaces the last one of its kind."""

    person: Id
    recovery: bool = False


class PeekLink(BaseRequest, frozen=True, tag="peek_link"):
    """Ask whose link this is, without spending it."""

    secret: LinkSecret


class UseLink(BaseRequest, frozen=True, tag="use_link"):
    """Add this device to the link's person, who may take over the tables of one who is `merged`."""

    secret: LinkSecret
    merged: Id | None = None
    name: str | None = None  # for the person that an owner's link makes, on a device with none


class SignOut(BaseRequest, frozen=True, tag="sign_out"):
    """End all that one of a person's devices holds of theirs."""

    person: Id
    device: Id


class ForgetMe(BaseRequest, frozen=True, tag="forget_me"):
    """Delete a person, who leaves all their tables. Finished games keep the name."""

    person: Id


class AskPushKey(BaseRequest, frozen=True, tag="push_key"):
    """Ask for the key with which a browser subscribes."""


class Subscribe(BaseRequest, frozen=True, tag="subscribe"):
    """Have this device told of a person's turns at slow tables; or with null, no longer."""

    person: Id
    subscription: Subscription | None


class DeviceView(Struct, frozen=True, kw_only=True):
    id: str
    kind: DeviceKind
    added_at: int  # Unix time
    seen_at: int  # to within a day
    is_this: bool
    is_subscribed: bool


class Rung(Struct, frozen=True, kw_only=True):
    """A person's games against one level of bots."""

    level: str
    games: int
    wins: int
    is_beaten: bool


class Ladder(Struct, frozen=True):
    rungs: tuple[Rung, ...] = ()  # every level, the weakest first
    next_level: str | None = None  # the one above the strongest that is beaten; null at the top


class PersonView(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    settings: dict[str, str]
    devices: tuple[DeviceView, ...]
    has_recovery_link: bool
    has_figures: bool
    is_recovery_link_ended: bool = False  # by a signing out, and not yet replaced
    restored_to: int | None = None  # the Unix time to which a restore took the server back
    is_owner: bool = False  # of the server
    face: str = ""
    ladder: Ladder = Ladder()


class Place(Struct, frozen=True):
    """From 1, among so many players or partnerships. Those with equal totals share one."""

    number: int
    out_of: int


class ListedTable(Struct, frozen=True, kw_only=True):
    code: str
    name: str | None
    players: tuple[str, ...]  # the labels of those who are seated
    you: str  # the person's own label there
    stage: Literal["lobby", "playing", "over"]
    turn: str | None  # whose it is
    is_waiting_for_you: bool
    is_asked_for_seat: bool  # what it waits for is their answer, as host, to a claim
    slow: bool
    at: int  # Unix time of its last change
    waits_for: str | None = None  # what it is waiting for them to do
    claim: str | None = None  # "asked" or "allowed", if they are waiting for a seat
    note: Words | None = None  # either of those in words, but for a turn
    seated: tuple[SeatedPlayer, ...] = ()
    seat: Seat | None = None  # the person's own
    hand: int | None = None  # null in the lobby
    place: Place | None = None  # the person's, once a hand has been scored


class Me(BaseReply, frozen=True, tag="me"):
    """Whoever used the device last comes first. There is nobody until someone has sat down."""

    people: tuple[PersonView, ...]
    has_key: bool  # false where cookies are blocked
    # Which of them has this connection's seat or, after `adopt`, that seat. It may be none.
    seat_owner: str | None = None


class Tables(BaseReply, frozen=True, tag="tables"):
    """Those that are waiting for the person come first."""

    person: str
    tables: tuple[ListedTable, ...]


class DeviceLink(BaseReply, frozen=True, tag="link"):
    """`url` is the page `me`, with the `secret` after its `#`."""

    url: str
    secret: str
    seconds: int | None  # for which it is good; a recovery link is until it is replaced


class LinkOffer(BaseReply, frozen=True, tag="link_offer"):
    person: str
    name: str
    recovery: bool
    face: str = ""
    is_way_back: bool = False  # from the server's owner: it ends the person's other devices
    makes_owner: bool = False  # of the device's first person; if it has none, `person` is empty


class PushKey(BaseReply, frozen=True, tag="push_key"):
    """In unpadded base64url."""

    key: str


# Released clients know no others, so any other level is counted under the next weaker of these.
Opposition = Literal["people", "easy", "normal", "expert"]


class Against(Struct, frozen=True, kw_only=True):
    opposition: Opposition
    games: int
    wins: int


class Spell(Struct, frozen=True, kw_only=True):
    """A stretch of someone's play. A mean of no hands is null."""

    since: int  # Unix time
    games: int
    wins: int
    hands: int
    mean_hand: int | None
    best_hand: int | None
    reviewed: int  # hands
    mean_lost: float | None  # points, in each of those


class Figures(BaseReply, frozen=True, tag="figures"):
    """`spells` divide up `overall`, the oldest first. It is null until something has counted."""

    person: str
    against: tuple[Against, ...]
    overall: Spell | None
    spells: tuple[Spell, ...]
    ladder: Ladder = Ladder()


PersonRequest = (
    AskMe
    | AskTables
    | AskFigures
    | SetMe
    | Adopt
    | Unlist
    | MakeLink
    | PeekLink
    | UseLink
    | SignOut
    | ForgetMe
    | AskPushKey
    | Subscribe
)
PersonReply = Me | Tables | Figures | DeviceLink | LinkOffer | PushKey
