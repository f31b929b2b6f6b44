"""Keeping a room's agenda, and doing each duty when its time comes."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from math import inf

from rummy_bots.levels import SLOW_LEVELS
from rummy_engine.moves import Move
from rummy_server.background import longer_wait
from rummy_server.clock import Alarm
from rummy_server.limits.fair_queue import TurnedAway
from rummy_server.rooms.cache import Replica
from rummy_server.rooms.commit import Decide
from rummy_server.rooms.next_move import Forethought
from rummy_server.rooms.presence import Roster
from rummy_server.rooms.services import Services, Spawn
from rummy_server.rooms.slices import make_way
from rummy_server.stores.interface import StoreError
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import Table
from rummy_server.table.play import bot_moves
from rummy_server.table.state import Draft
from rummy_server.table.timers.live import duties
from rummy_server.table.timers.pace import NO_PAUSES
from rummy_server.table.timers.schedule import Agenda, Clocks, Duty

# The server that wrote last does a room's duties. The others step in if it has not by then.
_UNDERSTUDY_SECONDS = 0.5


class DutyRunner:
    """A duty is carried out through `change`, as a player's request is."""

    def __init__(
        self,
        code: str,
        replica: Replica,
        roster: Roster,
        services: Services,
        spawn: Spawn,
        change: Callable[[Decide[None]], Awaitable[None]],
    ) -> None:
        self._code = code
        self._replica = replica
        self._roster = roster
        self._services = services
        self._spawn = spawn
        self._change = change
        self._forethought = Forethought(services, code)
        self._table: Table | None = None
        self._alarm: Alarm | None = None
        self._alarm_due = inf
        self._last_waits: dict[Hashable, float] = {}  # of the duties that have failed
        self._is_working_alone = self._is_awake = False
        self._waking_lag = services.settings.pace.waking_lag(code)
        self.agenda = Agenda()

    def review(self) -> Clocks:
        """Bring the agenda up to date. Returns what the other servers need to know of it."""
        clock, room = self._services.clock, self._replica.journal.room
        now, date, is_deserted = clock.now(), clock.date(), self._roster.is_deserted
        # A room whose connections are all on other servers is their business.
        if room and (is_deserted or self._roster.has_anyone_locally):
            if not is_deserted:
                self._prepare_for(room.table)
            who = self._roster.attendance(room.table)
            pace = NO_PAUSES if is_deserted else self._services.settings.pace
            # After a restart every room wakes at once. On another server this one is awake already.
            lag = 0 if self._is_awake or self._replica.neighbours else self._waking_lag
            self.agenda.update(duties(room, who, pace, self.agenda), now, date, lag)
        else:
            self.agenda.update((), now, date)
        self._is_awake = self._roster.has_players_locally
        if (neighbours := self._replica.neighbours) and self._roster.has_anyone_locally:
            return self.agenda.agree((other.clocks for other in neighbours), date - now)
        return ()

    def restart_waits(self, after: float = 0) -> None:
        self.agenda.restart(self._services.clock.now() + after, self._waking_lag)

    def set_alarm(self) -> None:
        """For the first duty to fall due. A slow bot starts to think meanwhile."""
        clock, room, delay = self._services.clock, self._replica.journal.room, self._delay
        earliest = self.agenda.earliest(delay)
        duty = self.agenda.thinking_duty()
        if room and duty and not delay:
            self._forethought.of(duty, room)
        else:
            self._forethought.keep_to(duty, room)
        if self._roster.is_deserted:
            # Only a slow table has duties now. Those for later are the waker's to remember.
            earliest = None
            if self._due() and not self._is_working_alone:
                self._is_working_alone = True
                self._spawn(self._work_alone)
        due = earliest[0] if earliest else inf
        # An alarm that rings early does no harm, and most are outdated by the next move.
        if due < self._alarm_due or not self._roster.has_players_locally:
            self._cancel_alarm()
            self._alarm = clock.call_later(due - clock.now(), self._ring) if due < inf else None
            self._alarm_due = due

    def close(self) -> None:
        self._cancel_alarm()
        self._forethought.drop()

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _prepare_for(self, table: Table) -> None:
        if table is not self._table:
            self._table = table
            levels = {table.filler, *(player.bot for _, player in table.players())}
            plays_hints_out = table.hints and not self._services.settings.quick_hints
            if plays_hints_out or SLOW_LEVELS.keys() & levels:
                self._services.thinkers.warm_up()

    @property
    def _delay(self) -> float:
        is_understudy = self._replica.neighbours and not self._replica.journal.wrote_last
        return _UNDERSTUDY_SECONDS if is_understudy else 0

    def _ring(self) -> None:
        self._alarm_due = inf
        self._spawn(self._do_what_is_due)

    async def _work_alone(self) -> None:
        try:
            while self._roster.is_deserted and self._due() and await self._do_what_is_due():
                pass
        finally:
            self._is_working_alone = False

    async def _do_what_is_due(self) -> bool:
        """Whether to go on to the next."""
        tried = asked = self._due()
        thinking: asyncio.Task[Move | None] | None = None

        def decide(draft: Draft, circumstances: Circumstances) -> None:
            nonlocal tried
            # The room may have changed while we waited for the thought, or for the lock.
            tried = duty = self._due()
            if duty and not duty.thinker:
                self.agenda.do(duty, draft, circumstances)
            elif duty and duty.thinker and thinking and asked and duty.key == asked.key:
                bot_moves.move(duty.thinker, draft, circumstances, thinking.result())

        try:
            if asked and asked.thinker:
                thinking = await self._finished_thought(asked)
            if room := self._replica.journal.room:
                await make_way(self._code, len(room.events))  # a bot reads them all
            await self._change(decide)
        except (StoreError, TurnedAway):
            return False  # what is stale is read again, which sets the alarm
        except Exception as error:
            self._back_off(tried, error)
        return True

    def _due(self) -> Duty | None:
        return self.agenda.due(self._services.clock.now(), self._delay)

    async def _finished_thought(self, duty: Duty) -> asyncio.Task[Move | None] | None:
        """None if it is dropped. It can take minutes, in which the room's other duties go on."""
        thinking = self._forethought.of(duty, Draft(self._replica.journal.room).room)
        if not thinking.done():
            self.agenda.put_off(duty, until=inf)
            self.set_alarm()
            await asyncio.wait([thinking])
            self.agenda.put_off(duty, until=-inf)
        return None if thinking.cancelled() else thinking

    def _back_off(self, duty: Duty | None, error: Exception) -> None:
        self._services.faults.note("a duty", error, self._code)
        if duty:
            waits = {key: it for key, it in self._last_waits.items() if self.agenda.is_listed(key)}
            waits[duty.key] = longer_wait(waits.get(duty.key, 0))
            self._last_waits = waits
            self.agenda.put_off(duty, self._services.clock.now() + waits[duty.key])
            if duty.thinker:
                self._forethought.drop()
        self.set_alarm()
