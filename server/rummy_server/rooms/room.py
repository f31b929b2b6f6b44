"""One room in memory: under one lock, decide, store, then tell."""

import asyncio
from collections.abc import Iterable
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from rummy_engine.phrases import Phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import invite_link
from rummy_protocol.replies import Invitation
from rummy_protocol.requests import Command, Entrance
from rummy_server.background import longer_wait
from rummy_server.limits.storage import UNMETERED, StoreAccount
from rummy_server.rooms.broadcast import Broadcaster
from rummy_server.rooms.cache import TOPICS, RoomCache
from rummy_server.rooms.commit import Committer, Decide
from rummy_server.rooms.figures_outbox import FiguresOutbox
from rummy_server.rooms.presence import RoomPresence
from rummy_server.rooms.services import Services, Spawn
from rummy_server.rooms.slices import make_way
from rummy_server.rooms.subscriber import Peer
from rummy_server.rooms.timer_runner import TimerRunner
from rummy_server.stores.interface import StoreError
from rummy_server.table.chat import chat_line
from rummy_server.table.circumstances import Circumstances, NotYet
from rummy_server.table.commands import obey
from rummy_server.table.entering import enter
from rummy_server.table.model import Table
from rummy_server.table.seats.owners import STRANGER, Caller
from rummy_server.table.seats.tokens import hash_secret
from rummy_server.table.state import Draft, Room
from rummy_server.table.views.queries import invitation
from rummy_server.table.views.room import table_deleted

T = TypeVar("T")

_RETRY_SECONDS = 0.25


