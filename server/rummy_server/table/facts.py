"""What can happen to a room. Each fact has a twin in the stored format, under the same tag."""

from typing import Any

from msgspec import Struct

from rummy_engine.dealing import Deal
from rummy_engine.events import Stop
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat
from rummy_engine.proof import Proof
from rummy_engine.rules import Rules
from rummy_engine.scoring import Score
from rummy_protocol.messages import PlayerId
from rummy_server.table.model import Table
from rummy_server.table.players import Claimant, Player


class _Fact(Struct, frozen=True, tag_field="fact"):
    pass


class Opened(_Fact, frozen=True, tag="opened"):
    table: Table


class Joined(_Fact, frozen=True, tag="joined"):
    """A person or a bot has come, and stands aside until they are `Seated`."""

    player: Player


class Seated(_Fact, frozen=True, tag="seated"):
    """Where everyone is now, by id. Whoever is in neither list has gone."""

    seats: tuple[PlayerId | None, ...]
    aside: tuple[PlayerId, ...]


class Changed(_Fact, frozen=True, tag="changed"):
    """Some fields of one player, who was muted, say, or is ready."""

    player: PlayerId
    to: dict[str, Any]


class Set(_Fact, frozen=True, tag="set"):
    """Some plain fields of the table: a setting, the host, a pause."""

    to: dict[str, Any]


class RulesSet(_Fact, frozen=True, tag="rules_set"):
    rules: Rules


class Asked(_Fact, frozen=True, tag="asked"):
    """A claim was made, or now stands differently."""

    claimant: Claimant


class Closed(_Fact, frozen=True, tag="closed"):
    claims: tuple[PlayerId, ...]


class Dealt(_Fact, frozen=True, tag="dealt"):
    deal: Deal
    proof: Proof


class Moved(_Fact, frozen=True, gc=False, tag="moved"):
    seat: Seat
    move: Move


class RanOutOfTime(_Fact, frozen=True, tag="timed_out"):
    seat: Seat


class Scored(_Fact, frozen=True, tag="scored"):
    """Stored, though it could be worked out, so that no later release can change a result."""

    score: Score
    players: tuple[str, ...]


class Ended(_Fact, frozen=True, tag="ended"):
    """The game was ended early."""

    how: Stop


class Cleared(_Fact, frozen=True, tag="cleared"):
    """The room went back to its lobby."""


TableFact = Joined | Seated | Changed | Set | RulesSet | Asked | Closed
Fact = Opened | TableFact | Dealt | Moved | RanOutOfTime | Scored | Ended | Cleared
