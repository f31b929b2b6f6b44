"""Messages from the server to a client."""

from msgspec import Struct

from rummy_engine.catalogue import OptionSpec
from rummy_engine.events import Event
from rummy_engine.moves import Move
from rummy_engine.rules import Rules, Value
from rummy_engine.views import GameView, SeatView

PROTOCOL_VERSION = 1


class Occupant(Struct, frozen=True, kw_only=True):
    name: str
    bot: str | None
    connected: bool
    ready: bool
    team: int | None


class RoomView(Struct, frozen=True, kw_only=True):
    code: str
    host: int
    rules: Rules
    preset: str | None
    rules_in_words: tuple[str, ...]
    call_seconds: float | None
    seats: tuple[Occupant | None, ...]


class _Reply(Struct, frozen=True, tag_field="type"):
    pass


class Welcome(_Reply, frozen=True, tag="welcome"):
    """You are in the room; a `state` follows. A spectator has no `seat` or `token`."""

    protocol: int
    code: str
    seat: int | None
    token: str | None
    invite: str


class State(_Reply, frozen=True, tag="state"):
    """All that one connection may see."""

    room: RoomView
    game: GameView | None
    you: SeatView | None
    events: tuple[Event, ...]


class Catalogue(_Reply, frozen=True, tag="catalogue"):
    """All that a form for a new room needs."""

    options: tuple[OptionSpec, ...]
    presets: dict[str, dict[str, Value]]
    bots: tuple[str, ...]
    seats: tuple[int, ...]


class Ok(_Reply, frozen=True, tag="ok"):
    """The request is done, and any `state` that it caused has been sent."""

    ref: int


class Error(_Reply, frozen=True, tag="error", omit_defaults=True):
    """One request is refused."""

    code: str
    message: str
    choices: tuple[Move, ...] = ()
    ref: int | None = None


Reply = Welcome | State | Catalogue | Ok | Error