class OpenRoom:
    """Call it only while the registry holds it: any call may leave work for the background."""

    def __init__(self, code: str, services: Services, spawn: Spawn) -> None:
        self.code = code
        self._services = services
        self._spawn = spawn
        self._cache = RoomCache(services.store, code)
        self._broadcaster = Broadcaster(invite_link(services.address, code), services.settings.pace)
        self._presence = RoomPresence(self._broadcaster, self._cache)
        self._committer = Committer(
            self._cache, services, self._update_schedule, self._circumstances
        )
        self._timers = TimerRunner(code, self._cache, self._presence, services, spawn, self._change)
        self._outbox = FiguresOutbox(
            code, services, spawn, lambda: self.snapshot.table.owed, self._change
        )
        self._lock = asyncio.Lock()
        self._next_change: asyncio.Event | None = None
        self._is_refreshing = self._is_closed = False

    @property
    def last_read(self) -> Room | None:
        return self._cache.log.room

    @property
    def snapshot(self) -> Room:
        """The room as it is stored, as far as we know. Raises Refusal if there is no such room."""
        return Draft(self._cache.log.room).room

    async def admit(
        self,
        peer: Peer,
        request: Entrance,
        account: StoreAccount = UNMETERED,
        caller: Caller = STRANGER,
        *,
        is_rehearsed: bool = False,
    ) -> str | None:
        """Let a connection in, and return the hash of the token that it holds."""

        def decide(draft: Draft, circumstances: Circumstances) -> str | None:
            token = enter(draft, self.code, request, circumstances, caller)
            self._broadcaster.check_room_for(peer, token, draft.table)
            return token

        async with self._lock:
            try:
                self._cache.stale.update(() if is_rehearsed else TOPICS)
                token = await self._committer.commit(decide, account)
                await make_way(self.code, len(self.snapshot.events))  # a welcome has them all
                # Before anyone is told, so that the newcomer is never shown as away.
                return self._broadcaster.add(peer, token, request, self.snapshot.table)
            finally:
                self._settle()

    async def rehearse(
        self, peer: Peer, request: Entrance, account: StoreAccount, caller: Caller
    ) -> tuple[Table, str]:
        """The table and the token's hash that `admit` would give, or else its refusal."""

        def decide(draft: Draft, circumstances: Circumstances) -> tuple[Table, str]:
            trial = Draft(self._cache.log.room)
            token = enter(
                trial, self.code, request, replace(circumstances, random=Random()), caller
            )
            assert token
            self._broadcaster.check_room_for(peer, token, trial.table)
            if trial.facts:
                account.check(circumstances.now, is_store_tight=self._services.store.is_nearly_full)
            return trial.table, hash_secret(token)

        self._cache.stale.update(TOPICS)
        return await self._change(decide)

    async def obey(
        self, token_hash: str | None, command: Command, account: StoreAccount = UNMETERED
    ) -> None:
        def decide(draft: Draft, circumstances: Circumstances) -> None:
            before = draft.room.game
            obey(draft, token_hash, command, circumstances)
            if draft.room.game is not before:
                self._services.sponsors.note(self.code)

        while not self._is_closed:
            try:
                return await self._change(decide, account)
            except NotYet:
                # No await since the room was settled, so no change can be missed.
                self._next_change = self._next_change or asyncio.Event()
                await self._next_change.wait()
        raise StoreError("this server is shutting down")

    async def say(
        self, token_hash: str | None, said: str | Phrase, key: str, account: StoreAccount
    ) -> None:
        at, now = self._services.clock.date(), self._services.clock.now()
        line = await self._change(
            lambda draft, _: chat_line(draft.table, token_hash, said, key, at)
        )
        try:
            if all(line.id != known.id for known in self._cache.chat):
                account.check(now, is_store_tight=self._services.store.is_nearly_full)
                account.charge(await self._cache.add_chat(line), now)
        finally:
            self._cache.stale.add("chat")
            await self._change(lambda *_: None)

    async def peek(self, name: str | None) -> Invitation:
        return await self.consult(
            lambda draft, circumstances: invitation(draft.room, name, circumstances.here)
        )

    async def consult(self, decide: Decide[T], account: StoreAccount | None = None) -> T:
        """Read or change the room from outside it, where no news of it may have come."""
        self._cache.stale.update(("presence", "log"))
        return await self._change(decide, account)

    async def pay_what_is_owed(self) -> None:
        """For someone who can't wait for that to be done in the background."""
        await self.consult(lambda *_: None)
        await self._outbox.deliver()

    def note_looking(self, peer: Peer, *, is_looking: bool) -> None:
        self._broadcaster.note_looking(peer, is_looking=is_looking)
        self._settle()

    def leave(self, peer: Peer) -> None:
        self._broadcaster.remove(peer)
        self._release_held_requests()
        if not self._is_closed:  # or everyone is going, and there is nobody to tell
            self._settle()

    def close(self) -> None:
        """Take no more commands. Their senders will send them again, to another server."""
        self._is_closed = True
        self._release_held_requests()

    def take_apart(self) -> None:
        """Once nothing holds it. These refer back to it, and a cycle would keep it in memory."""
        self._timers.close()
        del self._committer, self._timers, self._outbox

    def look(self, topics: Iterable[str]) -> None:
        """Another server may have changed these."""
        self._cache.stale.update(topics)
        self._refresh_soon()

    def notice_deletion(self) -> None:
        self._cache.is_deletion_known = True
        self._broadcaster.dismiss_everyone(table_deleted())
        self._release_held_requests()
        self.look(TOPICS)

    def recover(self) -> None:
        """After a gap in the store's service: read everything, and start every wait again."""
        self._timers.restart_waits()
        self.look(TOPICS)

    def notice_lost_server(self) -> None:
        """It may have died between a write and the news of it."""
        self.look(TOPICS)

    async def _change(self, decide: Decide[T], account: StoreAccount | None = None) -> T:
        async with self._lock:
            try:
                result = await self._committer.commit(decide, account)
                self._release_held_requests()
                return result
            except StoreError:
                # No time runs against anyone while the store is away.
                self._timers.restart_waits(after=_RETRY_SECONDS)
                raise
            finally:
                self._settle()

    def _circumstances(self) -> Circumstances:
        clock, presence = self._services.clock, self._presence
        date = clock.date()
        return Circumstances(
            here=presence.here,
            watchers=presence.watchers,
            quiet_seconds=date - self._cache.log.written_at,
            schedule=self._timers.schedule,
            random=self._services.random,
            now=clock.now(),
            date=date,
            looking=presence.looking,
            televisions=presence.televisions,
        )

    def _update_schedule(self) -> None:
        """Bring who is here, and so the schedule, up to date."""
        if self._cache.was_rolled_back:
            self._cache.was_rolled_back = False
            self._drop_everyone()
        self._presence.recount()
        clocks = self._timers.review()
        if self._services.store.is_shared:
            self._presence.announce(clocks)

    def _settle(self) -> None:
        """Tell everyone how things stand, and set the alarm for what happens next."""
        room, presence, schedule = self._cache.log.room, self._presence, self._timers.schedule
        if room:
            self._broadcaster.dismiss_outsiders(room.table)
        self._update_schedule()
        if room:
            now = self._services.clock.now()
            self._broadcaster.hear(self._cache.chat)
            self._broadcaster.tell(
                room,
                presence.here,
                presence.watchers,
                schedule.deadlines(),
                schedule.overdue(),
                now,
            )
            if room.table.owed:
                self._outbox.deliver_soon()
        if self._cache.stale:
            self._refresh_soon()
        self._timers.set_alarm()

    def _refresh_soon(self) -> None:
        if not self._is_refreshing:
            self._is_refreshing = True
            self._spawn(self._refresh)

    async def _refresh(self) -> None:
        """Read what is stale, and withdraw our presence if all have gone, however long it takes."""
        wait = 0.0
        try:
            while self._cache.stale and (
                not self._broadcaster.is_empty or self._cache.may_be_listed
            ):
                try:
                    await self._change(lambda *_: None)
                except StoreError:
                    await asyncio.sleep(_RETRY_SECONDS)
                except Refusal:
                    # The log is unreadable. Its clients are told so when they resume.
                    self._drop_everyone()
                    self._update_schedule()
                except Exception as error:
                    self._services.faults.note("refreshing", error, self.code)
                    await asyncio.sleep(wait := longer_wait(wait))
        finally:
            self._is_refreshing = False

    def _release_held_requests(self) -> None:
        if self._next_change:
            self._next_change.set()
            self._next_change = None

    def _drop_everyone(self) -> None:
        self._broadcaster.drop_everyone()
        self._release_held_requests()
