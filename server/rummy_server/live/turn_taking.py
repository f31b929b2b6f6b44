"""Sharing a queue of work fairly: each room and each address has one job in it at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from msgspec import Struct


class Asker(Struct, frozen=True):
    """Whom a job is for. A bot has no address, and nor has anyone where there are no limits."""

    room: str
    address: str | None = None


class TurnTaking:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn_of(self, asker: Asker) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            # The address comes first, so that a room never waits for its guest's other rooms.
            for kind, name in (("address", asker.address), ("room", asker.room)):
                if name:
                    lock = self._locks.setdefault((kind, name), asyncio.Lock())
                    await held.enter_async_context(lock)
            yield
