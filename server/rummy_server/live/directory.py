"""The stored people, and which of them use each device."""

from collections.abc import Callable

from rummy_protocol.limits import MAX_PEOPLE_PER_DEVICE
from rummy_server.live.documents import Documents
from rummy_server.people.person import Device, DeviceUsers, Person, is_stale, no_such_person
from rummy_server.stores.formats import format_2 as stored
from rummy_server.stores.interface import Store


class Directory:
    """A person is written before their device's list, so the list never names one too soon."""

    def __init__(self, store: Store) -> None:
        self.people = Documents(store, Person, stored.PERSON)
        self._devices = Documents(store, DeviceUsers, stored.DEVICE_USERS)

    async def listed_on(self, key_hash: str) -> list[Person]:
        """The latest first. Some may be in the midst of signing the device out."""
        users = await self._devices.read(key_hash)
        found = [await self.people.read(id) for id in (users.people if users else ())]
        return [person for person in found if person]

    async def change(
        self, id: str, key_hash: str, change: Callable[[Person, Device], Person]
    ) -> Person:
        """Raises Refusal unless the device is that person's at the moment of writing."""

        def checked(person: Person | None) -> Person:
            if not (person and (device := person.device_with(key_hash))):
                raise no_such_person()
            return change(person, device)

        changed = await self.people.change(id, checked)
        assert changed
        return changed

    async def put_first(self, key_hash: str, id: str, date: int) -> None:
        def reordered(users: DeviceUsers | None) -> DeviceUsers:
            if users and users.people[0] == id and not is_stale(users.seen_at, date):
                return users
            others = [other for other in users.people if other != id] if users else []
            # Any past the limit have expired unvisited, or nobody new would have been let on.
            return DeviceUsers((id, *others)[:MAX_PEOPLE_PER_DEVICE], date)

        await self._devices.change(key_hash, reordered)

    async def take_off(self, key_hash: str, id: str) -> None:
        def without(users: DeviceUsers | None) -> DeviceUsers | None:
            others = tuple(other for other in users.people if other != id) if users else ()
            return DeviceUsers(others, users.seen_at) if users and others else None

        await self._devices.change(key_hash, without)
