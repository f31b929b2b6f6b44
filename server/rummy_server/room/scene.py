"""What a decision may know besides the room itself."""

from collections.abc import Set
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from rummy_server.room.agenda import Agenda


class Scene(Struct, frozen=True):
    here: Set[str]  # the hashes of the tokens that have a connection
    watchers: int
    quiet_seconds: float  # since the last entry
    agenda: "Agenda"
    random: Random
    now: float = 0  # on the agenda's clock


class NotYet(Exception):
    """The request is sound, but must wait. It is decided again when the room next changes."""
