"""Messages about finished games and hands: a table's own, and those of a saved record."""

from typing import Annotated

from msgspec import Meta, Struct

from rummy_engine.cards import Card, Cards
from rummy_engine.events import Event
from rummy_engine.melds import Meld
from rummy_engine.numbering import Seat
from rummy_engine.proof import Proof
from rummy_engine.rules import Rules
from rummy_engine.views import GameView
from rummy_protocol.messages import BaseReply, BaseRequest, PlayerId
from rummy_protocol.results import CountsFor

_Positive = Annotated[int, Meta(ge=1)]
_Bytes = Annotated[int, Meta(ge=0)]


class AskGames(BaseRequest, frozen=True, tag="games"):
    """Ask for the games that have ended: all, or the newest `limit` of those `before` a number."""

    before: _Positive | None = None
    limit: _Positive | None = None


class AskReplay(BaseRequest, frozen=True, tag="replay"):
    """Ask for every step of a finished hand, face up. The default is the latest."""

    game: int | None = None
    hand: int | None = None
    saved: bool = False  # of the record that this connection has uploaded


class AskRecap(BaseRequest, frozen=True, tag="recap"):
    """Ask for a finished hand as you saw it. The default is the latest."""

    game: int | None = None
    hand: int | None = None


class Upload(BaseRequest, frozen=True, tag="upload"):
    """The next part of a saved record of `size` bytes. An `offset` of 0 begins a new one."""

    size: _Bytes
    offset: _Bytes
    data: bytes  # in base64


class PastGame(Struct, frozen=True, kw_only=True):
    game: int
    ended_at: int | None  # Unix time; null if it ended before dates were kept
    hand_count: int
    # By seat, whom it counted for: their names, their ids, and both with any note.
    players: tuple[str, ...]
    people: tuple[PlayerId | None, ...]
    counts_for: tuple[CountsFor, ...] = ()
    totals: tuple[int, ...]
    winners: tuple[Seat, ...]


class ReplayStep(Struct, frozen=True, kw_only=True):
    """What happened, and the position after it. A null hand, meld or pile is as it was before."""

    events: tuple[Event, ...]
    turn: Seat
    hands: tuple[Cards | None, ...]
    melds: tuple[Meld | None, ...]
    pile: Cards | None
    stock: int
    next_card: Card | None  # the top of the stock


class GamesPart(BaseReply, frozen=True, tag="games"):
    """Newest first."""

    games: tuple[PastGame, ...]
    more: bool


class ReplayPart(BaseReply, frozen=True, tag="replay"):
    """The first step of all is the deal."""

    game: int
    hand: int
    players: tuple[str, ...]
    steps: tuple[ReplayStep, ...]
    more: bool
    faces: tuple[str | None, ...] = ()  # of `players`, where they are known


class Recap(BaseReply, frozen=True, kw_only=True, tag="recap"):
    """`seat` is where you sat, or null; `events` are as they were seen from there."""

    game: int
    hand: int
    players: tuple[str, ...]
    seat: Seat | None
    final: GameView
    proof: Proof
    rules: Rules
    events: tuple[Event, ...]
    counts_for: tuple[CountsFor, ...] = ()  # by seat, if this hand ended the game
    faces: tuple[str | None, ...] = ()  # of `players`, where they are known
    sides: tuple[int, ...] = ()  # by seat; partners have the same number
