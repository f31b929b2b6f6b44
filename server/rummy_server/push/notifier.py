"""Sending push notices, in the background: no room ever waits for a push service."""

import asyncio
import logging
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_protocol.language_files import ENGLISH, best_language
from rummy_protocol.people import Subscription
from rummy_protocol.wording import in_language
from rummy_server.background import Tasks
from rummy_server.clock import Clock
from rummy_server.people.person import Person, is_stale, with_table_first
from rummy_server.people.repository import Repository
from rummy_server.push import subscriptions
from rummy_server.push.sender import PushSender
from rummy_server.push.signing import new_signing_key
from rummy_server.stores.documents import Documents
from rummy_server.stores.formats import format_3 as stored
from rummy_server.stores.interface import Store, StoreError
from rummy_server.table.model import Table
from rummy_server.table.pushes import Push, wording_of

logger = logging.getLogger(__name__)

_DRAIN_SECONDS = 2


class _ServerKeys(Struct, frozen=True):
    push_signing: bytes
    used_at: int


class Notifier:
    def __init__(self, store: Store, repository: Repository, clock: Clock, address: str) -> None:
        self._keys = Documents(store, _ServerKeys, stored.SERVER_KEYS)
        self._repository = repository
        self._clock = clock
        self._sender = PushSender(address)
        self._tasks = Tasks()

    async def signing_key(self) -> bytes:
        """Made at its first use, and kept in the store so that every server has the same."""
        date = int(self._clock.date())

        def used(keys: _ServerKeys | None) -> _ServerKeys:
            if keys is None:
                return _ServerKeys(new_signing_key(), date)
            return replace(keys, used_at=date) if is_stale(keys.used_at, date) else keys

        keys = await self._keys.change("all", used)
        assert keys
        return keys.push_signing

    def send(self, push: Push, table: Table) -> None:
        self._tasks.start(self._send(push, table))

    async def close(self) -> None:
        await self._tasks.finish(_DRAIN_SECONDS)
        await self._sender.close()

    async def _send(self, push: Push, table: Table) -> None:
        try:
            person = await self._repository.people.change(
                push.person, lambda now: _with_table_listed(now, table.code)
            )
            wanted = [d.subscription for d in (person.devices if person else ()) if d.subscription]
            if not person or not wanted:
                return
            key = await self.signing_key()
            deliveries = (
                self._deliver(push.person, to, _payload(push, table, person, to), table.code, key)
                for to in wanted
            )
            await asyncio.gather(*deliveries)
        except (StoreError, Refusal):
            logger.warning("room %s: a push notice was not sent, for want of the store", table.code)

    async def _deliver(
        self, person_id: str, to: Subscription, payload: bytes, code: str, key: bytes
    ) -> None:
        def without_it(person: Person | None) -> Person | None:
            for device in person.devices if person else ():
                if person and device.subscription == to:
                    person = person.with_device_changed(replace(device, subscription=None))
            return person

        outcome = "gone"
        with suppress(Refusal):  # its host was allowed once, and no longer is
            subscriptions.check_subscription(to)
            outcome = await self._sender.send(to, payload, topic=code, signing_key=key)
        if outcome == "gone":
            await self._repository.people.change(person_id, without_it)


def _with_table_listed(person: Person | None, code: str) -> Person | None:
    """A table that needs them comes back to their list."""
    return with_table_first(person, code) if person and code in person.unlisted else person


def _payload(push: Push, table: Table, person: Person, to: Subscription) -> bytes:
    # The page keeps its settings as JSON, and a tag needs no escapes.
    chosen = person.settings.get("language", "").strip('"')
    language = best_language([chosen, to.language]) or ENGLISH
    title, body = (in_language(language, said) for said in wording_of(push, table))
    return msgspec.json.encode(
        {"code": table.code, "person": push.person, "title": title, "body": body}
    )
