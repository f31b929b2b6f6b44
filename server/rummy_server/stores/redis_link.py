"""A server's two connections to Redis: one for pipelined commands, one for news from other servers.

redis-py's client costs more per command than the rest of a move, and retries where it should not.
So this uses its connections directly, which keeps its handling of URLs, TLS and passwords.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from hashlib import sha1
from typing import Any

import hiredis
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, RedisError, ResponseError

from rummy_server.stores.interface import StoreError

Argument = str | bytes | int

_CONNECT_SECONDS = 2


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode()).hexdigest()


class Link:
    """Lives as long as both of its connections do. It never reconnects, and never retries."""

    def __init__(self, commands: AbstractConnection) -> None:
        self._commands = commands
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._unsent: list[bytes] = []
        self._has_unsent = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self.failure: asyncio.Future[str] = self._loop.create_future()
        self.replies = self.news = 0  # counts, which show that each connection is alive

    async def call(self, *command: Argument) -> Any:
        try:
            return await self._call(command)
        except RedisError as error:
            raise StoreError(str(error)) from None

    async def run(self, script: Script, keys: list[str], *arguments: Argument) -> Any:
        try:
            return await self._call(("EVALSHA", script.sha, len(keys), *keys, *arguments))
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)
        except RedisError as error:
            raise StoreError(str(error)) from None

    def fail(self, why: str) -> None:
        if not self.failure.done():
            self.failure.set_result(why)
        while self._waiting:
            if not (answer := self._waiting.popleft()).done():
                answer.set_exception(StoreError(why))

    async def _call(self, command: Any) -> Any:
        if self.failure.done():
            raise StoreError("the connection to Redis is lost")
        self._waiting.append(answer := self._loop.create_future())
        self._unsent.append(hiredis.pack_command(command))
        self._has_unsent.set()
        return await answer

    async def write_commands(self) -> None:
        """All that one pass of the event loop has asked for goes in one system call."""
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            batch, self._unsent = b"".join(self._unsent), []
            if not self._commands.is_connected:
                raise StoreError("the connection to Redis is lost")
            await self._commands.send_packed_command(batch, check_health=False)

    async def read_replies(self) -> None:
        while True:
            try:
                reply = await self._commands.read_response()
            except ResponseError as error:
                reply = error
            self.replies += 1
            if (answer := self._waiting.popleft()).done():
                continue
            if isinstance(reply, ResponseError):
                answer.set_exception(reply)
            else:
                answer.set_result(reply)

    async def read_news(self, subscriber: AbstractConnection, hear: Callable[[str], None]) -> None:
        while True:
            _, _, message = await subscriber.read_response()
            self.news += 1
            hear(message.decode(errors="replace"))


def connector(url: str) -> Callable[[], AbstractConnection]:
    """Raises StoreError for a URL that is not understood."""
    try:
        pool = ConnectionPool.from_url(url, protocol=2)
        options: dict[str, Any] = pool.connection_kwargs | {
            "socket_timeout": None,
            "decode_responses": False,
        }
        pool.connection_class(**options)  # checks the URL's options
    except (ValueError, TypeError) as error:
        raise StoreError(f"Can't read the Redis URL: {error}") from None
    return lambda: pool.connection_class(**options)


@asynccontextmanager
async def linked(
    connect: Callable[[], AbstractConnection], channel: str, hear: Callable[[str], None]
) -> AsyncIterator[Link]:
    """A link that is already subscribed to the channel. Raises StoreError."""
    commands, subscriber = connect(), connect()
    link = Link(commands)
    workers: list[asyncio.Task[None]] = []

    def on_end(worker: asyncio.Task[None]) -> None:
        link.fail("closed" if worker.cancelled() else str(worker.exception()))

    try:
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                await commands.connect()  # type: ignore[no-untyped-call]
                await subscriber.send_command("SUBSCRIBE", channel)
                await subscriber.read_response()
        except (RedisError, TimeoutError) as error:
            raise StoreError(str(error) or "it did not answer") from None
        for work in (link.write_commands(), link.read_replies(), link.read_news(subscriber, hear)):
            workers.append(asyncio.create_task(work))
            workers[-1].add_done_callback(on_end)
        yield link
    finally:
        link.fail("the connection to Redis is closed")
        for worker in workers:
            worker.cancel()
        for connection in (commands, subscriber):
            await connection.disconnect(nowait=True)
