"""Keeping a server linked to Redis, and known to the other servers as alive."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from rummy_server.stores import redis_scripts as scripts
from rummy_server.stores.interface import Listener, StoreError
from rummy_server.stores.redis_keys import CHANNEL_PREFIX, SERVERS_KEY
from rummy_server.stores.redis_link import Link, linked, read_url

logger = logging.getLogger(__name__)

_BEAT_SECONDS = 0.5
# Silence is counted in beats, not seconds, so that a stall of our own is not blamed on Redis.
_SILENT_BEATS = 3
_RECONNECT_SECONDS = 0.1


class LinkKeeper:
    """`prepare` is given each new link before anything else may use it."""

    def __init__(self, url: str, prepare: Callable[[Link], Awaitable[None]]) -> None:
        self._where = read_url(url)
        self._prepare = prepare
        self._former_id = ""
        self._link: Link | None = None
        self._alive: set[bytes] = set()
        self._task = asyncio.create_task(self._keep_linked())
        self.server_id = ""
        self.listener = Listener()
        # Fails with StoreError if the first link does, and there is then no second try.
        self.opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def link(self) -> Link:
        if self._link is None:
            raise StoreError("Redis is away")
        return self._link

    async def close(self) -> None:
        with suppress(StoreError):
            await self.link().call("ZREM", SERVERS_KEY, self.server_id)
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _keep_linked(self) -> None:
        while True:
            # Redis may come back with presence that we had withdrawn. A new id disowns it all.
            self.server_id = secrets.token_hex(8)
            try:
                channel = CHANNEL_PREFIX + self.server_id
                async with (
                    linked(self._where, self._hear, "SUBSCRIBE", channel) as news,
                    linked(self._where, self._hear, "PING") as link,
                ):
                    await self._watch_over(link, news)
            except StoreError as error:
                if not self.opened.done():
                    self.opened.set_exception(error)
                    return
                if self._link:
                    logger.warning("Redis is away: %s", error)
            finally:
                self._link = None
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _watch_over(self, link: Link, news: Link) -> None:
        """Beat until either link fails or falls silent."""
        beating = asyncio.create_task(self._beat(link))
        silent_beats, heard = 0, (0, 0)
        try:
            while silent_beats < _SILENT_BEATS:
                ends: list[asyncio.Future[Any]] = [beating, link.failure, news.failure]
                await asyncio.wait(ends, timeout=_BEAT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                for end in filter(asyncio.Future.done, ends):
                    raise StoreError(end.result())
                # No news is due before the first beat, which a long upgrade may hold up.
                lacks_news = self._link is not None and news.reads == heard[1]
                is_silent = link.reads == heard[0] or lacks_news
                silent_beats, heard = (
                    silent_beats + 1 if is_silent else 0,
                    (link.reads, news.reads),
                )
            raise StoreError("it did not answer")
        finally:
            beating.cancel()

    async def _beat(self, link: Link) -> str:
        """Keep this server alive, and notice others die. Returns why it can't go on."""
        try:
            await self._prepare(link)
            await link.call("ZREM", SERVERS_KEY, self._former_id)
            self._former_id = self.server_id
            while True:
                was_dead, alive = await link.run(scripts.BEAT, [SERVERS_KEY], self.server_id)
                was_away, self._link = self._link is None, link
                if not self.opened.done():
                    self.opened.set_result(None)
                elif was_away or was_dead:
                    logger.info("Redis is back")
                    self.listener.on_gap()
                elif self._alive.difference(alive):
                    self.listener.on_server_lost()
                self._alive = set(alive)
                await asyncio.sleep(_BEAT_SECONDS)
        except StoreError as error:
            return str(error)

    def _hear(self, message: str) -> None:
        topic, _, code = message.partition(" ")
        if code:
            self.listener.on_news(code, topic)
