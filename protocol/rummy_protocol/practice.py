"""Messages about practice: one hand against bots, from a given deal or position."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rummy_engine.numbering import Seat, Step
from rummy_engine.scoring import Score
from rummy_protocol.messages import BaseReply, BaseRequest
from rummy_protocol.people import Id

TODAY = "today"

Day = Annotated[int, Meta(ge=0, le=10**6)]  # counted from 1 January 1970, in UTC


class ShareDeal(BaseRequest, frozen=True, tag="share_deal"):
    """Make a link to a seat's cards in a finished hand: as they were dealt, or at a `step`."""

    game: int | None = None
    hand: int | None = None
    seat: Seat | None = None
    step: Step | None = None


class PeekDeal(BaseRequest, frozen=True, tag="peek_deal"):
    """Ask what a link to a deal leads to."""

    secret: str


class AskToday(BaseRequest, frozen=True, tag="today"):
    """Ask how today's deal has gone, or an earlier `day`'s. To `wait` is to want the expert's."""

    person: Id | None = None
    day: Day | None = None
    wait: bool = False


class Practice(Struct, frozen=True, kw_only=True):
    """What a private table plays, and how that went before."""

    kind: Literal["today", "deal", "position"]
    day: int | None = None
    is_repeat: bool = False  # of that day's deal, so it does not stand
    name: str | None = None  # of whoever played these cards
    face: str | None = None
    score: Score | None = None  # of their hand; shown once the practice is over


class DealLink(BaseReply, frozen=True, tag="deal_link"):
    url: str
    secret: str
    practice: Practice
    seats: int
    days: int  # for which it is good, once it has been made


class FriendsScore(Struct, frozen=True):
    name: str
    face: str
    points: int


class Today(BaseReply, frozen=True, kw_only=True, tag="today"):
    day: int
    code: str | None  # of the person's first try, once it is dealt
    points: int | None  # once that is over
    streak: int
    expert: int | None
    friends: tuple[FriendsScore, ...]  # the best first


PracticeRequest = ShareDeal | PeekDeal | AskToday
