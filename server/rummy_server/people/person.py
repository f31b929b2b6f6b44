"""All that is kept of a person."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import (
    DAY_SECONDS,
    MAX_KEYS_PER_DEVICE,
    MAX_PRACTICES,
    MAX_SETTINGS_BYTES,
    MAX_TABLES,
    MAX_UNLISTED_TABLES,
)
from rummy_protocol.people import DeviceKind, DeviceView, PersonView, Subscription
from rummy_server.people.daily import Daily, Try, with_try_begun
from rummy_server.people.figures import Ledger, Sums, ladder_of, with_added
from rummy_server.table.faces import first_face
from rummy_server.table.model import Table

ID_BYTES = 8


class Device(Struct, frozen=True, kw_only=True):
    """As one person's. A tablet that two people share has another `id` for each."""

    id: str
    key_hash: str
    kind: DeviceKind
    added_at: int  # Unix time
    seen_at: int
    subscription: Subscription | None = None
    older_key_hashes: tuple[str, ...] = ()  # that ended for someone else who used it

    @property
    def key_hashes(self) -> tuple[str, ...]:
        return self.key_hash, *self.older_key_hashes


class Person(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    face: str | None = None
    settings: dict[str, str] = {}
    devices: tuple[Device, ...] = ()
    tables: tuple[str, ...] = ()  # the last entered first
    unlisted: tuple[str, ...] = ()  # where they may still have a place; the first to be lost last
    practices: tuple[str, ...] = ()  # which are on neither list; the last entered first
    daily: Daily = Daily()
    link_hash: str | None = None
    link_expires_at: int = 0
    recovery_hash: str | None = None
    recovery_known_to: tuple[str, ...] = ()  # the devices that made or used it; none if not known
    is_recovery_link_ended: bool = False
    way_back_hash: str | None = None
    way_back_expires_at: int = 0
    let_back_in_at: int | None = None
    restored_to: int | None = None
    is_owner: bool = False  # of the server
    is_known: bool | None = False  # to a server that is closed to strangers; format 2 did not say
    figures: Ledger = Ledger()
    # What has been decided, and is still to be carried to their tables.
    leaving: tuple[Device, ...] = ()
    is_forgotten: bool = False
    are_tables_untold: bool = False  # that they were let back in

    def device_with(self, key_hash: str) -> Device | None:
        return next((device for device in self.devices if key_hash in device.key_hashes), None)

    @property
    def is_ahead_of_tables(self) -> bool:
        return bool(self.leaving) or self.are_tables_untold

    @property
    def own_face(self) -> str:
        return self.face or first_face(self.id)

    @property
    def all_tables(self) -> tuple[str, ...]:
        """No other has a token of their devices."""
        return self.tables + self.unlisted + self.practices

    @property
    def device_ids(self) -> set[str]:
        """Of all that may still hold a token."""
        return {device.id for device in (*self.devices, *self.leaving)}

    def with_device_changed(self, changed: Device) -> "Person":
        devices = tuple(changed if device.id == changed.id else device for device in self.devices)
        return replace(self, devices=devices)


class DeviceUsers(Struct, frozen=True):
    """Where to look for a device's people, the latest first. Each has the last word on that."""

    people: tuple[str, ...]
    seen_at: int
    has_ended: bool = False  # for someone, so a copy of the key may be in the wrong hands


def is_stale(seen_at: int, date: int) -> bool:
    """A visit renews what is kept, but is worth a write only once a day."""
    return date - seen_at >= DAY_SECONDS


def seen_on(person: Person, device: Device, date: int) -> Person:
    if not is_stale(device.seen_at, date):
        return person
    return person.with_device_changed(replace(device, seen_at=date))


def with_table_first(person: Person, code: str) -> Person:
    """Their list may then be too long, until their next visit shortens it."""
    person = without_table(person, code)
    return replace(person, tables=(code, *person.tables))


def with_practice_first(person: Person, code: str) -> Person:
    person = without_table(person, code)
    return replace(person, practices=(code, *person.practices))


def with_table_entered(person: Person, table: Table, date: int) -> Person:
    """A try at a day's deal is noted before its cards are seen, so it can't be walked away from."""
    if not (practice := table.practice):
        return with_table_first(person, table.code)
    if practice.day is not None and not practice.is_repeat:
        begun = Try(practice.day, date, table.code)
        person = replace(person, daily=with_try_begun(person.daily, begun))
    return with_practice_first(person, table.code)


def practices_to_lose(person: Person) -> list[str]:
    unfinished = {each.code for each in person.daily.tries if each.points is None}
    return [code for code in person.practices[MAX_PRACTICES:] if code not in unfinished]


def with_table_unlisted(person: Person, code: str, *, matters: bool) -> Person:
    person = without_table(person, code)
    unlisted = (code, *person.unlisted) if matters else (*person.unlisted, code)
    return replace(person, unlisted=unlisted)


def has_too_many_tables(person: Person) -> bool:
    return len(person.tables) > MAX_TABLES


def tables_to_lose(person: Person) -> tuple[str, ...]:
    return person.unlisted[MAX_UNLISTED_TABLES:]


def without_table(person: Person, code: str) -> Person:
    tables, unlisted, practices = (
        tuple(other for other in codes if other != code)
        for codes in (person.tables, person.unlisted, person.practices)
    )
    return replace(person, tables=tables, unlisted=unlisted, practices=practices)


def with_key_renewed(person: Person, device: Device, shown: str, new: str) -> Person:
    """The key that was shown still works for them, in case the new one never arrives."""
    others = (key_hash for key_hash in device.key_hashes if key_hash != shown)
    older = (shown, *others)[: MAX_KEYS_PER_DEVICE - 1]
    return person.with_device_changed(replace(device, key_hash=new, older_key_hashes=older))


def with_settings(person: Person, changes: dict[str, str | None]) -> Person:
    merged = person.settings | changes
    settings = {name: value for name, value in merged.items() if value is not None}
    size = sum(len(f"{name} {value}".encode()) for name, value in settings.items())
    if size > MAX_SETTINGS_BYTES:
        why = phrase("refusal-settings-too-big", kibibytes=MAX_SETTINGS_BYTES >> 10)
        raise Refusal(ErrorCode.TOO_MANY_CHANGES, why)
    return replace(person, settings=settings)


def with_figures_added(
    person: Person | None, source: str, number: int, spells: Iterable[Sums]
) -> Person | None:
    """Nothing is kept for someone who has gone meanwhile."""
    if person is None or person.is_forgotten:
        return person
    return replace(person, figures=with_added(person.figures, source, number, spells))


def signed_out(person: Person, device_id: str, *, is_trusted: bool) -> Person:
    """Any link that it may have ends too, but a trusted one leaves the recovery link."""
    going = [replace(d, subscription=None) for d in person.devices if d.id == device_id]
    if not going:
        return person
    known_to = person.recovery_known_to
    if person.recovery_hash and (device_id in known_to or not known_to):
        # A thief could make it on a second device, and have that sign itself out.
        person = replace(person, recovery_known_to=())
        if not is_trusted:
            person = replace(person, recovery_hash=None, is_recovery_link_ended=True)
    staying = tuple(device for device in person.devices if device.id != device_id)
    return replace(person, devices=staying, leaving=(*person.leaving, *going), link_hash=None)


def with_all_signed_out(person: Person) -> Person:
    going = (replace(device, subscription=None) for device in person.devices)
    return replace(person, devices=(), leaving=(*person.leaving, *going))


def forgotten(person: Person) -> Person:
    leaving, tables = with_all_signed_out(person).leaving, person.all_tables
    return Person(id=person.id, name="", tables=tables, leaving=leaving, is_forgotten=True)


def view_of(person: Person, key_hash: str) -> PersonView:
    devices = tuple(
        DeviceView(
            id=device.id,
            kind=device.kind,
            added_at=device.added_at,
            seen_at=device.seen_at,
            is_this=key_hash in device.key_hashes,
            is_subscribed=device.subscription is not None,
        )
        for device in person.devices
    )
    return PersonView(
        id=person.id,
        name=person.name,
        face=person.own_face,
        settings=person.settings,
        devices=devices,
        has_recovery_link=person.recovery_hash is not None,
        has_figures=bool(person.figures.spells),
        is_recovery_link_ended=person.is_recovery_link_ended,
        restored_to=person.restored_to,
        is_owner=person.is_owner,
        ladder=ladder_of(person.figures),
    )


def no_such_person() -> Refusal:
    return Refusal(ErrorCode.NO_SUCH_PERSON, phrase("refusal-no-such-person"))


def new_id(random: Random) -> str:
    return random.randbytes(ID_BYTES).hex()


def new_device(key_hash: str, kind: DeviceKind, date: int, random: Random) -> Device:
    return Device(id=new_id(random), key_hash=key_hash, kind=kind, added_at=date, seen_at=date)
