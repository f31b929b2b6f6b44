"""What a change to a person means for their tables, carried to each in turn.

No write spans a person and a room. So the person is changed first, which is what counts, and says
what is left to do until it has been done. Any later visit by one of their devices finishes it.
"""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import ROOM_LIFETIME_DAYS
from rummy_protocol.people import ListedTable
from rummy_server.live.committer import Decide
from rummy_server.live.hub import Hub
from rummy_server.live.journal import Journal
from rummy_server.live.live_room import LiveRoom
from rummy_server.live.peer import Peer
from rummy_server.live.spending import StoreAccount
from rummy_server.people.person import Person, without_table
from rummy_server.room import belonging, presence
from rummy_server.room.circumstances import Circumstances
from rummy_server.room.listing import listed
from rummy_server.room.state import Draft
from rummy_server.stores.interface import StoreError

_GONE = ErrorCode.NO_SUCH_ROOM, ErrorCode.UNREADABLE_ROOM


class Errands:
    """For one connection, which is spared when its own device is cut off: it awaits the answer.

    It pays: `account` for what is stored, and through `charge` a message for each table opened.
    """

    def __init__(
        self, hub: Hub, peer: Peer, account: StoreAccount, charge: Callable[[int], None]
    ) -> None:
        self._hub = hub
        self._peer = peer
        self._account = account
        self._charge = charge
        self._directory = hub.services.directory

    async def tables_of(self, person: Person) -> tuple[ListedTable, ...]:
        """Those where others wait for them, then where only bots do, and then the latest."""
        found = []
        for code in person.tables:
            journal = await self._journal_of(code)
            if journal.room and journal.room.table.owed:
                with suppress(Refusal, StoreError):  # a full server still lists their tables
                    await self.collect_figures([code])
            if journal.room and (table := listed(journal.room, person.id, journal.written_at)):
                has_company = len(journal.room.table.members()) > 1
                is_waiting = table.is_waiting_for_you
                found.append(((is_waiting, is_waiting and has_company, table.at), table))
        found.sort(key=lambda pair: pair[0], reverse=True)
        return tuple(table for _, table in found)

    async def shorten_list(self, person: Person) -> None:
        """A full list loses the table entered longest ago, but a slow or standing one last."""
        least_missed = person.tables[-1]
        for other in reversed(person.tables):
            room = (await self._journal_of(other)).room
            if room is None or room.table.kept_days == ROOM_LIFETIME_DAYS:
                least_missed = other
                break
        await self.unlist(person, least_missed)

    async def unlist(self, person: Person, code: str) -> None:
        """Their tokens there end, since a signing out would no longer find them."""
        await self.collect_figures([code])
        await self.end_tokens(code, person.device_ids)
        after = await self._directory.people.change(
            person.id, lambda now: now and without_table(now, code)
        )
        # Again, for a device that came in meanwhile and found the table still listed.
        await self.end_tokens(code, (after or person).device_ids)

    async def end_tokens(self, code: str, devices: set[str]) -> None:
        await self._at_each([code], lambda draft, _: belonging.end_tokens(draft, devices))

    async def own(self, code: str, token_hash: str, person_id: str, device_id: str) -> None:
        await self._at_each(
            [code], lambda draft, _: belonging.own(draft, token_hash, person_id, device_id)
        )

    async def collect_figures(self, codes: Iterable[str]) -> None:
        await self._visit_each(codes, LiveRoom.pay_what_is_owed)

    async def follow_new_name(self, person: Person, name: str) -> None:
        """A table that would refuse them a `rename` keeps the old one."""
        await self._at_each(
            person.tables,
            lambda draft, _: belonging.follow_new_name(draft, person.id, person.name, name),
            skipping=(*_GONE, ErrorCode.MUTED, ErrorCode.TOO_MANY_CHANGES),
        )

    async def hand_over(self, code: str, person: str, heir: str, devices: dict[str, str]) -> None:
        await self._at_each(
            [code], lambda draft, _: belonging.hand_over(draft, person, heir, devices)
        )
        await self.collect_figures([code])

    async def finish(self, person: Person) -> None:
        """Whatever is left to do for devices that are leaving, or a person who is forgotten."""
        leaving = {device.id for device in person.leaving}

        def at_table(draft: Draft, circumstances: Circumstances) -> None:
            if person.is_forgotten:
                belonging.forget(draft, person.id, circumstances)
            belonging.end_tokens(draft, leaving)

        def finished(now: Person | None) -> Person | None:
            if now is None or person.is_forgotten:
                return None
            return replace(now, leaving=tuple(d for d in now.leaving if d.id not in leaving))

        await self._at_each(person.tables, at_table)
        for device in person.leaving:
            await self._hub.devices.cut_off(device.key_hash, sparing=self._peer)
        after = await self._directory.people.change(person.id, finished)
        for device in person.leaving:
            if not (after and after.device_with(device.key_hash)):  # unless it is linked again
                await self._directory.take_off(device.key_hash, person.id)

    async def _at_each(
        self, codes: Iterable[str], decide: Decide[None], skipping: tuple[ErrorCode, ...] = _GONE
    ) -> None:
        def decide_and_wake(draft: Draft, circumstances: Circumstances) -> None:
            decide(draft, circumstances)
            if draft.facts:  # after this write, the next to come could not tell that it had slept
                presence.wake(draft, circumstances)

        await self._visit_each(
            codes, lambda room: room.consult(decide_and_wake, self._account), skipping
        )

    async def _visit_each(
        self,
        codes: Iterable[str],
        visit: Callable[[LiveRoom], Awaitable[None]],
        skipping: tuple[ErrorCode, ...] = _GONE,
    ) -> None:
        for code in codes:
            self._charge(1)
            try:
                with self._hub.holding(code) as room:
                    await visit(room)
            except Refusal as refusal:
                if refusal.code not in skipping:
                    raise

    async def _journal_of(self, code: str) -> Journal:
        self._charge(1)
        journal = Journal(self._hub.services.store, code)
        with suppress(Refusal):  # one unreadable room must not hide the others
            await journal.catch_up()
        return journal
