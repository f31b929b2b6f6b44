"""Putting a server together, and taking it apart."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random, SystemRandom

from msgspec import Struct
from websockets.asyncio.server import Server, ServerConnection

from rummy_engine.refusal import Refusal
from rummy_protocol.language_files import check_language_files
from rummy_protocol.limits import MAX_FRAME_BYTES
from rummy_server.backup.automatic import Backups
from rummy_server.clock import Clock, LoopClock
from rummy_server.help.requests import HelpRequests
from rummy_server.history.requests import HistoryRequests
from rummy_server.metrics import Metrics
from rummy_server.net.http import Router
from rummy_server.net.join import JoinRequests
from rummy_server.net.listening import listen, players_address
from rummy_server.net.session import Features
from rummy_server.net.websocket import GuardedConnection, TidyConnection, connections_to
from rummy_server.owner.requests import OwnerRequests
from rummy_server.owner.warnings import RecentWarnings
from rummy_server.people.connections import SIGNED_OUT, DeviceConnections
from rummy_server.people.link_requests import LinkRequests
from rummy_server.people.repository import Repository
from rummy_server.people.requests import PeopleRequests
from rummy_server.people.sign_in import People
from rummy_server.practice.requests import PracticeRequests
from rummy_server.push.notifier import Notifier
from rummy_server.push.requests import PushRequests
from rummy_server.requests.handlers import handlers_of
from rummy_server.requests.in_room import RoomRequests
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.services import Services
from rummy_server.settings import Settings
from rummy_server.stores import open_store
from rummy_server.stores.interface import Store, StoreError
from rummy_server.table.views.room import catalogue
from rummy_server.workers.bots import BotWorkers

_CLOSING_SECONDS = 1


class App:
    """All of a server but its ports. A new feature's handlers are added here."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        clock: Clock,
        random: Random,
        metrics: Metrics,
        address: str,
        warnings: RecentWarnings,
    ) -> None:
        self.backups = Backups(settings, clock)
        repository, devices = Repository(store), DeviceConnections(store)
        self._notifier = Notifier(store, repository, clock, address)
        services = Services(
            settings=settings,
            store=store,
            clock=clock,
            random=random,
            metrics=metrics,
            bot_workers=BotWorkers(),
            figures=repository,
            notifier=self._notifier,
            address=address,
        )
        self.registry = RoomRegistry(services)
        self.registry.other_news[SIGNED_OUT] = devices.drop

        people = People(self.registry, repository, devices)
        about_people = PeopleRequests(people)
        self._help, self._history = HelpRequests(services), HistoryRequests(services)
        practice = PracticeRequests(people, about_people, self._history)
        joining = JoinRequests(people, practice)
        pushes = PushRequests(about_people, repository, self._notifier)
        links = LinkRequests(people, about_people)
        self._owner = OwnerRequests(people, self.backups, warnings)
        handlers = handlers_of(
            RoomRequests(),
            joining,
            about_people,
            links,
            pushes,
            practice,
            self._help,
            self._history,
            self._owner,
        )
        self.features = Features(people, joining, handlers)

    def begin_draining(self) -> None:
        """End all that a connection could be waiting for, but a write."""
        self.registry.begin_draining()
        self._help.close()
        self._history.close()
        self._owner.close()

    async def finish(self) -> None:
        await self.backups.close()
        await self.registry.finish()
        await self._notifier.close()


class Running(Struct, frozen=True):
    port: int
    address: str
    store: str
    app: App
    has_owner: bool

    @property
    def registry(self) -> RoomRegistry:
        return self.app.registry


@asynccontextmanager
async def running_server(
    settings: Settings, clock: Clock | None = None, random: Random | None = None
) -> AsyncIterator[Running]:
    """Raises StoreError, CantListen or BadLanguageFile, if it can't start."""
    check_language_files()
    clock = clock or LoopClock()
    await Backups(settings, clock).before_upgrade()
    async with AsyncExitStack() as stack:
        warnings = stack.enter_context(RecentWarnings())
        store, metrics = await open_store(settings.store), Metrics()
        stack.push_async_callback(store.close)
        catalogue()  # loads the texts, for which no player should wait
        if settings.metrics_port is not None:
            where = settings.metrics_host, settings.metrics_port
            metrics_listener = await listen(
                _nothing, *where, process_request=metrics.answer, create_connection=TidyConnection
            )
            await stack.enter_async_context(metrics_listener)
        router: Router
        listener = await listen(
            lambda socket: router.receive(socket),
            settings.host,
            settings.port,
            process_request=lambda *exchange: router.answer(*exchange),
            process_response=lambda *exchange: router.renew_ended_key(*exchange),
            create_connection=GuardedConnection if settings.throttled else TidyConnection,
            compression=None,
            max_size=MAX_FRAME_BYTES,
            close_timeout=_CLOSING_SECONDS,
            server_header=None,
            backlog=1024,
        )
        # No await until `router` is set: the first connection needs it.
        port = next(iter(listener.sockets)).getsockname()[1]
        address = players_address(settings, port)
        app = App(settings, store, clock, random or SystemRandom(), metrics, address, warnings)
        router = Router(app.features)
        stack.push_async_callback(_drain, listener, app)
        has_owner = await _note_start(app, address)
        app.registry.begin_waking()
        app.backups.begin()
        yield Running(port, address, store.description, app, has_owner)


async def _note_start(app: App, address: str) -> bool:
    """For `rummy owner`. Returns whether there is an owner. A full store is served all the same."""
    access, clock = app.features.people.repository.access, app.registry.services.clock
    with suppress(StoreError, Refusal):
        await access.note_start(address, int(clock.date()))
    with suppress(StoreError, Refusal):
        return bool(await access.owners())
    return False


async def _drain(listener: Server, app: App) -> None:
    """Send the clients elsewhere, and finish the writes that have begun."""
    app.begin_draining()
    listener.close(close_connections=False)
    await asyncio.sleep(0)  # for that to take effect, so that nobody is let in behind our back
    for connection in connections_to(listener):
        connection.send_elsewhere()
    with suppress(TimeoutError):
        await asyncio.wait_for(listener.wait_closed(), _CLOSING_SECONDS)
    for connection in connections_to(listener):
        connection.transport.abort()
    await listener.wait_closed()  # a session ends only when its request has
    await app.finish()


async def _nothing(socket: ServerConnection) -> None:
    """The metrics port answers every request before it can become a WebSocket."""
