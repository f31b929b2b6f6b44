"""Getting a decision into the log, whoever else is writing to it."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from rummy_engine.refusal import Refusal
from rummy_server.limits.storage import UNMETERED, StoreAccount
from rummy_server.rooms.cache import RoomCache
from rummy_server.rooms.services import Services
from rummy_server.stores.interface import StoreError
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.state import Draft
from rummy_server.table.upkeep import is_plain_move, keep_up

T = TypeVar("T")
Decide = Callable[[Draft, Circumstances], T]

_MOST_ATTEMPTS = 20


class Committer:
    """One call at a time. `on_refresh` is called after each read, before `circumstances` is."""

    def __init__(
        self,
        cache: RoomCache,
        services: Services,
        on_refresh: Callable[[], None],
        circumstances: Callable[[], Circumstances],
    ) -> None:
        self._cache = cache
        self._services = services
        self._on_refresh = on_refresh
        self._circumstances = circumstances
        self._sponsor = UNMETERED  # whoever wrote last answers for what the bots go on to write

    async def commit(self, decide: Decide[T], account: StoreAccount | None) -> T:
        """Decide on the room as it stands, and again if another server gets in first."""
        stale = self._cache.stale
        for _ in range(_MOST_ATTEMPTS):
            is_sure = "log" in stale or not self._services.store.is_shared
            if stale:
                await self._cache.refresh()
                self._on_refresh()
            before, circumstances = self._cache.log.room, self._circumstances()
            draft = Draft(before)
            try:
                result = decide(draft, circumstances)
            except Refusal:
                if is_sure:
                    raise
                # Another server may know better. An acceptance is checked by its append.
            else:
                if not draft.facts:
                    return result
                if not is_plain_move(before, draft.room):
                    keep_up(draft, circumstances)
                if await self._append(draft, account):
                    return result
            stale.add("log")
        raise StoreError("other writers kept getting in first")

    async def _append(self, draft: Draft, account: StoreAccount | None) -> bool:
        services, now = self._services, self._services.clock.now()
        if account:
            account.check(now, is_store_tight=services.store.is_nearly_full)
            self._sponsor = account
        started = perf_counter()
        try:
            size = await self._cache.log.append(draft, int(services.clock.date()))
        except (StoreError, asyncio.CancelledError):
            self._cache.stale.add("log")  # it may have been written all the same
            raise
        finally:
            if services.settings.metrics_port is not None:  # or nobody could read it
                services.metrics.appends.observe(perf_counter() - started)
        (account or StoreAccount(self._sponsor.allowance)).charge(size, services.clock.now())
        for push in draft.pushes if size else ():
            services.notifier.send(push, draft.table)
        return size > 0
