"""The thin asyncio shell around one room: decide, store, then tell."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from rummy_engine.refusal import Refusal
from rummy_protocol.codes import invite_link
from rummy_protocol.record import Record
from rummy_protocol.replies import ChatLine, Hint, Invitation, Plays
from rummy_protocol.requests import Command, Entrance, SeatQuestion
from rummy_server.audience import Audience
from rummy_server.clock import Alarm, Clock
from rummy_server.journal import Journal, facts_in
from rummy_server.peer import Peer
from rummy_server.room.agenda import Agenda
from rummy_server.room.chatting import chat_line
from rummy_server.room.commands import obey
from rummy_server.room.duties import duties
from rummy_server.room.entering import enter, waiting_notice
from rummy_server.room.questions import answer, invitation
from rummy_server.room.records import record_of
from rummy_server.room.scene import NotYet, Scene
from rummy_server.room.showing import room_view
from rummy_server.room.state import Draft, no_such_room
from rummy_server.room.table import Table
from rummy_server.settings import Pace
from rummy_server.stores.interface import Store, StoreError

logger = logging.getLogger(__name__)

T = TypeVar("T")

_RETRY_SECONDS = 0.5
_MOST_ATTEMPTS = 20

_decode_chat = msgspec.json.Decoder(ChatLine).decode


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
        self._audience = Audience(invite_link(services.address, code))
        self._agenda = Agenda()
        self._lock = asyncio.Lock()
        self._alarm: Alarm | None = None
        self._next_change: asyncio.Event | None = None

    @property
    def table(self) -> Table:
        return Draft(self._journal.room).table

    async def admit(self, peer: Peer, request: Entrance) -> str | None:
        """Let a connection in, and return the hash of the token that it holds."""
        async with self._changing():
            await self._catch_up()
            if self._journal.room:
                await self._read_chat()
            token = await self._commit(lambda draft, scene: enter(draft, self.code, request, scene))
            token_hash = self._audience.add(peer, token)
            if notice := waiting_notice(self.table, token_hash):
                peer.send(notice)
            return token_hash

    async def say(self, token_hash: str | None, text: str, key: str) -> None:
        async with self._changing():
            line = chat_line(self.table, token_hash, text, key, self._services.clock.date())
            if line.id not in await self._read_chat():
                await self._services.store.add_chat(self.code, msgspec.json.encode(line))
                await self._read_chat()

    async def peek(self) -> Invitation:
        async with self._changing():
            await self._catch_up()
            return invitation(self.table, self._audience.here)

    def answer(self, token_hash: str | None, question: SeatQuestion) -> Plays | Hint:
        return answer(Draft(self._journal.room), token_hash, question)

    async def record(self, game: int | None) -> Record:
        entries = await self._services.store.read(self.code, 0)
        return await asyncio.to_thread(record_of, facts_in(entries), game)

    async def obey(self, token_hash: str | None, command: Command) -> None:
        while True:
            with suppress(NotYet):
                async with self._changing():
                    return await self._commit(
                        lambda draft, scene: obey(draft, token_hash, command, scene)
                    )
            # No await since the room was settled, so no change can be missed.
            self._next_change = self._next_change or asyncio.Event()
            await self._next_change.wait()

    def leave(self, peer: Peer) -> None:
        self._audience.remove(peer)
        self._release_held_requests()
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

    async def _commit(self, decide: Callable[[Draft, Scene], T]) -> T:
        for _ in range(_MOST_ATTEMPTS):
            if self._journal.maybe_behind:
                await self._catch_up()
            draft = Draft(self._journal.room)
            result = decide(draft, self._scene())
            if not draft.facts or await self._journal.append(
                draft, int(self._services.clock.date())
            ):
                return result
        raise StoreError("other writers kept getting in first")

    async def _catch_up(self) -> None:
        if not await self._journal.catch_up():
            logger.warning("room %s: the store has lost entries; its clients resume", self.code)
            self._drop_everyone()

    async def _read_chat(self) -> dict[str, ChatLine]:
        stored = await self._services.store.read_chat(self.code)
        lines = {line.id: line for line in map(_decode_chat, stored)}
        self._audience.hear(list(lines.values()))
        return lines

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
        self._audience.dismiss_outsiders(room.table)
        view = room_view(room, self._scene().here, self._audience.watchers, self._services.pace)
        self._audience.tell(room, view, self._agenda.deadlines(), clock.now())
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

    def _decide_duty(self, draft: Draft, scene: Scene) -> None:
        if not draft.exists:
            raise no_such_room()
        self._agenda.do_what_is_due(draft, self._services.clock.now(), scene.random)

    def _scene(self) -> Scene:
        """How things stand, with the agenda brought up to date."""
        services, here = self._services, self._audience.here
        if room := self._journal.room:
            listed = duties(room, here, services.pace, self._agenda)
            self._agenda.update(listed, services.clock.now())
        quiet_seconds = services.clock.date() - self._journal.written_at
        return Scene(here, quiet_seconds, self._agenda, services.random)
