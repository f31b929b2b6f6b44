"""Putting a server together, and taking it apart."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random, SystemRandom
from typing import Any

from msgspec import Struct
from websockets.asyncio.server import serve

from rummy_protocol.limits import MAX_FRAME_BYTES
from rummy_server.addresses import players_address
from rummy_server.clock import Clock, LoopClock
from rummy_server.http import answer_http
from rummy_server.hub import Hub
from rummy_server.live_room import Services
from rummy_server.session import Session
from rummy_server.settings import Settings
from rummy_server.stores import open_store


class Running(Struct, frozen=True):
    port: int
    address: str
    store: str


class _Tasks:
    """The rooms' work in the background, which a server finishes before it closes its store."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running)


@asynccontextmanager
async def running_server(
    settings: Settings, clock: Clock | None = None, random: Random | None = None
) -> AsyncIterator[Running]:
    """Raises StoreError if the store can't be opened, and OSError if the port can't."""
    async with AsyncExitStack() as stack:
        store = await open_store(settings.store)
        stack.push_async_callback(store.close)
        tasks = _Tasks()
        stack.push_async_callback(tasks.finish)
        listener = await stack.enter_async_context(
            serve(
                lambda socket: Session(socket, hub, throttled=settings.throttled).run(),
                settings.host,
                settings.port,
                process_request=lambda *exchange: answer_http(hub.services, *exchange),
                compression=None,
                max_size=MAX_FRAME_BYTES,
                close_timeout=1,
                server_header=None,
            )
        )
        # No await until `hub` is set: the first connection needs it.
        port = next(iter(listener.sockets)).getsockname()[1]
        hub = Hub(
            Services(
                store=store,
                clock=clock or LoopClock(),
                random=random or SystemRandom(),
                pace=settings.pace,
                address=players_address(settings, port),
                spawn=tasks.spawn,
            )
        )
        yield Running(port, hub.services.address, store.description)
