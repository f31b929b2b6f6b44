"""What a room's log is made of. This is a stored format: see docs/architecture.md."""

from msgspec import Struct

from rummy_engine.dealing import Deal
from rummy_engine.events import Stop
from rummy_engine.moves import Move
from rummy_engine.proof import Proof
from rummy_engine.scoring import Score
from rummy_server.room.table import Table

FORMAT_VERSION = 2


class _Fact(Struct, frozen=True, tag_field="fact"):
    pass


class Arranged(_Fact, frozen=True, tag="arranged"):
    """The room was created, or its settings or players changed."""

    table: Table


class Dealt(_Fact, frozen=True, tag="dealt"):
    deal: Deal
    proof: Proof


class Moved(_Fact, frozen=True, tag="moved"):
    seat: int
    move: Move


class Scored(_Fact, frozen=True, tag="scored"):
    """Stored, though it could be worked out, so that no later release can change a result."""

    score: Score


class RanOutOfTime(_Fact, frozen=True, tag="timed_out"):
    seat: int


class Ended(_Fact, frozen=True, tag="ended"):
    """The game was ended early."""

    how: Stop


class Cleared(_Fact, frozen=True, tag="cleared"):
    """The room went back to its lobby."""


Fact = Arranged | Dealt | Moved | Scored | RanOutOfTime | Ended | Cleared
