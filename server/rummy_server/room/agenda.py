"""When each of a room's duties falls due."""

from collections.abc import Callable, Hashable, Iterable
from math import inf
from random import Random
from typing import Literal

from msgspec import Struct

from rummy_protocol.replies import Countdown
from rummy_server.room.state import Draft

Clocks = tuple[tuple[str, float], ...]


class Duty(Struct, frozen=True):
    """To be done once a duty with this `key` has been listed for `seconds` without a break."""

    key: Hashable
    seconds: float
    act: Callable[[Draft, Random], None] | None = None
    shown: tuple[Literal["cover", "turn"], int] | None = None  # as a countdown for this seat
    thinker: str | None = None  # the slow bot that is to be asked first

    @property
    def is_shared(self) -> bool:
        """Whether it is long enough for servers' different starts to show."""
        return self.seconds >= 10


class Agenda:
    """A duty's clock starts when it is first listed, and is forgotten when it no longer is."""

    def __init__(self) -> None:
        self._duties: dict[Hashable, tuple[Duty, float]] = {}
        self._done: set[Hashable] = set()
        self._restarted_at = -inf

    def update(self, duties: Iterable[Duty], now: float) -> None:
        known, self._duties = self._duties, {}
        for duty in duties:
            self._duties[duty.key] = duty, known[duty.key][1] if duty.key in known else now
        self._done.intersection_update(self._duties)

    def restart(self, now: float) -> None:
        self._duties = {key: (duty, now) for key, (duty, _) in self._duties.items()}
        self._done.clear()
        self._restarted_at = now

    def agree(self, others: Iterable[Clocks], to_date: float) -> Clocks:
        """Take up other servers' earlier starts of the long waits, and return ours for them.

        `to_date` turns our clock's times into Unix time, which is all that servers share.
        """
        long_waits = {repr(key): key for key, (duty, _) in self._duties.items() if duty.is_shared}
        for name, date in (
            clock for clocks in others for clock in clocks if clock[0] in long_waits
        ):
            duty, since = self._duties[long_waits[name]]
            if self._restarted_at < date - to_date < since - 1:
                self._duties[duty.key] = duty, date - to_date
        return tuple(
            (name, round(self._duties[key][1] + to_date)) for name, key in long_waits.items()
        )

    def earliest(self, delay: float = 0) -> tuple[float, Duty] | None:
        """The duty that falls due first, and when. Those that write are put off by `delay`."""
        first = None
        for duty, since in self._duties.values():
            due = since + duty.seconds + (delay if duty.act else 0)
            if duty.key not in self._done and (first is None or due < first[0]):
                first = due, duty
        return first

    def deadlines(self) -> tuple[Countdown, ...]:
        """The countdowns that players see, with the clock's times in place of seconds left."""
        shown: tuple[Countdown, ...] = ()
        for duty, since in self._duties.values():
            if duty.shown:
                shown += (Countdown(*duty.shown, since + duty.seconds),)
        return shown

    def is_done(self, key: Hashable) -> bool:
        return key in self._done

    def is_pending(self, key: Hashable) -> bool:
        return key in self._duties and key not in self._done

    def due(self, now: float, delay: float) -> Duty | None:
        earliest = self.earliest(delay)
        return earliest[1] if earliest and earliest[0] <= now else None

    def do(self, duty: Duty, draft: Draft, random: Random) -> None:
        """One that changes the room stays due until that is stored, which ends it."""
        if duty.act:
            duty.act(draft, random)
        if not draft.facts:
            self._done.add(duty.key)
