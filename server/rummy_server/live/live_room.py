"""The thin asyncio shell around one room: decide, store, then tell."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from math import inf
from time import perf_counter
from typing import Any, TypeVar

from rummy_bots.levels import SLOW_LEVELS
from rummy_engine.moves import Move
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import invite_link
from rummy_protocol.record import Record
from rummy_protocol.replies import Hint, Invitation, Plays
from rummy_protocol.requests import Claim, Command, Entrance, SeatQuestion
from rummy_server.live.audience import Audience
from rummy_server.live.clock import Alarm
from rummy_server.live.forethought import Forethought
from rummy_server.live.peer import Peer
from rummy_server.live.replica import TOPICS, Presence, Replica
from rummy_server.live.services import Services
from rummy_server.live.spending import NOBODY, Payer
from rummy_server.room import bot_moves
from rummy_server.room.agenda import Agenda, Duty
from rummy_server.room.attendance import Attendance, attendance
from rummy_server.room.chatting import chat_line
from rummy_server.room.commands import obey
from rummy_server.room.duties import duties
from rummy_server.room.entering import enter
from rummy_server.room.questions import answer, invitation
from rummy_server.room.scene import NotYet, Scene
from rummy_server.room.state import Draft
from rummy_server.room.table import Table
from rummy_server.stores.interface import StoreError

logger = logging.getLogger(__name__)

T = TypeVar("T")
# Runs work in the background, and keeps the room in memory until that is done.
Spawn = Callable[[str, Callable[[], Coroutine[Any, Any, None]]], None]

_RETRY_SECONDS = 0.25
_MOST_ATTEMPTS = 20
# The server that wrote last does a room's duties. The others step in if it has not by then.
_UNDERSTUDY_SECONDS = 0.5


class LiveRoom:
    def __init__(self, code: str, services: Services, spawn: Spawn) -> None:
        self.code = code
        self._services = services
        self._spawn = spawn
        self._replica = Replica(services.store, code)
        self._journal = self._replica.journal
        self._audience = Audience(invite_link(services.address, code), services.settings.pace)
        self._agenda = Agenda()
        self._forethought = Forethought(services)
        self._sponsor = NOBODY  # whoever wrote last answers for what the bots go on to write
        self._here: frozenset[str] = frozenset()
        self._watchers = 0
        self._attendance: tuple[object, Attendance] | None = None
        self._lock = asyncio.Lock()
        self._alarm: Alarm | None = None
        self._alarm_due = inf
        self._next_change: asyncio.Event | None = None
        self._is_tending = self._is_thinking = self._is_closed = False

    @property
    def table(self) -> Table:
        return Draft(self._journal.room).table

    async def admit(self, peer: Peer, request: Entrance, payer: Payer = NOBODY) -> str | None:
        """Let a connection in, and return the hash of the token that it holds."""

        def decide(draft: Draft, scene: Scene) -> str | None:
            token = enter(draft, self.code, request, scene)
            self._audience.check_room_for(peer, token, draft.table)
            return token

        async with self._lock:
            try:
                self._replica.stale.update(TOPICS)
                token = await self._commit(decide, payer)
                claim = request if isinstance(request, Claim) else None
                return self._audience.add(peer, token, claim)
            finally:
                self._settle()

    async def obey(self, token_hash: str | None, command: Command, payer: Payer = NOBODY) -> None:
        while not self._is_closed:
            try:
                return await self._change(
                    lambda draft, scene: obey(draft, token_hash, command, scene), payer
                )
            except NotYet:
                # No await since the room was settled, so no change can be missed.
                self._next_change = self._next_change or asyncio.Event()
                await self._next_change.wait()
        raise StoreError("this server is shutting down")

    async def say(self, token_hash: str | None, text: str, key: str, payer: Payer) -> None:
        at, now = self._services.clock.date(), self._services.clock.now()
        line = await self._change(
            lambda draft, _: chat_line(draft.table, token_hash, text, key, at)
        )
        try:
            if all(line.id != known.id for known in self._replica.chat):
                payer.check(now, is_store_tight=self._services.store.is_nearly_full)
                payer.charge(await self._replica.add_chat(line), now)
        finally:
            self._replica.stale.add("chat")
            await self._change(lambda *_: None)

    async def peek(self, name: str | None) -> Invitation:
        self._replica.stale.update(TOPICS)
        return await self._change(lambda draft, scene: invitation(draft.table, name, scene.here))

    def answer(self, token_hash: str | None, question: SeatQuestion) -> Plays | Hint:
        return answer(Draft(self._journal.room), token_hash, question)

    async def record(self, game: int | None) -> Record:
        return await self._journal.record(game)

    def leave(self, peer: Peer) -> None:
        self._audience.remove(peer)
        self._release_held_requests()
        self._settle()

    def close(self) -> None:
        """Take no more commands. Their senders will send them again, to another server."""
        self._is_closed = True
        self._release_held_requests()

    def look(self, topics: Iterable[str]) -> None:
        """Another server may have changed these."""
        self._replica.stale.update(topics)
        self._tend_soon()

    def recover(self) -> None:
        """After a gap in the store's service: read everything, and start every wait again."""
        self._agenda.restart(self._services.clock.now())
        self.look(TOPICS)

    def notice_lost_server(self) -> None:
        if self._replica.neighbours:
            self.look(["presence"])

    async def _change(self, decide: Callable[[Draft, Scene], T], payer: Payer | None = None) -> T:
        async with self._lock:
            try:
                result = await self._commit(decide, payer)
                self._release_held_requests()
                return result
            except StoreError:
                # No time runs against anyone while the store is away.
                self._agenda.restart(self._services.clock.now() + _RETRY_SECONDS)
                raise
            finally:
                self._settle()

    async def _commit(self, decide: Callable[[Draft, Scene], T], payer: Payer | None) -> T:
        services, stale = self._services, self._replica.stale
        for _ in range(_MOST_ATTEMPTS):
            is_sure = "log" in stale or not services.store.is_shared
            if stale:
                await self._replica.refresh()
                self._take_stock()
            draft, date = Draft(self._journal.room), services.clock.date()
            quiet_seconds = date - self._journal.written_at
            random, now = services.random, services.clock.now()
            scene = Scene(self._here, self._watchers, quiet_seconds, self._agenda, random, now)
            try:
                result = decide(draft, scene)
            except Refusal:
                if is_sure:
                    raise
                # Another server may know better. An acceptance is checked by its append.
            else:
                if not draft.facts or await self._append(draft, int(date), payer):
                    return result
            stale.add("log")
        raise StoreError("other writers kept getting in first")

    async def _append(self, draft: Draft, date: int, payer: Payer | None) -> bool:
        now = self._services.clock.now()
        if payer:
            payer.check(now, is_store_tight=self._services.store.is_nearly_full)
            self._sponsor = payer
        started = perf_counter()
        try:
            size = await self._journal.append(draft, date)
        except StoreError:
            self._replica.stale.add("log")  # it may have been written all the same
            raise
        finally:
            self._services.metrics.appends.observe(perf_counter() - started)
        (payer or Payer(self._sponsor.allowance)).charge(size, self._services.clock.now())
        return size > 0

    def _take_stock(self) -> None:
        """Bring who is here, and so the agenda, up to date."""
        if self._replica.was_rolled_back:
            self._replica.was_rolled_back = False
            self._drop_everyone()
        clock, audience, neighbours = self._services.clock, self._audience, self._replica.neighbours
        now = clock.now()
        self._here, self._watchers = audience.here, audience.watchers
        for neighbour in neighbours:
            self._here |= neighbour.here
            self._watchers += neighbour.watchers
        if room := self._journal.room:
            # A room with no connection on this server is other servers' business.
            basis = room.table, self._here if audience else frozenset()
            if self._attendance is None or self._attendance[0] != basis:
                self._attendance = basis, attendance(*basis)
                if SLOW_LEVELS.keys() & {
                    room.table.filler,
                    *(p.bot for _, p in room.table.players()),
                }:
                    self._services.thinkers.warm_up()
            pace = self._services.settings.pace
            self._agenda.update(duties(room, self._attendance[1], pace, self._agenda), now)
        else:
            self._agenda.update((), now)
        if self._services.store.is_shared:
            clocks: tuple[tuple[str, float], ...] = ()
            if neighbours and audience:
                clocks = self._agenda.agree((n.clocks for n in neighbours), clock.date() - now)
            self._replica.announce(Presence(audience.here, audience.watchers, clocks))

    def _settle(self) -> None:
        """Tell everyone how things stand, and set the alarm for what happens next."""
        clock, room = self._services.clock, self._journal.room
        if room:
            self._audience.dismiss_outsiders(room.table)
        self._take_stock()
        if room:
            self._audience.hear(self._replica.chat)
            deadlines, overdue = self._agenda.deadlines(), self._agenda.overdue()
            self._audience.tell(room, self._here, self._watchers, deadlines, overdue, clock.now())
            if (duty := self._agenda.thinking_duty()) and not self._delay:
                self._forethought.of(duty, room)
        if self._replica.stale:
            self._tend_soon()
        earliest = self._agenda.earliest(self._delay)
        due = earliest[0] if earliest else inf
        # An alarm that rings early does no harm, and most are outdated by the next move.
        if due < self._alarm_due or not self._audience.here:
            if self._alarm:
                self._alarm.cancel()
            self._alarm = clock.call_later(due - clock.now(), self._ring) if earliest else None
            self._alarm_due = due

    @property
    def _delay(self) -> float:
        is_understudy = self._replica.neighbours and not self._journal.wrote_last
        return _UNDERSTUDY_SECONDS if is_understudy else 0

    def _ring(self) -> None:
        self._alarm_due = inf
        self._spawn(self.code, self._do_duty)

    async def _do_duty(self) -> None:
        if self._is_thinking:
            return  # the room is settled when that ends
        clock = self._services.clock
        asked = self._agenda.due(clock.now(), self._delay)
        thought = await self._thought_for(asked) if asked and asked.thinker else None

        def decide(draft: Draft, scene: Scene) -> None:
            duty = self._agenda.due(clock.now(), self._delay)
            if duty and not duty.thinker:
                self._agenda.do(duty, draft, scene)
            elif duty and duty.thinker and asked and duty.key == asked.key:
                bot_moves.move(duty.thinker, draft, scene, thought)

        with suppress(StoreError, Refusal):  # what is stale is tended to
            await self._change(decide)

    async def _thought_for(self, duty: Duty) -> Move | None:
        """The room is not locked meanwhile, so the answer may be outdated when it comes."""
        self._is_thinking = True
        try:
            return await self._forethought.of(duty, Draft(self._journal.room).room)
        finally:
            self._is_thinking = False

    def _tend_soon(self) -> None:
        if not self._is_tending:
            self._is_tending = True
            self._spawn(self.code, self._tend)

    async def _tend(self) -> None:
        """Refresh what is stale, for as long as that takes."""
        try:
            while self._replica.stale and (self._audience or self._replica.may_be_listed):
                try:
                    await self._change(lambda *_: None)
                except StoreError:
                    await asyncio.sleep(_RETRY_SECONDS)
                except Refusal:
                    # The log is unreadable. Its clients are told so when they resume.
                    self._drop_everyone()
                    self._take_stock()
        finally:
            self._is_tending = False

    def _release_held_requests(self) -> None:
        if self._next_change:
            self._next_change.set()
            self._next_change = None

    def _drop_everyone(self) -> None:
        self._audience.drop_everyone()
        self._release_held_requests()
