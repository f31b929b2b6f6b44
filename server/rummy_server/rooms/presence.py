"""Who is in a room, on this server and on the others."""

from rummy_server.rooms.broadcast import Audience
from rummy_server.rooms.cache import Presence, Replica
from rummy_server.table.model import Table
from rummy_server.table.timers.attendance import Attendance, attendance
from rummy_server.table.timers.schedule import Clocks


class Roster:
    def __init__(self, audience: Audience, replica: Replica) -> None:
        self._audience = audience
        self._replica = replica
        self._attendance: tuple[object, Attendance] | None = None
        self.here: frozenset[str] = frozenset()  # the hashes of the tokens that have a connection
        self.looking: frozenset[str] = frozenset()
        self.watchers = 0

    @property
    def has_anyone_locally(self) -> bool:
        return not self._audience.is_empty

    @property
    def is_deserted(self) -> bool:
        return self._audience.is_empty and not self._replica.neighbours

    @property
    def has_players_locally(self) -> bool:
        return bool(self._audience.here)

    def recount(self) -> None:
        self.here, self.watchers = self._audience.here, self._audience.watchers
        self.looking = self._audience.looking
        for neighbour in self._replica.neighbours:
            self.here |= neighbour.here
            self.looking |= neighbour.here - neighbour.not_looking
            self.watchers += neighbour.watchers

    def attendance(self, table: Table) -> Attendance:
        """Kept from one move to the next, since a move changes none of the things it is of."""
        basis = table, self.here, self.looking
        if self._attendance is None or self._attendance[0] != basis:
            self._attendance = basis, attendance(*basis)
        return self._attendance[1]

    def announce(self, clocks: Clocks) -> None:
        """Have the other servers told who is on this one, and when its long waits began."""
        local = self._audience
        self._replica.announce(Presence(local.here, local.watchers, clocks, local.not_looking))
