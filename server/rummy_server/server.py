"""Putting a server together, and taking it apart."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random, SystemRandom

from msgspec import Struct
from websockets.asyncio.server import Server, ServerConnection

from rummy_protocol.language_files import check_language_files
from rummy_protocol.limits import MAX_FRAME_BYTES
from rummy_server.clock import Clock, LoopClock
from rummy_server.metrics import Metrics
from rummy_server.net.http import Router
from rummy_server.net.listening import listen, players_address
from rummy_server.net.websocket import GuardedConnection, TidyConnection, connections_to
from rummy_server.people.repository import Repository
from rummy_server.push.notifier import Notifier
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.services import Services
from rummy_server.settings import Settings
from rummy_server.stores import open_store
from rummy_server.table.views.room import catalogue
from rummy_server.workers.bots import BotWorkers

_CLOSING_SECONDS = 1


class Running(Struct, frozen=True):
    port: int
    address: str
    store: str
    registry: RoomRegistry


@asynccontextmanager
async def running_server(
    settings: Settings, clock: Clock | None = None, random: Random | None = None
) -> AsyncIterator[Running]:
    """Raises StoreError, CantListen or BadLanguageFile, if it can't start."""
    check_language_files()
    async with AsyncExitStack() as stack:
        store, metrics = await open_store(settings.store), Metrics()
        stack.push_async_callback(store.close)
        catalogue()  # loads the texts, for which no player should wait
        if settings.metrics_port is not None:
            where = settings.metrics_host, settings.metrics_port
            metrics_listener = await listen(
                _nothing, *where, process_request=metrics.answer, create_connection=TidyConnection
            )
            await stack.enter_async_context(metrics_listener)
        door: Router
        listener = await listen(
            lambda socket: door.receive(socket),
            settings.host,
            settings.port,
            process_request=lambda *exchange: door.answer(*exchange),
            process_response=lambda *exchange: door.renew_ended_key(*exchange),
            create_connection=GuardedConnection if settings.throttled else TidyConnection,
            compression=None,
            max_size=MAX_FRAME_BYTES,
            close_timeout=_CLOSING_SECONDS,
            server_header=None,
            backlog=1024,
        )
        # No await until `door` is set: the first connection needs it.
        port = next(iter(listener.sockets)).getsockname()[1]
        clock, address = clock or LoopClock(), players_address(settings, port)
        repository = Repository(store)
        notifier = Notifier(store, repository, clock, address)
        stack.push_async_callback(notifier.close)
        registry = RoomRegistry(
            Services(
                settings=settings,
                store=store,
                clock=clock,
                random=random or SystemRandom(),
                metrics=metrics,
                bot_workers=BotWorkers(),
                repository=repository,
                notifier=notifier,
                address=address,
            )
        )
        door = Router(registry)
        stack.push_async_callback(_drain, listener, registry)
        registry.begin_waking()
        yield Running(port, address, store.description, registry)


async def _drain(listener: Server, registry: RoomRegistry) -> None:
    """Send the clients elsewhere, and finish the writes that have begun."""
    registry.begin_draining()
    listener.close(close_connections=False)
    await asyncio.sleep(0)  # for that to take effect, so that nobody is let in behind our back
    for connection in connections_to(listener):
        connection.send_elsewhere()
    with suppress(TimeoutError):
        await asyncio.wait_for(listener.wait_closed(), _CLOSING_SECONDS)
    for connection in connections_to(listener):
        connection.transport.abort()
    await listener.wait_closed()  # a session ends only when its request has
    await registry.finish()


async def _nothing(socket: ServerConnection) -> None:
    """The metrics port answers every request before it can become a WebSocket."""
