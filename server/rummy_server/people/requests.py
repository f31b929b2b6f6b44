"""Answering a connection's requests about the people who use its device."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol import people as messages
from rummy_protocol.codes import checked_code
from rummy_protocol.errors import ErrorCode
from rummy_protocol.figures import Figures
from rummy_protocol.limits import LINK_SECONDS, MAX_PEOPLE_PER_DEVICE
from rummy_protocol.text import checked_name
from rummy_server.people import links
from rummy_server.people.figures import figures_of
from rummy_server.people.person import (
    Device,
    Person,
    forgotten,
    no_such_person,
    seen_on,
    signed_out,
    view_of,
    with_figures_added,
    with_settings,
)
from rummy_server.people.sign_in import SignIn
from rummy_server.push import subscriptions
from rummy_server.push.signing import public_key
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.table.entering import bad_token
from rummy_server.table.seats.owners import owner_of
from rummy_server.table.seats.tokens import hash_token


def answer_without_key(request: messages.PersonRequest) -> messages.Me:
    if isinstance(request, messages.AskMe):
        return messages.Me((), has_key=False)
    raise Refusal(ErrorCode.NO_SUCH_PERSON, phrase("refusal-no-device-key"))


def _signed_out_by(device_id: str, person: Person, asker: Device) -> Person:
    return signed_out(person, device_id, is_trusted=asker.id == device_id)


class PersonDesk:
    """Every request is safe to repeat."""

    def __init__(self, sign_in: SignIn, registry: RoomRegistry) -> None:
        self._sign_in = sign_in
        self._key = sign_in.key
        self._table_sync = sign_in.table_sync
        self._registry = registry
        self._services = registry.services
        self._repository = registry.services.repository

    async def answer(
        self, request: messages.PersonRequest, seat_owner: str | None
    ) -> messages.PersonReply:
        """`seat_owner` is the person whose seat the connection holds, on whatever device."""
        match request:
            case messages.AskMe():
                return self._me(await self._renewed_users(), seat_owner)
            case messages.AskTables(id):
                person = await self._sign_in.user(id)
                return messages.Tables(id, await self._table_sync.tables_of(person))
            case messages.AskFigures(id):
                return await self._figures(id)
            case messages.SetMe():
                await self._set(request)
            case messages.Adopt(code, token):
                seat_owner = await self._adopt(checked_code(code), hash_token(token.strip()))
            case messages.Unlist(id, code):
                await self._table_sync.unlist(await self._sign_in.user(id), checked_code(code))
            case messages.MakeLink(id, recovery):
                return await self._make_link(id, recovery=recovery)
            case messages.PeekLink(text):
                return await self._peek_link(text)
            case messages.UseLink():
                await self._use_link(request)
            case messages.SignOut(id, device_id):
                await self._end(id, partial(_signed_out_by, device_id))
            case messages.ForgetMe(id):
                if any(user.id == id for user in await self._sign_in.users()):
                    await self._end(id, lambda person, _: forgotten(person))
            case messages.AskPushKey():
                return await self._push_key()
            case messages.Subscribe(id, subscription):
                await self._subscribe(id, subscription)
            case _:
                assert_never(request)
        return self._me(await self._sign_in.users(), seat_owner)

    def _me(self, users: list[Person], seat_owner: str | None) -> messages.Me:
        views = tuple(view_of(user, self._key.hash) for user in users)
        is_a_user = any(user.id == seat_owner for user in users)
        return messages.Me(views, has_key=True, seat_owner=seat_owner if is_a_user else None)

    @property
    def _date(self) -> int:
        return int(self._services.clock.date())

    async def _change(self, id: str, change: Callable[[Person, Device], Person]) -> Person:
        return await self._repository.change(id, self._key.hash, change)

    async def _renewed_users(self) -> list[Person]:
        users = await self._sign_in.users()
        if users and not self._services.store.is_nearly_full:
            users[0] = await self._sign_in.note_visit(users[0])
        return users

    async def _figures(self, id: str) -> Figures:
        # The game that they have just finished may still be on its way.
        await self._table_sync.collect_figures((await self._sign_in.user(id)).tables[:1])
        return figures_of(id, (await self._sign_in.user(id)).figures)

    async def _set(self, request: messages.SetMe) -> None:
        person = await self._sign_in.user(request.person)
        name = None if request.name is None else checked_name(request.name)
        with_settings(person, request.settings)  # so that a refusal changes nothing
        if name and name != person.name:
            # The tables first: a repeat finds them by the name that the person still has.
            await self._table_sync.follow_new_name(person, name)

        def changed(now: Person, device: Device) -> Person:
            now = replace(with_settings(now, request.settings), name=name or now.name)
            now = replace(now, restored_to=None) if request.seen else now
            return seen_on(now, device, self._date)

        await self._change(person.id, changed)
        await self._repository.put_first(self._key.hash, person.id, self._date)

    async def _adopt(self, code: str, token_hash: str) -> str | None:
        with self._registry.holding(code) as room:
            holder = await room.consult(lambda draft, _: draft.table.holder_of(token_hash))
            if holder is None:
                raise bad_token()
            await self._sign_in.tie(room, token_hash)
            return owner_of(room.snapshot.table, token_hash)

    async def _make_link(self, id: str, *, recovery: bool) -> messages.DeviceLink:
        secret = links.new_secret(id, self._services.random)
        await self._change(
            id,
            lambda person, device: links.with_link(
                person, device, secret, self._date, recovery=recovery
            ),
        )
        url = f"{self._services.address}/me#{secret}"
        return messages.DeviceLink(url, secret, None if recovery else LINK_SECONDS)

    async def _peek_link(self, text: str) -> messages.LinkOffer:
        id, secret = links.read_secret(text)
        if not (person := await self._repository.people.read(id)):
            raise links.bad_link()
        return messages.LinkOffer(id, person.name, links.is_recovery(person, secret, self._date))

    async def _use_link(self, request: messages.UseLink) -> None:
        id, secret = links.read_secret(request.secret)
        others = [user for user in await self._sign_in.users() if user.id != id]
        has_key_ended = await self._sign_in.has_key_ended()
        merged = next((user for user in others if user.id == request.merged), None)
        if merged and len(merged.devices) > 1:
            why = phrase("refusal-merge-has-devices", name=merged.name)
            raise Refusal(ErrorCode.TOO_MANY_DEVICES, why)
        if len(others) >= MAX_PEOPLE_PER_DEVICE:
            why = phrase("refusal-too-many-users", most=MAX_PEOPLE_PER_DEVICE)
            raise Refusal(ErrorCode.TOO_MANY_DEVICES, why)
        device = self._key.new_device(self._date, self._services.random)

        def linked(person: Person | None) -> Person:
            if person is None:
                raise links.bad_link()
            after = links.with_device_linked(person, secret, device)
            if has_key_ended and after != person:
                raise Refusal(ErrorCode.KEY_ENDED, phrase("refusal-key-ended"))
            return after

        person = await self._repository.people.change(id, linked)
        assert person
        self._table_sync.charge_for_a_person()
        await self._repository.put_first(self._key.hash, id, self._date)
        if merged:
            await self._merge(merged, person)

    async def _merge(self, person: Person, heir: Person) -> None:
        own_device = person.device_with(self._key.hash)
        if own_device and own_device.subscription:
            await self._subscribe(heir.id, own_device.subscription)
        await self._sign_in.hand_over_tables(person, heir)
        spells = (await self._sign_in.user(person.id)).figures.spells
        await self._repository.people.change(
            heir.id, lambda now: with_figures_added(now, person.id, 1, spells)
        )
        # With any table that they have entered meanwhile.
        latest = await self._sign_in.user(person.id)
        if latest.all_tables != person.all_tables:
            await self._sign_in.hand_over_tables(latest, heir)
        await self._sign_in.delete(person)

    async def _end(self, id: str, ending: Callable[[Person, Device], Person]) -> None:
        person = await self._change(id, ending)
        if person.leaving:
            await self._table_sync.finish(person)

    async def _push_key(self) -> messages.PushKey:
        if not await self._sign_in.users():  # or a passer-by could have it made and stored
            raise no_such_person()
        return messages.PushKey(public_key(await self._services.notifier.signing_key()))

    async def _subscribe(self, id: str, subscription: messages.Subscription | None) -> None:
        if subscription:
            subscriptions.check_subscription(subscription)
        await self._change(
            id,
            lambda person, device: person.with_device_changed(
                replace(device, subscription=subscription)
            ),
        )
