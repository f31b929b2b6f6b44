"""Who uses one connection's device, and tying the seats that it enters to them."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rummy_protocol.limits import MAX_PEOPLE_PER_DEVICE
from rummy_protocol.text import name_key
from rummy_server.people.connections import DeviceConnections
from rummy_server.people.person import (
    Device,
    Person,
    new_device,
    new_id,
    no_such_person,
    seen_on,
    with_practice_first,
    with_table_entered,
    with_table_first,
    with_table_unlisted,
)
from rummy_server.people.repository import BYTES_OF_A_PERSON, Repository
from rummy_server.people.strangers import Strangers
from rummy_server.people.table_sync import TableSync
from rummy_server.requests.connection import Connection
from rummy_server.requests.device_key import DeviceKey
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.room import OpenRoom
from rummy_server.table.entering import no_place_here
from rummy_server.table.faces import faces_by_id
from rummy_server.table.model import Table
from rummy_server.table.players import Claimant
from rummy_server.table.seats.owners import Caller, Owner, owner_of


class People(Struct, frozen=True):
    """What all connections share."""

    registry: RoomRegistry
    repository: Repository
    devices: DeviceConnections

    def on(self, connection: Connection) -> "SignIn | None":
        return SignIn(self, connection, connection.key) if connection.key else None


class SignIn:
    """For one request. Nothing outlasts that, so a signing out on any server counts at once."""

    def __init__(self, people: People, connection: Connection, key: DeviceKey) -> None:
        self.key = key
        self.tables = TableSync(people.registry, people.repository, people.devices, connection)
        self.strangers = Strangers(people.repository, self.tables)
        self.has_key_ended = False  # as `users` last found it
        self._connection = connection
        self._services = people.registry.services
        self._repository = people.repository
        self._devices = people.devices
        self._new_people: list[Person] = []

    @property
    def needs_new_cookie(self) -> bool:
        """Only a handshake can give a browser one, so it has to connect again."""
        return self.has_key_ended and self.key.kind != "terminal"

    async def users(self) -> list[Person]:
        """The latest first."""
        people, self.has_key_ended = await self._repository.listed_on(self.key.hash)
        if unfinished := [person for person in people if person.is_ahead_of_tables]:
            for person in unfinished:
                await self.tables.finish(person)
            self.has_key_ended = await self._repository.has_ended(self.key)
        return [person for person in people if person.device_with(self.key.hash)]

    async def user(self, id: str) -> Person:
        if person := next((user for user in await self.users() if user.id == id), None):
            return person
        raise no_such_person()

    def device_of(self, person: Person) -> Device:
        device = person.device_with(self.key.hash)
        assert device
        return device

    def new_device(self) -> Device:
        """The address pays for it."""
        clock = self._services.clock
        self._connection.account().charge(BYTES_OF_A_PERSON, clock.now())
        return new_device(self.key.hash, self.key.kind, int(clock.date()), self._services.random)

    async def delete(self, person: Person) -> None:
        """One who has no other device, and nothing left. That is no reason to end its key."""
        await self._repository.people.change(person.id, lambda _: None)
        await self._repository.take_off(self.key.hash, person.id)

    async def note_visit(self, person: Person, table: Table | None = None) -> Person:
        """They become the device's first person, and the table their first table."""
        date = int(self._services.clock.date())

        def visited(now: Person, device: Device) -> Person:
            return seen_on(with_table_entered(now, table, date) if table else now, device, date)

        person = await self._repository.change(person.id, self.key.hash, visited)
        await self._repository.put_first(self.key.hash, person.id, date)
        await self.tables.shorten_list(person)
        if table and table.practice:
            await self.tables.end_old_practices(person)
        return person

    def caller_named(self, caller: Caller, name: str, users: list[Person]) -> Caller:
        person = called(name, users)
        devices = {user.id: self.device_of(user).id for user in users}
        return replace(caller, devices=devices, person=person.id if person else None)

    async def caller_at(self, room: OpenRoom, users: list[Person]) -> Caller:
        """The first of these who has a place in the room. `check_ticket` must follow."""
        table = await room.consult(lambda draft, _: draft.table)
        for person in users:
            if table.place_of(person.id):
                device = self.device_of(await self.note_visit(person, table))
                devices, key = {person.id: device.id}, self.key.token_key(device.id)
                return Caller(devices, person.id, key, let_back_in_at=person.let_back_in_at)
        raise no_place_here()

    async def find_owner(
        self, table: Table, token_hash: str, users: list[Person] | None = None
    ) -> Owner | None:
        """The one of the device's people whose place this is to be, with the table on their list.

        A place that is nobody's goes to the person of its name, who is made if there is none. So
        someone who types their own name on a shared tablet is not taken for whoever used it last.
        """
        person = await self._person_for(table, token_hash, users)
        return Owner(person.id, self.device_of(person).id, person.own_face) if person else None

    async def _person_for(
        self, table: Table, token_hash: str, users: list[Person] | None
    ) -> Person | None:
        if not (holder := table.holder_of(token_hash)):
            return None
        users = await self.users() if users is None else users
        if holder.whose:  # if that is someone else, this device has only been handed its token
            person = next((user for user in users if user.id == holder.whose), None)
            return person and await self.note_visit(person, table)
        if person := called(holder.name, users):
            return await self.note_visit(person, table)
        is_full = len(users) >= MAX_PEOPLE_PER_DEVICE
        if is_full or self.has_key_ended or is_passing_claim(table, token_hash):
            return None
        # The face that they have here, which none of the friends whom they came to meet has.
        return await self.enrol(holder.name, faces_by_id(table).get(holder.id), table)

    async def tie(self, room: OpenRoom, token_hash: str) -> None:
        """For a token that the device did not get by entering just now."""
        async with self._devices.turn_of(self.key.hash), self._devices.turn_of(token_hash):
            if owner := await self.find_owner(room.snapshot.table, token_hash):
                await self.tables.own(room.code, token_hash, owner)
                await self.check_ticket(owner.person, owner.device, room.code)
                await self.delete_new_people_but(
                    owner_of(room.snapshot.table, token_hash) or owner.person
                )

    async def check_ticket(self, person_id: str, device_id: str, code: str) -> None:
        """A signing out may have passed just before it was written, or the table have been lost."""
        person = await self._repository.people.read(person_id)
        is_signed_in = person and any(device.id == device_id for device in person.devices)
        if not (person and is_signed_in and code in person.all_tables):
            await self.tables.end_tokens(code, {device_id})
        elif not person.is_known:
            await self.strangers.note_company(person, code)

    async def delete_new_people_but(self, id: str | None) -> None:
        """Of a person who was made for a place that another got first."""
        while self._new_people:
            if (person := self._new_people.pop()).id != id:
                await self.delete(person)

    async def hand_over_tables(self, person: Person, heir: Person) -> None:
        """Of one person on this device to another."""
        device_id = self.device_of(heir).id
        devices = {self.device_of(person).id: device_id}
        for code in reversed(person.all_tables):
            heir = await self._repository.change(
                heir.id, self.key.hash, partial(_with_table_of, person, code)
            )
            await self.tables.hand_over(code, person.id, heir, devices)
            await self.check_ticket(heir.id, device_id, code)
        await self.tables.shorten_list(heir)

    async def enrol(self, name: str, face: str | None = None, table: Table | None = None) -> Person:
        device = self.new_device()
        person = Person(
            id=new_id(self._services.random),
            name=name,
            face=face,
            devices=(device,),
        )
        if table:
            person = with_table_entered(person, table, device.added_at)
        await self._repository.people.create(person.id, person)
        self._new_people.append(person)
        await self._repository.put_first(self.key.hash, person.id, device.added_at)
        return person


def is_passing_claim(table: Table, token_hash: str) -> bool:
    """Nobody is made for one of those, until it is allowed."""
    holder = table.holder_of(token_hash)
    return (
        isinstance(holder, Claimant) and not holder.person and holder not in table.lasting_claims()
    )


def _with_table_of(person: Person, code: str, heir: Person, device: Device) -> Person:
    if code in person.tables:
        return with_table_first(heir, code)
    if code in person.practices:
        return with_practice_first(heir, code)
    return heir if code in heir.all_tables else with_table_unlisted(heir, code, matters=True)


def called(name: str, users: list[Person]) -> Person | None:
    return next((user for user in users if name_key(user.name) == name_key(name)), None)
