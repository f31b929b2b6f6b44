"""Messages from a client to the server."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rummy_engine.moves import Move
from rummy_protocol.limits import MAX_SECRET_LENGTH

BotLevel = Literal["easy", "normal"]
Key = Annotated[str, Meta(min_length=1, max_length=MAX_SECRET_LENGTH)]

DEFAULT_SEATS = 4


class _Request(
    Struct,
    frozen=True,
    kw_only=True,
    tag_field="type",
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    """A request with a `ref` is always answered, by an `ok` or an `error` with that `ref`."""

    ref: int | None = None


class Create(_Request, frozen=True, tag="create"):
    """Open a room and take seat 0 as its host."""

    name: str
    seats: int = DEFAULT_SEATS
    rules: dict[str, Any] = {}
    bots: BotLevel = "normal"
    key: Key | None = None


class Join(_Request, frozen=True, tag="join"):
    """Take the lowest free seat."""

    code: str
    name: str
    key: Key | None = None


class Resume(_Request, frozen=True, tag="resume"):
    """Return to a seat."""

    code: str
    token: str


class Watch(_Request, frozen=True, tag="watch"):
    """Spectate."""

    code: str


class SetUp(_Request, frozen=True, tag="set_up"):
    """Change the rules in the lobby. Options go on top of a named preset, else of the room's."""

    rules: dict[str, Any] | None = None


class AskCatalogue(_Request, frozen=True, tag="catalogue"):
    """Ask what can be chosen, in a room or not."""


class Start(_Request, frozen=True, tag="start"):
    """Fill the empty seats with bots and deal."""


class MakeMove(_Request, frozen=True, tag="move"):
    """Play. `step` is the `game.step` that the player was looking at."""

    step: int
    move: Move


class Ready(_Request, frozen=True, tag="ready"):
    """Ask for the next hand."""


Entrance = Create | Join | Resume | Watch
Command = SetUp | Start | MakeMove | Ready
Request = Entrance | Command | AskCatalogue
