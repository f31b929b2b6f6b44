"""What a change to a person means for their tables, carried to each in turn.

No write spans a person and a room. So the person is changed first, which is what counts, and says
what is left to do until it has been done. Any later visit by one of their devices finishes it.
"""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.messages import PlayerId
from rummy_protocol.people import ListedTable
from rummy_server.people.connections import DeviceConnections
from rummy_server.people.person import (
    Person,
    has_too_many_tables,
    no_such_person,
    practices_to_lose,
    tables_to_lose,
    with_table_unlisted,
    without_table,
)
from rummy_server.people.repository import Repository
from rummy_server.requests.connection import Connection
from rummy_server.rooms.commit import Decide
from rummy_server.rooms.log import RoomLog
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.room import OpenRoom
from rummy_server.stores.interface import StoreError
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.seats import away, owners, succession, way_back
from rummy_server.table.state import Draft, Room
from rummy_server.table.views.listing import Missed, has_company, how_much_missed, listed

_GONE = ErrorCode.NO_SUCH_ROOM, ErrorCode.UNREADABLE_ROOM


class TableSync:
    """For one connection, which is spared when its own device is cut off: it awaits the answer.

    It pays for what is stored, and a message for each table that is opened.
    """

    def __init__(
        self,
        registry: RoomRegistry,
        repository: Repository,
        devices: DeviceConnections,
        connection: Connection,
    ) -> None:
        self._registry = registry
        self._repository = repository
        self._devices = devices
        self._connection = connection

    async def tables_of(self, person: Person) -> tuple[ListedTable, ...]:
        """Those where others wait for them, then where only bots do, and then the latest."""
        found = []
        for code in person.tables:
            log = await self._log_of(code)
            if log.room and log.room.table.owed:
                with suppress(Refusal, StoreError):  # a full server still lists their tables
                    await self.collect_figures([code])
            if log.room and (table := listed(log.room, person.id, log.written_at)):
                is_waiting = table.is_waiting_for_you
                is_urgent = is_waiting and has_company(log.room)
                found.append(((is_waiting, is_urgent, table.at), table))
        found.sort(key=lambda pair: pair[0], reverse=True)
        return tuple(table for _, table in found)

    async def shorten_list(self, person: Person) -> Person:
        """It loses what they will miss least, and of those the one entered longest ago."""
        while has_too_many_tables(person):
            missed = {}
            for code in reversed(person.tables[1:]):
                missed[code] = how_much_missed((await self._log_of(code)).room, person.id)
                if missed[code] is Missed.NOT_AT_ALL:
                    break
            least_missed = min(missed, key=missed.__getitem__)
            # Another of their visits may make room meanwhile.
            person = await self._take_off_list(person, least_missed, has_too_many_tables)
        return person

    async def end_old_practices(self, person: Person) -> None:
        for code in practices_to_lose(person):
            if await self.own_practice(person, code):
                await self._registry.delete(code)
            await self._change(person, partial(without_table, code=code))

    async def own_practice(self, person: Person, code: str) -> Room | None:
        """None if it has gone. Its code may be another table's by now."""
        room = (await self._log_of(code)).room
        return (
            room if room and room.table.practice and room.table.player_who_is(person.id) else None
        )

    async def unlist(self, person: Person, code: str) -> None:
        if code in person.tables + person.unlisted:
            await self._at_each(
                [code],
                lambda draft, _: owners.end_spare_tokens(draft, person.id, person.device_ids),
            )
            await self._take_off_list(person, code, lambda now: code in now.tables)

    async def _take_off_list(
        self, person: Person, code: str, is_needed: Callable[[Person], bool]
    ) -> Person:
        """They keep their place there, so it is remembered, for a signing out or a forgetting."""
        await self.collect_figures([code])
        room = (await self._log_of(code)).room
        matters = room is not None and has_company(room)
        person = await self._change(
            person,
            lambda now: with_table_unlisted(now, code, matters=matters) if is_needed(now) else now,
        )
        for lost in tables_to_lose(person) if room else [code]:
            await self.end_tokens(lost, person.device_ids)
            person = await self._change(person, partial(without_table, code=lost))
            # Again, for a device that came in meanwhile and found the table still remembered.
            await self.end_tokens(lost, person.device_ids)
        return person

    async def _change(self, person: Person, change: Callable[[Person], Person]) -> Person:
        changed = await self._repository.people.change(person.id, lambda now: now and change(now))
        if changed is None or changed.is_forgotten:
            raise no_such_person()
        return changed

    async def end_tokens(self, code: str, devices: set[str]) -> None:
        await self._at_each([code], lambda draft, _: owners.end_tokens(draft, devices))

    async def own(self, code: str, token_hash: str, owner: owners.Owner) -> None:
        await self._at_each([code], lambda draft, _: owners.own(draft, token_hash, owner))

    async def collect_figures(self, codes: Iterable[str]) -> None:
        await self._visit_each(codes, OpenRoom.pay_what_is_owed)

    async def follow_new_name(self, person: Person, name: str) -> None:
        """A table that would refuse them a `rename` keeps the old one."""
        await self._at_each(
            person.all_tables,
            lambda draft, _: owners.follow_new_name(draft, person.id, person.name, name),
            skipping=(*_GONE, ErrorCode.MUTED, ErrorCode.TOO_MANY_CHANGES),
        )

    async def follow_new_face(self, person: Person) -> None:
        def at_table(draft: Draft, _: Circumstances) -> None:
            owners.follow_new_face(draft, person.id, person.own_face)
            draft.count_change(draft.table.player_who_is(person.id))

        skipping = (*_GONE, ErrorCode.TOO_MANY_CHANGES)
        await self._at_each(person.all_tables, at_table, skipping)

    async def appoint_host(self, code: str, player: PlayerId) -> None:
        await self._at_each(
            [code], lambda draft, _: succession.appoint_host(draft, player), skipping=()
        )

    async def company_at(self, code: str, person_id: str) -> list[str | None]:
        """The people who have been there with them. None is one whose client keeps no key."""
        room = self._registry.in_memory(code) or (await self._log_of(code)).room
        players = [p for p in room.table.everyone() if p.is_person] if room else []
        if all(player.whose != person_id for player in players):
            return []
        return [player.whose for player in players if player.whose != person_id]

    async def hand_over(
        self, code: str, person: str, heir: Person, devices: dict[str, str]
    ) -> None:
        def at_table(draft: Draft, _: Circumstances) -> None:
            owners.hand_over(draft, person, heir.id, devices)
            owners.follow_new_face(draft, heir.id, heir.own_face)

        await self._at_each([code], at_table)
        await self.collect_figures([code])

    async def finish(self, person: Person) -> None:
        """Whatever is left to do for a person who is ahead of their tables, or is forgotten."""
        leaving = {device.id for device in person.leaving}

        def at_table(draft: Draft, circumstances: Circumstances) -> None:
            if person.is_forgotten:
                owners.forget(draft, person.id, leaving, circumstances)
            elif person.are_tables_untold and person.let_back_in_at:
                way_back.tell_of_return(draft, person.id, person.let_back_in_at)
            owners.end_tokens(draft, leaving)

        def finished(now: Person | None) -> Person | None:
            if now is None or person.is_forgotten:
                return None
            if now.let_back_in_at == person.let_back_in_at:
                now = replace(now, are_tables_untold=False)
            return replace(now, leaving=tuple(d for d in now.leaving if d.id not in leaving))

        for device in person.leaving:
            # A client that makes its own key would not know why it could never be anyone again.
            if not (person.is_forgotten and device.kind == "terminal"):
                for key_hash in device.key_hashes:
                    await self._repository.end_key(key_hash)
        await self._at_each(person.all_tables, at_table)
        key_hashes = [key_hash for device in person.leaving for key_hash in device.key_hashes]
        for key_hash in key_hashes:
            await self._devices.cut_off(key_hash, sparing=self._connection.peer)
        await self._repository.people.change(person.id, finished)
        for key_hash in key_hashes:
            await self._repository.take_off(key_hash, person.id)

    async def _at_each(
        self, codes: Iterable[str], decide: Decide[None], skipping: tuple[ErrorCode, ...] = _GONE
    ) -> None:
        def decide_and_wake(draft: Draft, circumstances: Circumstances) -> None:
            decide(draft, circumstances)
            if draft.facts:  # after this write, the next to come could not tell that it had slept
                away.wake(draft, circumstances)

        await self._visit_each(
            codes, lambda room: room.consult(decide_and_wake, self._connection.account()), skipping
        )

    async def _visit_each(
        self,
        codes: Iterable[str],
        visit: Callable[[OpenRoom], Awaitable[None]],
        skipping: tuple[ErrorCode, ...] = _GONE,
    ) -> None:
        for code in codes:
            self._connection.messages.charge()
            try:
                with self._registry.holding(code) as room:
                    await visit(room)
            except Refusal as refusal:
                if refusal.code not in skipping:
                    raise

    async def _log_of(self, code: str) -> RoomLog:
        self._connection.messages.charge()
        log = RoomLog(self._registry.services.store, code)
        with suppress(Refusal):  # one unreadable room must not hide the others
            await log.catch_up()
        return log
