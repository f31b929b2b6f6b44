"""A pipelined connection to Redis, which never reconnects and never retries.

redis-py's client costs as much per command as all the rest of a move, and retries where it should
not. So it only reads the URL here, and hiredis speaks the protocol.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from hashlib import sha1
from typing import Any, cast

import hiredis
from redis.asyncio import ConnectionPool, SSLConnection, UnixDomainSocketConnection

from rummy_server.stores.interface import StoreError

Argument = str | bytes | int

_CONNECT_SECONDS = 2


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode()).hexdigest()


class Link(asyncio.Protocol):
    """Replies are matched to commands by their order. Once subscribed, any others are messages."""

    def __init__(self, hear: Callable[[str], None]) -> None:
        self._hear = hear
        self._reader = hiredis.Reader()
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._unsent: list[bytes] = []
        self._loop = asyncio.get_running_loop()
        self.failure: asyncio.Future[str] = self._loop.create_future()
        self.reads = 0  # which shows that the connection is alive

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        if self.failure.done():
            raise StoreError(self.failure.result())
        if not self._unsent:
            # All that one pass of the event loop asks for goes in one system call.
            self._loop.call_soon(self._flush)
        self._unsent.append(hiredis.pack_command(cast(Any, command)))
        self._waiting.append(answer := self._loop.create_future())
        return answer

    async def run(self, script: Script, keys: list[str], *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except StoreError as error:
            if not str(error).startswith("NOSCRIPT"):
                raise
        return await self.call("EVAL", script.source, len(keys), *keys, *arguments)

    def fail(self, why: str) -> None:
        if not self.failure.done():
            self.failure.set_result(why)
            self._transport.abort()
        while self._waiting:
            if not (answer := self._waiting.popleft()).done():
                answer.set_exception(StoreError(why))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self.fail(str(error or "the connection was closed"))

    def data_received(self, data: bytes) -> None:
        self.reads += 1
        self._reader.feed(data)
        try:
            while (reply := self._reader.gets()) is not False:
                if not self._waiting:
                    self._hear(reply[-1].decode(errors="replace"))
                elif (answer := self._waiting.popleft()).done():
                    pass
                elif isinstance(reply, hiredis.ReplyError):
                    answer.set_exception(StoreError(str(reply)))
                else:
                    answer.set_result(reply)
        except hiredis.ProtocolError:
            self.fail("what answers there is not Redis")

    def _flush(self) -> None:
        batch, self._unsent = b"".join(self._unsent), []
        if not self.failure.done():
            self._transport.write(batch)


def read_url(url: str) -> Any:
    """The URL's settings, as a connection of redis-py's that is never opened."""
    try:
        pool = ConnectionPool.from_url(url)
        return pool.connection_class(**pool.connection_kwargs)
    except (ValueError, TypeError) as error:
        raise StoreError(f"Can't read the Redis URL: {error}") from None


@asynccontextmanager
async def linked(where: Any, hear: Callable[[str], None], *first: Argument) -> AsyncIterator[Link]:
    """A link on which the `first` command has been answered. Raises StoreError."""
    loop, link, transport = asyncio.get_running_loop(), Link(hear), None
    try:
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                if isinstance(where, UnixDomainSocketConnection):
                    transport, _ = await loop.create_unix_connection(lambda: link, where.path)
                else:
                    tls = where.ssl_context.get() if isinstance(where, SSLConnection) else None
                    transport, _ = await loop.create_connection(
                        lambda: link, where.host, where.port, ssl=tls
                    )
                if where.password:
                    await link.call("AUTH", where.username or "default", where.password)
                if where.db:
                    await link.call("SELECT", where.db)
                await link.call(*first)
        except OSError as error:
            raise StoreError(str(error) or "it did not answer") from None
        yield link
    finally:
        if transport:
            link.fail("the connection was closed")
