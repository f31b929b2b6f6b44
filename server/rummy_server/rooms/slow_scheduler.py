"""Opening the slow tables that have something to do, though nobody is there.

A table that sleeps costs a server nothing: it is one entry in the store's index of wakes. Each
write to a slow table sets its entry a few seconds ahead, first. So if that server dies, the bots
play on from another, or after the restart; and otherwise the entry is then moved to the table's
next deadline, or dropped. Any number of servers may do this at once, as the room's log decides.
"""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from math import ceil, inf

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_server.clock import Alarm
from rummy_server.limits.fair_queue import current_address
from rummy_server.rooms.room import OpenRoom
from rummy_server.rooms.services import Services
from rummy_server.stores.interface import IndexEntry, StoreError
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.state import Draft
from rummy_server.table.timers.slow import next_wake

# An alarm's clock stops while a laptop sleeps, and the date does not.
_LONGEST_NAP_SECONDS = 5 * 60
_SECOND_LOOK_SECONDS = 5  # at a room that is at work, here or on a server that may have died


class SlowScheduler:
    def __init__(
        self, services: Services, holding: Callable[[str], AbstractContextManager[OpenRoom]]
    ) -> None:
        self._store = services.store
        self._clock = services.clock
        self._faults = services.faults
        self._holding = holding
        self._alarm: Alarm | None = None
        self._due = inf  # a date
        self._looking: asyncio.Task[None] | None = None
        self._is_closed = False

    def look_now(self) -> None:
        self.look_by(self._clock.date())

    def look_by(self, date: float) -> None:
        if date < self._due:
            self._due = date
            self._set_alarm()

    def close(self) -> None:
        self._is_closed = True
        self._set_alarm()
        if self._looking:
            self._looking.cancel()

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._due < inf and not (self._looking or self._is_closed):
            seconds = min(max(0, self._due - self._clock.date()), _LONGEST_NAP_SECONDS)
            self._alarm = self._clock.call_later(seconds, self._ring)

    def _ring(self) -> None:
        if self._due > self._clock.date() + 1:  # only a nap is over, which need not cost a read
            self._set_alarm()
            return
        self._due, self._looking = inf, asyncio.create_task(self._look())

    async def _look(self) -> None:
        current_address.set(None)  # not that of whoever happened to set the alarm
        try:
            while entries := await self._store.first_wakes():
                if not (
                    due := [indexed for indexed in entries if indexed.due <= self._clock.date()]
                ):
                    self.look_by(min(indexed.due for indexed in entries))
                    break
                for indexed in due:
                    await self._store.move_wake(indexed, await self._visit(indexed))
        except StoreError:
            self.look_by(self._clock.date() + _SECOND_LOOK_SECONDS)
        except Exception as error:
            self._faults.note("looking for slow tables", error)
            self.look_by(self._clock.date() + _LONGEST_NAP_SECONDS)
        finally:
            self._looking = None
            self._set_alarm()

    async def _visit(self, indexed: IndexEntry) -> int | None:
        """Opening the room sets it to work. Returns when it is next to be looked at."""
        date = self._clock.date()

        def when_due(draft: Draft, circumstances: Circumstances) -> float | None:
            """A timer with no date of its own has been due since the last write."""
            return next_wake(draft.room, date - max(0, circumstances.quiet_seconds))

        try:
            with self._holding(indexed.code) as room:
                due = await room.consult(when_due)
        except StoreError:
            raise
        except Refusal as refusal:
            if refusal.code == ErrorCode.NO_SUCH_ROOM:
                return None
            # A server with more room may open it, or one of a later version.
            return ceil(date + _LONGEST_NAP_SECONDS)
        except Exception as error:  # the other tables must still be woken
            self._faults.note("waking", error, indexed.code)
            return ceil(date + _LONGEST_NAP_SECONDS)
        if due is None:
            return None
        if due > date:
            return ceil(due)
        # A notice for someone who is looking can stay due for days, and so can a timer that fails.
        return ceil(date + min(max(_SECOND_LOOK_SECONDS, date - due), _LONGEST_NAP_SECONDS))
