"""The store for deployments: a Redis list per room, each item an entry's id and then its body."""

from collections.abc import Awaitable
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from rummy_protocol.limits import CHAT_HISTORY
from rummy_server.stores.interface import ID_LENGTH, LIFETIME_SECONDS, Entry, Head, StoreError

_TIMEOUT_SECONDS = 2

_APPEND = f"""
local log, checkpoint, chat = KEYS[1], KEYS[2], KEYS[3]
local length, last_id, item = tonumber(ARGV[1]), ARGV[2], ARGV[3]
local found = redis.call('LLEN', log)
if found > length then
    return redis.call('LINDEX', log, length) == item and 1 or 0
end
if found < length or length > 0 and redis.call('LINDEX', log, -1):sub(1, {ID_LENGTH}) ~= last_id
then
    return 0
end
redis.call('RPUSH', log, item)
if ARGV[4] == '1' then
    redis.call('SET', checkpoint, length, 'EX', {LIFETIME_SECONDS})
    redis.call('EXPIRE', chat, {LIFETIME_SECONDS})
end
redis.call('EXPIRE', log, {LIFETIME_SECONDS})
return 1
"""

_ADD_CHAT = f"""
redis.call('RPUSH', KEYS[3], ARGV[1])
redis.call('LTRIM', KEYS[3], -{CHAT_HISTORY}, -1)
redis.call('EXPIRE', KEYS[3], {LIFETIME_SECONDS})
"""

# The checkpoint's key can expire a little before the log. The log is then read from its start.
_LOAD = """
local start = tonumber(redis.call('GET', KEYS[2]) or 0)
return {start, redis.call('LRANGE', KEYS[1], start, -1)}
"""


class RedisStore:
    def __init__(self, redis: Redis, description: str) -> None:
        self._redis = redis
        self._append = redis.register_script(_APPEND)
        self._add_chat = redis.register_script(_ADD_CHAT)
        self._load = redis.register_script(_LOAD)
        self.description = description

    @classmethod
    async def open(cls, url: str) -> "RedisStore":
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                timeout=_TIMEOUT_SECONDS,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                # One retry replaces a connection that Redis has closed. Appends are safe to repeat.
                retry=Retry(NoBackoff(), 1),
            )
            pool.connection_class(**pool.connection_kwargs)  # checks the URL's options
        except (ValueError, TypeError) as error:
            raise StoreError(f"Can't read the Redis URL: {error}") from None
        store = cls(Redis.from_pool(pool), f"Redis at {_without_secrets(url)}")
        try:
            await store.ping()
            store.description += f" ({await _answer(store._durability())})"
        except StoreError as error:
            await store.close()
            raise StoreError(f"Can't open {store.description}: {error}") from None
        return store

    async def append(self, code: str, head: Head, entry: Entry, *, checkpoint: bool) -> bool:
        args = (head.length, head.last_id, entry.id.encode() + entry.body, int(checkpoint))
        return bool(await _answer(self._append(_keys(code), args)))

    async def load(self, code: str) -> tuple[int, list[Entry]]:
        start, items = await _answer(self._load(_keys(code)))
        return start, _entries(items)

    async def read(self, code: str, start: int) -> list[Entry]:
        return _entries(await _answer(self._redis.lrange(_keys(code)[0], start, -1)))

    async def add_chat(self, code: str, line: bytes) -> None:
        await _answer(self._add_chat(_keys(code), [line]))

    async def read_chat(self, code: str) -> list[bytes]:
        return list(await _answer(self._redis.lrange(_keys(code)[2], 0, -1)))

    async def ping(self) -> None:
        await _answer(self._redis.ping())

    async def close(self) -> None:
        await self._redis.aclose()

    async def _durability(self) -> str:
        try:
            config = await self._redis.config_get("append*")
        except ResponseError:
            return "it does not say how it saves"
        if config.get("appendonly") != "yes":
            return "appendonly is off: if Redis crashes, it loses all since its last snapshot"
        if (fsync := config.get("appendfsync")) != "always":
            return f"appendfsync {fsync}: a power cut can lose the last moves"
        return "appendfsync always: every move is on disk"


async def _answer(call: Awaitable[Any]) -> Any:
    try:
        return await call
    except RedisError as error:
        raise StoreError(str(error) or type(error).__name__) from error


def _keys(code: str) -> list[str]:
    # The braces are a hash tag, which keeps a room's keys on one shard.
    return [f"rummy:{{{code}}}:{name}" for name in ("log", "checkpoint", "chat")]


def _entries(items: list[bytes]) -> list[Entry]:
    return [Entry(item[ID_LENGTH:], item[:ID_LENGTH].decode("latin-1")) for item in items]


def _without_secrets(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
