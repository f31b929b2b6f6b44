"""When each of a room's timers falls due."""

from collections.abc import Callable, Hashable, Iterable
from math import inf
from typing import Literal

from msgspec import Struct

from rummy_engine.numbering import Seat
from rummy_protocol.replies import Countdown, Overdue
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.state import Draft

Clocks = tuple[tuple[str, float], ...]


class Timer(Struct, frozen=True):
    """To be done once a timer with this `key` has been listed for `seconds` without a break."""

    key: Hashable
    seconds: float
    act: Callable[[Draft, Circumstances], None] | None = None
    shown: tuple[Literal["cover", "turn"], Seat] | None = None  # as a countdown for this seat
    thinker: str | None = None  # the slow bot that is to be asked meanwhile
    added: int = 0  # seconds, by the host
    opens: tuple[Overdue, ...] = ()  # what players may do once it is done
    is_stopped: bool = False  # its clock stands still
    date: float | None = None  # the Unix time that `seconds` count from, if not from its listing

    @property
    def is_shared(self) -> bool:
        """Whether it is long enough for servers' different starts to show."""
        return self.seconds >= 10 and not self.is_stopped

    @property
    def may_lag(self) -> bool:
        """Whether it is a wait whose end nobody has been promised."""
        return self.seconds > 0 and not self.shown


class Schedule:
    """A timer's clock starts when it is first listed, and is forgotten when it no longer is."""

    def __init__(self) -> None:
        self._timers: dict[Hashable, tuple[Timer, float]] = {}
        self._done: set[Hashable] = set()
        self._put_off: dict[Hashable, float] = {}
        self._restarted_at = self._updated_at = -inf

    def update(self, timers: Iterable[Timer], now: float, date: float, lag: float = 0) -> None:
        """New waits start `lag` late, if they may."""
        # Listing the timers asks about the old ones, so those stay until it is done.
        known, listed = self._timers, {}
        for timer in timers:
            since = now
            if timer.date is not None:
                since = max(now + timer.date - date, self._restarted_at)
                if since <= now and not timer.act:
                    self._done.add(timer.key)
            elif timer.key in known:
                was, since = known[timer.key]
                since += now - self._updated_at if was.is_stopped else 0
            elif lag and timer.may_lag:
                since += lag
            listed[timer.key] = timer, since
        self._timers, self._updated_at = listed, now
        self._done.intersection_update(self._timers)
        if self._put_off:
            self._put_off = {key: until for key, until in self._put_off.items() if key in listed}

    def put_off(self, timer: Timer, until: float) -> None:
        """It is not due before then, and holds up no other meanwhile."""
        self._put_off[timer.key] = until

    def restart(self, now: float, lag: float = 0) -> None:
        self._timers = {
            key: (timer, now + lag * timer.may_lag if timer.date is None else max(since, now))
            for key, (timer, since) in self._timers.items()
        }
        self._done.clear()
        self._restarted_at = self._updated_at = now

    def agree(self, others: Iterable[Clocks], to_date: float) -> Clocks:
        """Take up other servers' earlier starts of the long waits, and return ours for them.

        `to_date` turns our clock's times into Unix time, which is all that servers share.
        """
        long_waits = {repr(key): key for key, (timer, _) in self._timers.items() if timer.is_shared}
        for name, date in (
            clock for clocks in others for clock in clocks if clock[0] in long_waits
        ):
            timer, since = self._timers[long_waits[name]]
            if self._restarted_at < date - to_date < since - 1:
                self._timers[timer.key] = timer, date - to_date
        return tuple(
            (name, round(self._timers[key][1] + to_date)) for name, key in long_waits.items()
        )

    def earliest(self, delay: float = 0) -> tuple[float, Timer] | None:
        """The timer that falls due first, and when. Those that write are put off by `delay`."""
        first = None
        for timer, since in self._timers.values():
            due = since + timer.seconds + timer.added + (delay if timer.act else 0)
            if self._put_off:
                due = max(due, self._put_off.get(timer.key, due))
            is_running = timer.key not in self._done and not timer.is_stopped
            if is_running and (first is None or due < first[0]):
                first = due, timer
        return first

    def deadlines(self) -> tuple[Countdown, ...]:
        """The countdowns that players see, with the clock's times in place of seconds left."""
        shown: tuple[Countdown, ...] = ()
        for timer, since in self._timers.values():
            if timer.shown:
                kind, seat = timer.shown
                # A turn's timer is listed first, and no countdown may promise time beyond it.
                limits = [other.seconds for other in shown if other.seat == seat]
                due = min([since + timer.seconds + timer.added, *limits])
                shown += (Countdown(kind, seat, due),)
        return shown

    def overdue(self) -> tuple[Overdue, ...]:
        waits: tuple[Overdue, ...] = ()
        for timer, _ in self._timers.values():
            if timer.opens and timer.key in self._done:
                waits += timer.opens
        return waits

    def thinking_timer(self) -> Timer | None:
        for timer, _ in self._timers.values():
            if timer.thinker:
                return timer
        return None

    def is_listed(self, key: Hashable) -> bool:
        return key in self._timers

    def is_done(self, key: Hashable) -> bool:
        return key in self._done

    def is_pending(self, key: Hashable) -> bool:
        is_running = key in self._timers and not self._timers[key][0].is_stopped
        return is_running and key not in self._done

    def due(self, now: float, delay: float) -> Timer | None:
        earliest = self.earliest(delay)
        return earliest[1] if earliest and earliest[0] <= now else None

    def do(self, timer: Timer, draft: Draft, circumstances: Circumstances) -> None:
        """One that changes the room stays due until that is stored, which ends it."""
        if timer.act:
            timer.act(draft, circumstances)
        if not draft.facts:
            self._done.add(timer.key)
