"""The clock on which rooms' lifetimes are measured. It is kept in the store, and distrusts dates.

It counts the time for which some server has been running. Whatever else the date says has passed
is a gap: downtime, or a wrong date, and nothing tells the two apart. So a gap counts for a day at
most, a step back cancels a step forward, and gaps are credited only gradually.
"""

from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from rummy_protocol.limits import DAY_SECONDS
from rummy_server.stores.interface import AS_USUAL, LIFETIME_SECONDS, Keeping

LONGEST_GAP_SECONDS = DAY_SECONDS
# With the margin, a room that has seen a wrong date still has its whole lifetime.
KEPT_SECONDS = LIFETIME_SECONDS + LONGEST_GAP_SECONDS
# A day's gap takes an hour of running to credit, so a loop of restarts can't hurry the clock.
_CREDIT_PER_SECOND = 24


class _Reading(Struct, frozen=True):
    date: float
    running: float = 0
    credited: float = 0
    backlog: float = 0  # gaps that are not credited yet; below zero after a step back

    def after(self, ran: float, date: float) -> "_Reading":
        gap = date - self.date - ran
        believed_gap = max(-LONGEST_GAP_SECONDS, min(gap, LONGEST_GAP_SECONDS))
        backlog = min(self.backlog + believed_gap, LONGEST_GAP_SECONDS)
        credit = max(0, min(backlog, ran * _CREDIT_PER_SECOND))
        return _Reading(date, self.running + ran, self.credited + credit, backlog - credit)


class StoreClock:
    """One server's view of the clock, in seconds from 0. It means nothing before a `tick`."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._reading = _Reading(date=0)
        self._ticked_at = monotonic()

    def now(self) -> int:
        since_tick = self._monotonic() - self._ticked_at
        return int(self._reading.running + self._reading.credited + since_tick)

    def expiry(self, keeping: Keeping = AS_USUAL) -> int:
        """When a room that is written now may be deleted."""
        return self.now() + keeping.days * DAY_SECONDS + LONGEST_GAP_SECONDS

    def tick(self, stored: bytes, date: float) -> bytes:
        """Bring the stored reading up to date, and return what to store in its place."""
        # A reading that is missing or damaged starts again from 0, which only keeps rooms longer.
        reading = _Reading(date)
        with suppress(msgspec.DecodeError):
            reading = msgspec.json.decode(stored, type=_Reading)
        previous_tick, self._ticked_at = self._ticked_at, self._monotonic()
        counted_by_others = max(0, reading.running - self._reading.running)
        ran = max(0, self._ticked_at - previous_tick - counted_by_others)
        self._reading = reading.after(ran, date)
        return msgspec.json.encode(self._reading)
