"""Telling a room's other servers to look at it.

A script can't do that in a cluster: a server's channel lies in another hash slot than the room.
So the writer tells them afterwards, and tries until it has. If it dies first, they all look.
"""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import Any

from rummy_server.background import Tasks
from rummy_server.stores.interface import StoreError
from rummy_server.stores.redis.keys import CHANNEL_PREFIX, room_key
from rummy_server.stores.redis.reconnect import Reconnector

_RETRY_SECONDS = 0.25


class Publisher:
    def __init__(self, reconnector: Reconnector) -> None:
        self._reconnector = reconnector
        self._tasks = Tasks()
        self._owed: set[tuple[str, str]] = set()
        self._is_closed = False

    def tell(self, servers: Iterable[bytes], code: str, topic: str) -> None:
        for server in map(bytes.decode, servers):
            if server != self._reconnector.heartbeat.server_id:
                self._tasks.start(self._publish(server, code, topic))

    async def in_any_case(self, writing: Awaitable[Any], code: str, topic: str) -> Any:
        """A write that fails may have happened all the same, and has not said whom to tell."""
        try:
            return await writing
        except BaseException:
            self._tell_whoever_is_there(code, topic)
            raise

    def close(self) -> None:
        self._is_closed = True
        self._tasks.cancel()

    def _tell_whoever_is_there(self, code: str, topic: str) -> None:
        if (code, topic) not in self._owed and not self._is_closed:
            self._owed.add((code, topic))
            self._tasks.start(self._ask_and_publish(code, topic))

    async def _ask_and_publish(self, code: str, topic: str) -> None:
        await asyncio.sleep(_RETRY_SECONDS)
        self._owed.remove((code, topic))
        try:
            servers = await self._reconnector.link().call("HKEYS", room_key(code, "servers"))
        except StoreError:
            self._tell_whoever_is_there(code, topic)
        else:
            self.tell(servers, code, topic)

    async def _publish(self, server: str, code: str, topic: str) -> None:
        try:
            await self._reconnector.link().publish(CHANNEL_PREFIX + server, f"{topic} {code}")
        except StoreError:
            self._tell_whoever_is_there(code, topic)
