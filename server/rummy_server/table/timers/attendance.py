"""Who is there. It follows from the table and the connections, so a move leaves it as it is."""

from collections.abc import Set

from msgspec import Struct

from rummy_engine.numbering import Seat
from rummy_protocol.messages import PlayerId
from rummy_server.table.model import Table
from rummy_server.table.seats.hosting import deputy, senior_unseated


class Attendance(Struct, frozen=True, kw_only=True):
    present: frozenset[Seat]  # people who play for themselves, as are the next
    absent: frozenset[Seat]
    looking: frozenset[PlayerId]  # who have the table in sight
    is_claimant_waiting: bool  # one who has been promised a seat
    is_lender_waiting: bool
    asking: frozenset[PlayerId]  # claimants who have had no answer
    has_company: bool  # whether anyone could be kept waiting by another
    is_anyone_connected: bool  # even if a bot covers for them
    runner_seat: Seat | None
    is_host_connected: bool
    has_host_come: bool  # even if only to wait for a seat that was lent
    is_table_run: bool  # by a host or a stand-in who is connected
    deputy: PlayerId | None  # whoever would stand in
    senior_unseated: PlayerId | None  # who would, between games, if there were no deputy

    @property
    def is_anyone_waiting(self) -> bool:
        return self.is_claimant_waiting or self.is_lender_waiting


def attendance(table: Table, here: Set[str], looking: Set[str]) -> Attendance:
    playing = dict(table.playing_people())
    present = frozenset(seat for seat, player in playing.items() if player.is_among(here))
    members, granted, lenders = table.members(), list(table.granted()), list(table.lenders())
    connected = {player.id for player in members if player.is_among(here)}
    return Attendance(
        present=present,
        absent=frozenset(playing) - present,
        looking=frozenset(player.id for player in table.stayers() if player.is_among(looking)),
        is_claimant_waiting=any(table.is_claimant_here(c, here) for _, c in granted),
        is_lender_waiting=any(lender.is_among(here) for _, lender in lenders),
        asking=frozenset(
            c.id for c in table.claimants if not c.grant and table.is_claimant_here(c, here)
        ),
        has_company=len(members) + len(granted) + len(lenders) > 1,
        is_anyone_connected=bool(connected),
        runner_seat=table.runner_seat,
        is_host_connected=table.host in connected,
        has_host_come=table.is_host_among(here),
        is_table_run=table.runner in connected,
        deputy=deputy(table, here),
        senior_unseated=senior_unseated(table, here),
    )
