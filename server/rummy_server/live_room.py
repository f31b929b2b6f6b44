"""The thin asyncio shell around one room: decide, store, then tell."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from rummy_engine.refusal import Refusal
from rummy_protocol.codes import invite_link
from rummy_protocol.replies import PROTOCOL_VERSION, Welcome
from rummy_protocol.requests import Command
from rummy_server.audience import Audience
from rummy_server.clock import Alarm, Clock
from rummy_server.journal import Journal
from rummy_server.peer import Peer
from rummy_server.room.agenda import Agenda
from rummy_server.room.duties import duties
from rummy_server.room.playing import obey
from rummy_server.room.scene import NotYet, Scene
from rummy_server.room.showing import room_view
from rummy_server.room.state import Draft, Room
from rummy_server.room.tickets import hash_token
from rummy_server.settings import Pace
from rummy_server.stores.interface import Store, StoreError

logger = logging.getLogger(__name__)

T = TypeVar("T")

_RETRY_SECONDS = 0.5
_MOST_ATTEMPTS = 20


class Services(Struct, frozen=True, kw_only=True):
    """What every room of a server shares."""

    store: Store
    clock: Clock
    random: Random
    pace: Pace
    address: str
    spawn: Callable[[Coroutine[Any, Any, None]], None]


class LiveRoom:
    def __init__(self, code: str, services: Services) -> None:
        self.code = code
        self._services = services
        self._journal = Journal(services.store, code)
        self._audience = Audience()
        self._agenda = Agenda()
        self._lock = asyncio.Lock()
        self._alarm: Alarm | None = None
        self._next_change: asyncio.Event | None = None

    async def admit(self, peer: Peer, enter: Callable[[Draft], str | None]) -> str | None:
        """Let a connection in with the token that `enter` gives, and return that token's hash."""
        async with self._changing():
            await self._catch_up()
            token = await self._commit(enter)
            token_hash = hash_token(token) if token else None
            seat = Draft(self._journal.room).table.seat_of(token_hash)
            invite = invite_link(self._services.address, self.code)
            peer.send(Welcome(PROTOCOL_VERSION, self.code, seat, token, invite))
            self._audience.add(peer, token_hash)
            return token_hash

    async def obey(self, token_hash: str | None, command: Command) -> None:
        while True:
            with suppress(NotYet):
                async with self._changing():
                    return await self._commit(
                        lambda draft: obey(draft, token_hash, command, self._scene(draft.room))
                    )
            # No await since the room was settled, so no change can be missed.
            self._next_change = self._next_change or asyncio.Event()
            await self._next_change.wait()

    def leave(self, peer: Peer) -> None:
        self._audience.remove(peer)
        self._settle()

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except StoreError as error:
                logger.warning("room %s: the store failed: %s", self.code, error)
                raise
            else:
                self._release_held_requests()
            finally:
                self._settle()

    def _release_held_requests(self) -> None:
        if self._next_change:
            self._next_change.set()
            self._next_change = None

    async def _commit(self, decide: Callable[[Draft], T]) -> T:
        for _ in range(_MOST_ATTEMPTS):
            if self._journal.maybe_behind:
                await self._catch_up()
            draft = Draft(self._journal.room)
            result = decide(draft)
            if not draft.facts or await self._journal.append(draft):
                return result
        raise StoreError("other writers kept getting in first")

    async def _catch_up(self) -> None:
        if not await self._journal.catch_up():
            logger.warning("room %s: the store has lost entries; its clients resume", self.code)
            self._drop_everyone()

    def _drop_everyone(self) -> None:
        self._audience.drop_everyone()
        self._release_held_requests()

    def _settle(self) -> None:
        """Tell everyone how things stand, and set the alarm for what happens next."""
        if self._alarm:
            self._alarm.cancel()
        if (room := self._journal.room) is None:
            return
        clock = self._services.clock
        present = self._scene(room).present
        self._audience.tell(room, room_view(room, present, self._services.pace))
        if self._journal.maybe_behind and self._audience:
            self._alarm = clock.call_later(_RETRY_SECONDS, self._ring)
        elif earliest := self._agenda.earliest():
            self._alarm = clock.call_later(earliest[0] - clock.now(), self._ring)

    def _ring(self) -> None:
        self._services.spawn(self._do_duty())

    async def _do_duty(self) -> None:
        try:
            async with self._changing():
                await self._commit(self._decide_duty)
        except StoreError:
            pass  # The alarm is set to try again.
        except Refusal:
            # The room is gone or unreadable. Its clients learn which when they resume.
            self._drop_everyone()
            self._settle()

    def _decide_duty(self, draft: Draft) -> None:
        scene = self._scene(draft.room)
        self._agenda.do_what_is_due(draft, self._services.clock.now(), scene.random)

    def _scene(self, room: Room) -> Scene:
        present = self._audience.present(room.table)
        self._agenda.update(duties(room, present, self._services.pace), self._services.clock.now())
        return Scene(present, self._agenda, self._services.random)
