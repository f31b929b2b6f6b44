"""Who uses one connection's device, and tying the seats that it enters to them."""

from functools import partial

from rummy_protocol.limits import MAX_PEOPLE_PER_DEVICE
from rummy_protocol.text import name_key
from rummy_server.people.keys import DeviceKey, new_id
from rummy_server.people.person import (
    Device,
    Person,
    no_such_person,
    seen_on,
    with_table_first,
    with_table_unlisted,
)
from rummy_server.people.table_sync import TableSync
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.room import OpenRoom
from rummy_server.table.entering import no_place_here
from rummy_server.table.players import Claimant
from rummy_server.table.seats.owners import STRANGER, Caller, owner_of


class SignIn:
    """Nothing is remembered between requests, so a signing out on any server counts at once."""

    def __init__(self, key: DeviceKey, registry: RoomRegistry, table_sync: TableSync) -> None:
        self.key = key
        self.table_sync = table_sync
        self._devices = registry.devices
        self._services = registry.services
        self._repository = registry.services.repository

    async def users(self) -> list[Person]:
        """The latest first."""
        people = await self._repository.listed_on(self.key.hash)
        for person in people:
            if person.leaving:
                await self.table_sync.finish(person)
        return [person for person in people if person.device_with(self.key.hash)]

    async def user(self, id: str) -> Person:
        if person := next((user for user in await self.users() if user.id == id), None):
            return person
        raise no_such_person()

    async def has_key_ended(self) -> bool:
        return await self._repository.has_ended(self.key)

    async def delete(self, person: Person) -> None:
        """One who has no other device, and nothing left. That is no reason to end its key."""
        await self._repository.people.change(person.id, lambda _: None)
        await self._repository.take_off(self.key.hash, person.id)

    async def note_visit(self, person: Person, code: str | None = None) -> Person:
        """They become the device's first person, and the table their first table."""
        date = int(self._services.clock.date())

        def visited(now: Person, device: Device) -> Person:
            return seen_on(with_table_first(now, code) if code else now, device, date)

        person = await self._repository.change(person.id, self.key.hash, visited)
        await self._repository.put_first(self.key.hash, person.id, date)
        await self.table_sync.shorten_list(person)
        return person

    async def caller_named(self, name: str, token_hash: str | None) -> Caller:
        users = await self.users()
        person = _called(name, users)
        devices = {user.id: self._device_of(user).id for user in users}
        return Caller(devices, person.id if person else None, token_hash=token_hash)

    async def caller_at(self, room: OpenRoom, users: list[Person]) -> Caller:
        """The first of these who has a place in the room. `tie` must follow their entering."""
        table = await room.consult(lambda draft, _: draft.table)
        for person in users:
            if table.place_of(person.id):
                device = self._device_of(await self.note_visit(person, room.code))
                return Caller({person.id: device.id}, person.id, self.key.token_key(device))
        raise no_place_here()

    async def tie(self, room: OpenRoom, token_hash: str, caller: Caller = STRANGER) -> bool:
        """Note that this device holds the token. False if that has to wait until it is seated.

        A seat that is nobody's becomes that of the device's person of its name, who is made if
        there is none. So someone who types their own name on a shared tablet is not taken for
        whoever used it last.
        """
        if caller.key:
            [(person_id, device_id)] = caller.devices.items()
            await self._end_unless_findable(person_id, device_id, room.code)
            return True
        owner = owner_of(room.snapshot.table, token_hash)
        try:
            async with self._devices.turn_of(self.key.hash), self._devices.turn_of(token_hash):
                return await self._tie_to_holder(room, token_hash)
        finally:
            if owner and owner in caller.devices:  # they were let in as that person
                await self._end_unless_findable(owner, caller.devices[owner], room.code)

    async def hand_over_tables(self, person: Person, heir: Person) -> None:
        """Of one person on this device to another."""
        device_id = self._device_of(heir).id
        devices = {self._device_of(person).id: device_id}
        for code in reversed(person.all_tables):
            heir = await self._repository.change(
                heir.id, self.key.hash, partial(_with_table_of, person, code)
            )
            await self.table_sync.hand_over(code, person.id, heir.id, devices)
            await self._end_unless_findable(heir.id, device_id, code)
        await self.table_sync.shorten_list(heir)

    async def _tie_to_holder(self, room: OpenRoom, token_hash: str) -> bool:
        users, holder = await self.users(), room.snapshot.table.holder_of(token_hash)
        if holder and holder.whose:
            # If it is someone else's, this device has only been handed its token.
            for person in (user for user in users if user.id == holder.whose):
                await self._own(room, token_hash, person)
        elif holder and (person_named := _called(holder.name, users)):
            await self._own(room, token_hash, person_named)
        elif isinstance(holder, Claimant) and holder not in room.snapshot.table.lasting_claims():
            return False
        elif holder and len(users) < MAX_PEOPLE_PER_DEVICE and not await self.has_key_ended():
            person = await self._enrol(holder.name, room.code)
            await self._own(room, token_hash, person)
            if owner_of(room.snapshot.table, token_hash) not in (None, person.id):
                await self.delete(person)  # a device on another server got in first
        return True

    async def _enrol(self, name: str, code: str) -> Person:
        random, date = self._services.random, int(self._services.clock.date())
        devices = (self.key.new_device(date, random),)
        person = Person(id=new_id(random), name=name, devices=devices, tables=(code,))
        self.table_sync.charge_for_a_person()
        await self._repository.people.change(person.id, lambda _: person)
        return person

    async def _own(self, room: OpenRoom, token_hash: str, person: Person) -> None:
        device = self._device_of(await self.note_visit(person, room.code))
        await self.table_sync.own(room.code, token_hash, person.id, device.id)
        await self._end_unless_findable(person.id, device.id, room.code)

    async def _end_unless_findable(self, person_id: str, device_id: str, code: str) -> None:
        """A signing out, or an unlisting, may have passed just before the token was written."""
        person = await self._repository.people.read(person_id)
        is_signed_in = person and any(device.id == device_id for device in person.devices)
        if not (person and is_signed_in and code in person.all_tables):
            await self.table_sync.end_tokens(code, {device_id})

    def _device_of(self, person: Person) -> Device:
        device = person.device_with(self.key.hash)
        assert device
        return device


def _with_table_of(person: Person, code: str, heir: Person, device: Device) -> Person:
    if code in person.tables:
        return with_table_first(heir, code)
    return heir if code in heir.all_tables else with_table_unlisted(heir, code, matters=True)


def _called(name: str, users: list[Person]) -> Person | None:
    return next((user for user in users if name_key(user.name) == name_key(name)), None)
