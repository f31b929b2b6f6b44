"""The store for deployments, which any number of servers may share."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from rummy_server.stores import redis_scripts as scripts
from rummy_server.stores.interface import ID_LENGTH, Entry, Head, Listener, StoreError
from rummy_server.stores.redis_link import Argument, Link, Script, linked, read_url

logger = logging.getLogger(__name__)

_LAYOUT_VERSION = 1
_BEAT_SECONDS = 0.5
# Silence is counted in beats, not seconds, so that a stall of our own is not blamed on Redis.
_SILENT_BEATS = 3
_RECONNECT_SECONDS = 0.1
_READ_PAGE = 2000


class RedisStore:
    """While Redis is away, every call fails at once."""

    is_shared = True
    is_nearly_full = False

    def __init__(self, url: str) -> None:
        self._where = read_url(url)
        self._id = self._former_id = ""
        self._link: Link | None = None
        self._alive: set[bytes] = set()
        self._opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._keeper = asyncio.create_task(self._keep_linked())
        self.listener = Listener()
        self.description = f"Redis at {_without_secrets(url)}"

    @classmethod
    async def open(cls, url: str) -> "RedisStore":
        store = cls(url)
        try:
            await store._opened
        except StoreError as error:
            await store.close()
            raise StoreError(f"Can't open {store.description}: {error}") from None
        store.description += f" ({await store._durability()})"
        return store

    async def append(self, code: str, head: Head, entry: Entry, *, checkpoint: bool) -> bool:
        item = entry.id.encode() + entry.body
        return bool(
            await self._run(scripts.APPEND, code, head.length, head.last_id, item, int(checkpoint))
        )

    async def load(self, code: str) -> tuple[int, list[Entry]]:
        start, items = await self._run(scripts.LOAD, code)
        return start, _entries(items)

    async def read(self, code: str, start: int) -> list[Entry]:
        """In pages, so that a long log does not hold up other rooms' moves."""
        entries: list[Entry] = []
        log = scripts.room_keys(code)[0]
        while True:
            first = start + len(entries)
            page = await self._up().call("LRANGE", log, first, first + _READ_PAGE - 1)
            entries += _entries(page)
            if len(page) < _READ_PAGE:
                return entries

    async def add_chat(self, code: str, line: bytes) -> None:
        await self._run(scripts.ADD_CHAT, code, line)

    async def read_chat(self, code: str) -> list[bytes]:
        return list(await self._up().call("LRANGE", scripts.room_keys(code)[2], 0, -1))

    async def attend(self, code: str, presence: bytes) -> list[bytes]:
        keys = [*scripts.room_keys(code), scripts.SERVERS_KEY]
        return list(await self._up().run(scripts.ATTEND, keys, self._id, code, presence))

    async def ping(self) -> None:
        await self._up().call("PING")

    async def close(self) -> None:
        with suppress(StoreError):
            await self._up().call("ZREM", scripts.SERVERS_KEY, self._id)
        self._keeper.cancel()
        await asyncio.wait([self._keeper])

    def _up(self) -> Link:
        if self._link is None:
            raise StoreError("Redis is away")
        return self._link

    def _run(self, script: Script, code: str, *arguments: Argument) -> Awaitable[Any]:
        return self._up().run(script, scripts.room_keys(code), self._id, code, *arguments)

    async def _keep_linked(self) -> None:
        while True:
            # Redis may come back with presence that we had withdrawn. A new id disowns it all.
            self._id = secrets.token_hex(8)
            try:
                channel = scripts.CHANNEL_PREFIX + self._id
                async with (
                    linked(self._where, self._hear, "SUBSCRIBE", channel) as news,
                    linked(self._where, self._hear, "PING") as link,
                ):
                    await self._watch_over(link, news)
            except StoreError as error:
                if not self._opened.done():
                    self._opened.set_exception(error)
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
                is_silent = link.reads == heard[0] or news.reads == heard[1]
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
            await _check_layout(link)
            await link.call("ZREM", scripts.SERVERS_KEY, self._former_id)
            self._former_id = self._id
            while True:
                was_dead, alive = await link.run(scripts.BEAT, [scripts.SERVERS_KEY], self._id)
                was_away, self._link = self._link is None, link
                if not self._opened.done():
                    self._opened.set_result(None)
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

    async def _durability(self) -> str:
        with suppress(StoreError):
            words = [word.decode() for word in await self._up().call("CONFIG", "GET", "append*")]
            config = dict(zip(words[::2], words[1::2], strict=True))
            if config.get("appendonly") != "yes":
                return "appendonly is off: if Redis crashes, it loses all since its last snapshot"
            if (fsync := config.get("appendfsync")) != "always":
                return f"appendfsync {fsync}: a power cut can lose the last moves"
            return "appendfsync always: every move is on disk"
        return "it does not say how it saves"


async def _check_layout(link: Link) -> None:
    await link.call("SET", scripts.FORMAT_KEY, _LAYOUT_VERSION, "NX")
    if await link.call("GET", scripts.FORMAT_KEY) != str(_LAYOUT_VERSION).encode():
        raise StoreError("a newer version of rummy wrote it. Upgrade to open it.")


def _entries(items: list[bytes]) -> list[Entry]:
    return [Entry(item[ID_LENGTH:], item[:ID_LENGTH].decode("latin-1")) for item in items]


def _without_secrets(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
