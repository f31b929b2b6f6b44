"""The stored people, and which of them use each device."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_protocol.limits import MAX_PEOPLE_PER_DEVICE
from rummy_protocol.people import Subscription
from rummy_server.people.access import Access
from rummy_server.people.daily import with_try_finished
from rummy_server.people.figures import sums_of
from rummy_server.people.person import (
    Device,
    DeviceUsers,
    Person,
    is_stale,
    no_such_person,
    with_figures_added,
    with_key_renewed,
)
from rummy_server.requests.device_key import DeviceKey, new_key_secret
from rummy_server.stores.documents import Documents
from rummy_server.stores.formats import format_3 as stored
from rummy_server.stores.interface import Store
from rummy_server.table.players import Credit

BYTES_OF_A_PERSON = 512  # about what is stored of one who is new, or of a new device


class Repository:
    """A person is written before their device's list, so the list never names one too soon."""

    def __init__(self, store: Store) -> None:
        self.people = Documents(store, Person, stored.PERSON)
        self.access = Access(store, self.people)
        self._devices = Documents(store, DeviceUsers, stored.DEVICE_USERS)

    async def listed_on(self, key_hash: str) -> tuple[list[Person], bool]:
        """Its people, the latest first, and whether it has ended. Some may be signing it out."""
        users = await self._devices.read(key_hash) or DeviceUsers((), 0)
        found = [await self.people.read(id) for id in users.people]
        return [person for person in found if person], users.has_ended

    async def add_to_figures(self, code: str, credit: Credit, date: int) -> None:
        def credited(person: Person | None) -> Person | None:
            if (points := credit.daily_points) is None:
                return with_figures_added(person, code, credit.number, [sums_of(credit, date)])
            return person and replace(person, daily=with_try_finished(person.daily, code, points))

        await self.people.change(credit.person, credited)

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

    async def subscribe(self, id: str, key_hash: str, subscription: Subscription | None) -> None:
        def subscribed(person: Person, device: Device) -> Person:
            return person.with_device_changed(replace(device, subscription=subscription))

        await self.change(id, key_hash, subscribed)

    async def put_first(self, key_hash: str, id: str, date: int) -> None:
        def reordered(users: DeviceUsers | None) -> DeviceUsers:
            if users and users.people[:1] == (id,) and not is_stale(users.seen_at, date):
                return users
            others = [other for other in users.people if other != id] if users else []
            # Any past the limit have expired unvisited, or nobody new would have been let on.
            people = (id, *others)[:MAX_PEOPLE_PER_DEVICE]
            return DeviceUsers(people, date, bool(users and users.has_ended))

        await self._devices.change(key_hash, reordered)

    async def take_off(self, key_hash: str, id: str) -> None:
        def without(users: DeviceUsers | None) -> DeviceUsers | None:
            others = tuple(other for other in users.people if other != id) if users else ()
            return replace(users, people=others) if users and (others or users.has_ended) else None

        await self._devices.change(key_hash, without)

    async def end_key(self, key_hash: str) -> None:
        await self._devices.change(
            key_hash, lambda users: replace(users or DeviceUsers((), 0), has_ended=True)
        )

    async def has_ended(self, key: DeviceKey) -> bool:
        """If so, nobody is ever added to it again."""
        users = await self._devices.read(key.hash)
        return bool(users and users.has_ended)

    async def renew(self, ended: DeviceKey, date: int) -> DeviceKey:
        """A new key, with whoever still uses the device."""
        new = DeviceKey(new_key_secret(), ended.kind)
        renewed = partial(with_key_renewed, shown=ended.hash, new=new.hash)
        people, _ = await self.listed_on(ended.hash)
        for person in reversed(people):
            with suppress(Refusal):  # they are being signed out
                await self.change(person.id, ended.hash, renewed)
                await self.put_first(new.hash, person.id, date)
        return new
