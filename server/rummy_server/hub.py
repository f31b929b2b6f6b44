"""The rooms that this server has connections in. Any other room is only in the store."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rummy_server.live_room import LiveRoom, Services


class Hub:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._rooms: dict[str, LiveRoom] = {}
        self._holders: Counter[str] = Counter()

    @contextmanager
    def holding(self, code: str) -> Iterator[LiveRoom]:
        """The room stays in memory for as long as anyone holds it."""
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(code, self.services)
        self._holders[code] += 1
        try:
            yield self._rooms[code]
        finally:
            self._holders[code] -= 1
            if not self._holders[code]:
                del self._holders[code], self._rooms[code]
