"""What a room's log is made of. This is a stored format: see docs/architecture.md."""

from msgspec import Struct

from rummy_engine.dealing import Deal
from rummy_engine.moves import Move
from rummy_engine.scoring import Score
from rummy_server.room.table import Table

FORMAT_VERSION = 1


class _Fact(Struct, frozen=True, tag_field="fact"):
    pass


class Arranged(_Fact, frozen=True, tag="arranged"):
    """The room was created, or its seats or rules changed."""

    table: Table


class Dealt(_Fact, frozen=True, tag="dealt"):
    deal: Deal


class Moved(_Fact, frozen=True, tag="moved"):
    seat: int
    move: Move


class Scored(_Fact, frozen=True, tag="scored"):
    """Stored, though it could be worked out, so that no later release can change a result."""

    score: Score


class Readied(_Fact, frozen=True, tag="readied"):
    seat: int


Fact = Arranged | Dealt | Moved | Scored | Readied
