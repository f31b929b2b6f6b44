"""The rooms that this server has connections or work in. Any other is only in the store."""

from collections.abc import Callable, Coroutine
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from msgspec import Struct

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_server.background import Tasks
from rummy_server.rooms.cache import TOPICS
from rummy_server.rooms.room import OpenRoom
from rummy_server.rooms.services import Services
from rummy_server.rooms.slow_scheduler import SlowScheduler
from rummy_server.stores.interface import Head, Listener
from rummy_server.table.state import Room

_DRAIN_SECONDS = 3
_DELETED = "deleted"  # the topic of that news


class RoomRegistry(Listener):
    """The one owner of a live room's lifetime.

    A room is held by each connection in it, by each request while it is answered, and by its own
    background work. When the last person goes, some holder is still running, and starts the work
    that withdraws this server's presence. So a room is let go only after that.
    """

    def __init__(self, services: Services) -> None:
        self.services = services
        self._rooms: dict[str, OpenRoom] = {}
        self._holders: dict[str, int] = {}
        self._tasks = Tasks()
        self._is_draining = False
        # Who hears of each topic.
        self.other_news: dict[str, Callable[[str], None]] = {_DELETED: self._notice_deletion}
        self._slow_scheduler = SlowScheduler(services, self.holding)
        services.store.listener = self
        services.metrics.rooms.set_function(self.count_rooms)

    def count_rooms(self) -> int:
        return len(self._rooms)

    def in_memory(self, code: str) -> Room | None:
        """The room as this server last read it, if it is open here."""
        return self._rooms[code].last_read if code in self._rooms else None

    def hold(self, code: str) -> OpenRoom:
        """The room stays in memory until each hold has had its `release`."""
        if code not in self._rooms:
            if len(self._rooms) >= self.services.settings.max_rooms:
                raise Refusal(ErrorCode.SERVER_FULL, phrase("server-full"))
            self._rooms[code] = OpenRoom(code, self.services, partial(self._spawn, code))
            self._holders[code] = 0
        self._holders[code] += 1
        return self._rooms[code]

    def release(self, code: str) -> None:
        self._holders[code] -= 1
        if not self._holders[code]:
            del self._holders[code]
            self._rooms.pop(code).take_apart()

    def holding(self, code: str) -> AbstractContextManager[OpenRoom]:
        return _Holding(self, code)

    async def delete(self, code: str) -> None:
        """Even one that can't be read. Its connections, on every server, are told why."""
        store = self.services.store
        while True:
            start, entries = await store.load(code)
            if not entries or await store.delete(code, Head(start + len(entries), entries[-1].id)):
                break
        self._notice_deletion(code)
        await store.tell_servers(code, _DELETED)

    def begin_waking(self) -> None:
        self._slow_scheduler.look_now()

    def begin_draining(self) -> None:
        """End all that a connection could be waiting for, but a write."""
        self._is_draining = True
        self._slow_scheduler.close()
        self.services.bot_workers.close()
        for room in self._rooms.values():
            room.close()

    async def finish(self) -> None:
        """Let the writes that have begun end."""
        await self._tasks.finish(_DRAIN_SECONDS)

    def on_news(self, code: str, topic: str) -> None:
        if code in self._rooms and topic in TOPICS:
            self._rooms[code].look([topic])
        elif hear := self.other_news.get(topic):
            hear(code)

    def on_wake_set(self, date: int) -> None:
        self._slow_scheduler.look_by(date)

    def on_gap(self) -> None:
        self._slow_scheduler.look_now()
        for room in self._rooms.values():
            room.recover()

    def on_server_lost(self) -> None:
        self._slow_scheduler.look_now()  # for the wakes that only it knew of
        for room in self._rooms.values():
            room.notice_lost_server()

    def _notice_deletion(self, code: str) -> None:
        if code in self._rooms:
            with self.holding(code) as room:
                room.notice_deletion()

    def _spawn(self, code: str, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        # A draining server does not even say that its players have gone: they are on their way to
        # another, and its presence ends when its store is closed.
        if self._is_draining or code not in self._rooms:
            return
        self.hold(code)
        self._tasks.start(self._do(code, work)).add_done_callback(lambda _: self.release(code))

    async def _do(self, code: str, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        self.services.sponsors.work_for(code)
        try:
            await work()
        except Exception as error:
            self.services.faults.note("background work", error, code)


class _Holding(Struct, gc=False):
    """Every move takes one, and a generator under `contextmanager` costs several times as much."""

    registry: RoomRegistry
    code: str

    def __enter__(self) -> OpenRoom:
        return self.registry.hold(self.code)

    def __exit__(self, *exception: object) -> None:
        self.registry.release(self.code)
