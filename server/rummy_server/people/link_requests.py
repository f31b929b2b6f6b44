"""Answering requests that make and use links. Each is safe to repeat."""

import logging
from functools import partial

from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import LINK_SECONDS, MAX_PEOPLE_PER_DEVICE, PERSON_WRITE_COST
from rummy_protocol.people import DeviceLink, LinkOffer, MakeLink, PeekLink, UseLink
from rummy_protocol.text import checked_name
from rummy_protocol.wording import english
from rummy_server.people import links
from rummy_server.people.access import ANYONE
from rummy_server.people.daily import united
from rummy_server.people.person import Person, with_figures_added
from rummy_server.people.requests import PeopleRequests, answer_with_me
from rummy_server.people.sign_in import People, SignIn
from rummy_server.requests.handlers import Exchange, handles

logger = logging.getLogger(__name__)


class LinkRequests:
    def __init__(self, people: People, about_people: PeopleRequests) -> None:
        self._about_people = about_people
        self._devices = people.devices
        self._repository = people.repository
        self._services = people.registry.services

    @handles(MakeLink, cost=PERSON_WRITE_COST)
    async def make_link(self, request: MakeLink, exchange: Exchange) -> None:
        sign_in = self._about_people.sign_in_to_write(request, exchange)
        secret = links.new_secret(request.person, self._services.random)
        with_link = partial(
            links.with_link, secret=secret, date=self._date, recovery=request.recovery
        )
        await self._repository.change(request.person, sign_in.key.hash, with_link)
        url = links.url_of(secret, self._services.address)
        exchange.send(DeviceLink(url, secret, None if request.recovery else LINK_SECONDS))

    @handles(PeekLink)
    async def peek_link(self, request: PeekLink, exchange: Exchange) -> None:
        sign_in = self._about_people.sign_in(exchange)  # a device with no key could not use it
        with self._about_people.guessing(exchange):
            id, secret = links.read_secret(request.secret)
            if id == ANYONE:
                await self._repository.access.check_link(secret, self._date)
                exchange.send(_offer_to_own(await sign_in.users()))
            elif person := await self._repository.people.read(id):
                exchange.send(_offer(person, self._kind_of(person, secret, sign_in)))
            else:
                raise links.bad_link()

    @handles(UseLink, cost=PERSON_WRITE_COST)
    async def use_link(self, request: UseLink, exchange: Exchange) -> None:
        sign_in = self._about_people.sign_in_to_write(request, exchange)
        with self._about_people.guessing(exchange):
            id, secret = links.read_secret(request.secret)
            if id == ANYONE:
                await self._make_owner(sign_in, secret, request.name)
            else:
                await self._add_device(sign_in, id, secret, request.merged)
        await answer_with_me(exchange, sign_in)

    @property
    def _date(self) -> int:
        return int(self._services.clock.date())

    def _kind_of(self, person: Person, secret: str, sign_in: SignIn) -> links.LinkKind:
        """People tap a link again, and must not be told then that they are locked out."""
        try:
            return links.kind_of(person, secret, self._date)
        except Refusal:
            if person.device_with(sign_in.key.hash):
                why = phrase("refusal-link-not-needed", name=person.name)
                raise Refusal(ErrorCode.BAD_LINK, why) from None
            raise

    async def _make_owner(self, sign_in: SignIn, secret: str, name: str | None) -> None:
        access, key_hash = self._repository.access, sign_in.key.hash
        async with self._devices.turn_of(key_hash):
            if users := await sign_in.users():
                person = users[0]
            else:
                await access.check_link(secret, self._date)
                _check_key(sign_in)
                name = checked_name(name or english(phrase("page-default-name")))
                person = await sign_in.enrol(name)
            await access.spend_link(secret, key_hash, person.id, self._date)
            await self._repository.change(
                person.id, key_hash, lambda now, _: replace(now, is_owner=True, is_known=True)
            )
        logger.info("person %s is now an owner", person.id)

    async def _add_device(
        self, sign_in: SignIn, id: str, secret: str, merged_id: str | None
    ) -> None:
        others = [user for user in await sign_in.users() if user.id != id]
        merged = next((user for user in others if user.id == merged_id), None)
        _check_room_on_device(others, merged)
        device = sign_in.new_device()

        def linked(person: Person | None) -> Person:
            if person is None:
                raise links.bad_link()
            if (after := links.with_device_linked(person, secret, device)) != person:
                _check_key(sign_in)
            # Or anyone's link could ask for the whole server. After a way back, it is safe.
            if merged and merged.is_owner and not _is_only_way_in(after):
                raise Refusal(ErrorCode.NOT_OWNER, phrase("refusal-merge-owner", name=merged.name))
            return after

        person = await self._repository.people.change(id, linked)
        assert person
        await self._repository.put_first(sign_in.key.hash, id, self._date)
        if person.are_tables_untold:
            logger.info("person %s has used a way back in", id)
            await sign_in.tables.finish(person)
        if merged:
            await self._merge(sign_in, merged, person)

    async def _merge(self, sign_in: SignIn, person: Person, heir: Person) -> None:
        if subscription := sign_in.device_of(person).subscription:
            await self._repository.subscribe(heir.id, sign_in.key.hash, subscription)
        await sign_in.hand_over_tables(person, heir)
        latest = await sign_in.user(person.id)
        if latest.all_tables != person.all_tables:  # they have entered one meanwhile
            await sign_in.hand_over_tables(latest, heir)

        def inheriting(now: Person | None) -> Person | None:
            now = with_figures_added(now, person.id, 1, latest.figures.spells)
            return now and replace(
                now,
                daily=united(now.daily, latest.daily),
                is_known=now.is_known or latest.is_known,
                is_owner=now.is_owner or latest.is_owner,
            )

        if latest.is_owner:
            await self._repository.access.list_owner(heir.id)
        await self._repository.people.change(heir.id, inheriting)
        await sign_in.delete(person)


def _offer(person: Person, kind: links.LinkKind) -> LinkOffer:
    offer = LinkOffer(person.id, person.name, kind == "recovery", person.own_face)
    return replace(offer, is_way_back=kind == "way_back")


def _offer_to_own(users: list[Person]) -> LinkOffer:
    offer = _offer(users[0], "device") if users else LinkOffer("", "", recovery=False)
    return replace(offer, makes_owner=True)


def _is_only_way_in(person: Person) -> bool:
    """Whether nothing but the device that has just been added leads to them."""
    return len(person.devices) == 1 and not (person.recovery_hash or person.link_hash)


def _check_key(sign_in: SignIn) -> None:
    if sign_in.has_key_ended:
        raise Refusal(ErrorCode.KEY_ENDED, phrase("refusal-key-ended"))


def _check_room_on_device(others: list[Person], merged: Person | None) -> None:
    if merged and len(merged.devices) > 1:
        why = phrase("refusal-merge-has-devices", name=merged.name)
        raise Refusal(ErrorCode.TOO_MANY_DEVICES, why)
    if len(others) >= MAX_PEOPLE_PER_DEVICE:
        why = phrase("refusal-too-many-users", most=MAX_PEOPLE_PER_DEVICE)
        raise Refusal(ErrorCode.TOO_MANY_DEVICES, why)
