"""When each of a room's duties falls due."""

from collections.abc import Hashable, Iterable

from rummy_server.room.duties import Duty


class Agenda:
    """A duty's clock starts when it is first listed, and is forgotten when it no longer is."""

    def __init__(self) -> None:
        self._duties: dict[Hashable, tuple[Duty, float]] = {}

    def update(self, duties: Iterable[Duty], now: float) -> None:
        known = self._duties
        self._duties = {
            duty.key: (duty, known[duty.key][1] if duty.key in known else now) for duty in duties
        }

    def earliest(self) -> tuple[float, Duty] | None:
        """The duty that falls due first, and when."""
        due = ((since + duty.seconds, duty) for duty, since in self._duties.values())
        return min(due, key=lambda pair: pair[0], default=None)
