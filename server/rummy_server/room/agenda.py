"""When each of a room's duties falls due."""

from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import Literal

from msgspec import Struct

from rummy_protocol.replies import Countdown
from rummy_server.room.state import Draft


class Duty(Struct, frozen=True):
    """To be done once a duty with this `key` has been listed for `seconds` without a break."""

    key: Hashable
    seconds: float
    act: Callable[[Draft, Random], None] | None = None
    shown: tuple[Literal["cover", "turn"], int] | None = None  # as a countdown for this seat


class Agenda:
    """A duty's clock starts when it is first listed, and is forgotten when it no longer is."""

    def __init__(self) -> None:
        self._duties: dict[Hashable, tuple[Duty, float]] = {}
        self._done: set[Hashable] = set()

    def update(self, duties: Iterable[Duty], now: float) -> None:
        known = self._duties
        self._duties = {
            duty.key: (duty, known[duty.key][1] if duty.key in known else now) for duty in duties
        }
        self._done &= self._duties.keys()

    def earliest(self) -> tuple[float, Duty] | None:
        """The duty that falls due first, and when."""
        due = (
            (since + duty.seconds, duty)
            for duty, since in self._duties.values()
            if duty.key not in self._done
        )
        return min(due, key=lambda pair: pair[0], default=None)

    def deadlines(self) -> tuple[Countdown, ...]:
        """The countdowns that players see, with the clock's times in place of seconds left."""
        return tuple(
            Countdown(*duty.shown, since + duty.seconds)
            for duty, since in self._duties.values()
            if duty.shown
        )

    def is_done(self, key: Hashable) -> bool:
        return key in self._done

    def is_pending(self, key: Hashable) -> bool:
        return key in self._duties and key not in self._done

    def do_what_is_due(self, draft: Draft, now: float, random: Random) -> None:
        """Do one duty. One that changes the room stays due until that is stored, and ends it."""
        if (earliest := self.earliest()) and earliest[0] <= now:
            duty = earliest[1]
            if duty.act:
                duty.act(draft, random)
            if not draft.facts:
                self._done.add(duty.key)
