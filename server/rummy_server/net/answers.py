"""The order of one connection's answers, which need not be that in which the work is done."""

import asyncio
from collections.abc import AsyncIterable, Awaitable, Callable
from contextlib import suppress

from msgspec import Raw, Struct
from websockets.exceptions import ConnectionClosed

from rummy_protocol.limits import MAX_PENDING_ANSWERS, MAX_UNSENT_BYTES
from rummy_protocol.replies import Error, Ok
from rummy_protocol.wire import encode
from rummy_server.background import FaultLog, Tasks
from rummy_server.requests.connection import StreamingPeer
from rummy_server.requests.handlers import Replies

Work = Callable[[Replies], Awaitable[None]]


class Answers:
    """Slow work goes on in the background, in the order in which it was asked for.

    Other work is done at once even so, and only its answer waits. An unordered one waits for none.
    """

    def __init__(self, peer: StreamingPeer, faults: FaultLog) -> None:
        self._peer = peer
        self._faults = faults
        self._tasks = Tasks()
        self._held_bytes = 0
        self._last: asyncio.Task[None] | None = None  # after which all in order have been sent

    @property
    def are_all_sent(self) -> bool:
        return self._last is None or self._last.done()

    async def until_all_sent(self) -> None:
        if self._last:
            await asyncio.wait([self._last])

    async def give(
        self, work: Work, *, is_slow: bool = False, unordered: int | None = None
    ) -> None:
        """`unordered` is the request's `ref`, if it is."""
        if unordered is not None:
            replies = _Marked(self._peer, unordered)
            await (self._begin(work, replies, after=None) if is_slow else work(replies))
        elif is_slow:
            self._last = await self._begin(work, self._peer, after=self._last)
        elif self.are_all_sent:
            self._held_bytes = 0
            await work(self._peer)
        else:
            await work(held := _Held())
            self._held_bytes += held.size
            self._last = await self._begin(held.pass_on, self._peer, after=self._last)
            if self._held_bytes > MAX_UNSENT_BYTES:
                await self.until_all_sent()

    async def close(self) -> None:
        await self._tasks.finish()
        self._last = None  # a cancelled task's traceback leads back here, which would be a cycle

    async def _begin(
        self, work: Work, replies: Replies, after: asyncio.Task[None] | None
    ) -> asyncio.Task[None]:
        while len(self._tasks) >= MAX_PENDING_ANSWERS:
            await self._tasks.until_one_ends()
        task = self._tasks.start(self._do(work, replies, after))
        await asyncio.sleep(0)  # so that it sees the room before any later request changes that
        return task

    async def _do(self, work: Work, replies: Replies, after: asyncio.Task[None] | None) -> None:
        if after and not after.done():
            await asyncio.wait([after])
        try:
            with suppress(ConnectionClosed):
                await work(replies)
        except Exception as error:
            self._faults.note("an answer", error)
            self._peer.drop()


class _Held:
    def __init__(self) -> None:
        self._frames: list[Raw] = []
        self.size = 0

    def send(self, reply: Struct | Raw) -> None:
        self._frames.append(frame := Raw(encode(reply)))
        self.size += len(frame)

    async def stream(self, replies: AsyncIterable[Struct | Raw]) -> None:
        raise AssertionError("only a slow request may stream")

    async def pass_on(self, replies: Replies) -> None:
        for frame in self._frames:
            replies.send(frame)


class _Marked:
    """Each frame carries the `ref`, as an `ok` or an `error` does anyway."""

    def __init__(self, peer: StreamingPeer, ref: int) -> None:
        self._peer = peer
        self._opening = b'{"ref":%d,' % ref

    def send(self, reply: Struct | Raw) -> None:
        self._peer.send(reply if isinstance(reply, Ok | Error) else self._marked(reply))

    async def stream(self, replies: AsyncIterable[Struct | Raw]) -> None:
        await self._peer.stream(self._marked(reply) async for reply in replies)

    def _marked(self, reply: Struct | Raw) -> Raw:
        return Raw(self._opening + encode(reply)[1:])
