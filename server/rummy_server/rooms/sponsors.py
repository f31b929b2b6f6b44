"""Whose address a room's own work counts for: its bots' thinking, and its notices.

It is that of whoever last moved the game on, so no watcher or claimant can put a table behind their
own work. It outlasts the room's time in memory, for slow tables, but is never stored or logged.
"""

from collections import OrderedDict

from rummy_server.limits.fair_queue import current_address

_REMEMBERED = 50_000


class Sponsors:
    def __init__(self) -> None:
        self._by_room: OrderedDict[str, str | None] = OrderedDict()  # the latest last

    def note(self, code: str) -> None:
        """The current address has moved this room's game on."""
        self._by_room[code] = current_address.get()
        self._by_room.move_to_end(code)
        if len(self._by_room) > _REMEMBERED:
            self._by_room.popitem(last=False)

    def work_for(self, code: str) -> None:
        """Call it at the start of a task of the room's own."""
        current_address.set(self._by_room.get(code))
