"""One Redis that takes writes, and waiting until its replicas have what it has answered."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial
from hashlib import sha1
from math import inf
from time import monotonic
from typing import Any, NamedTuple

from rummy_server.background import FaultLog
from rummy_server.stores.interface import StoreError, as_store_error
from rummy_server.stores.redis.connection import Argument, NoAnswer
from rummy_server.stores.troubles import Trouble

Command = tuple[Argument, ...]

_WAIT_MS = 500
_RECOUNT_SECONDS = 1
# A replica reports every second.
_LONGEST_LAG_SECONDS = 2
_FORBIDDEN = ("NOPERM", "ERR unknown command")
_ONLINE_REPLICA = re.compile(r"state=online,.*lag=(\d+)")


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode()).hexdigest()

    @cached_property
    def with_a_write(self) -> "Script":
        """From Redis 7.2, WAIT covers only what came before its own connection's last write.

        So a script that only finds an entry needs one too. This changes nothing, and a full Redis
        allows it.
        """
        return Script(f"""
local result = (function() {self.source} end)()
redis.call('EXPIRE', KEYS[1], 60)
redis.call('PERSIST', KEYS[1])
return result
""")


class _Queued(NamedTuple):
    command: Command
    replicas: int
    answer: asyncio.Future[Any]


class Primary(ABC):
    """WAIT holds up its connection, so commands go in batches, one at a time, that share one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._queue: list[_Queued] = []
        self._sending: asyncio.Task[None] | None = None
        self._counting: asyncio.Task[None] | None = None
        self._counted_at = -inf
        self._last_count = self._replicas = 0
        self._faults = FaultLog()
        self._alone = Trouble(
            f"Redis at {name} has lost its replicas", f"Redis at {name} has a replica again"
        )
        self._cannot_wait = Trouble(f"Redis at {name} forbids WAIT", "")

    @abstractmethod
    async def exchange(self, commands: list[Command]) -> list[Any]:
        """On one connection, in order. Each command's reply, or a StoreError in its place."""

    def call(self, *command: Argument) -> Awaitable[Any]:
        return self._enqueue(0, *command)

    def run(self, script: Script, keys: list[str], *arguments: Argument) -> Awaitable[Any]:
        return _evaluate(self.call, script, keys, arguments)

    async def run_confirmed(self, script: Script, keys: list[str], *arguments: Argument) -> Any:
        """Returns only once the replicas have all that the script wrote or read."""
        if monotonic() - self._counted_at > _RECOUNT_SECONDS:
            await self._count_replicas()
        if not self._replicas or self._cannot_wait.is_present:
            return await _evaluate(self.call, script, keys, arguments)
        send = partial(self._enqueue, self._replicas)
        return await _evaluate(send, script.with_a_write, keys, arguments)

    async def info(self, *section: str) -> dict[str, str]:
        try:
            report = await self.call("INFO", *section)
        except NoAnswer:
            raise
        except StoreError:
            return {}  # an ACL may forbid it
        lines = (line.partition(":") for line in report.decode(errors="replace").splitlines())
        return {name: value for name, _, value in lines}

    def _count_replicas(self) -> Awaitable[None]:
        if not self._counting or self._counting.done():
            self._counting = asyncio.create_task(self._recount())
        return asyncio.shield(self._counting)

    async def _recount(self) -> None:
        count = _replicas_to_wait_for(await self.info("replication"))
        # It takes two counts to give one up: it may be missing because it has just taken over.
        replicas = max(count, self._last_count)
        if replicas:
            self._alone.end()
        elif self._replicas:
            self._alone.begin("play goes on, but a failover could now lose moves")
        self._replicas, self._last_count, self._counted_at = replicas, count, monotonic()

    def _enqueue(self, replicas: int, *command: Argument) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._queue.append(_Queued(command, replicas, answer))
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._send_batches())
        return answer

    async def _send_batches(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            try:
                replies = await self._replies_to(batch)
            except Exception as error:  # whatever it is, or its rooms would wait for ever
                self._faults.note("sending to Redis", error)
                replies = [as_store_error(error)] * len(batch)
            if isinstance(silence := replies[-1], NoAnswer):
                # Or those behind it would wait twice as long to learn the same.
                replies += [silence] * len(self._queue)
                batch, self._queue = batch + self._queue, []
            for queued, reply in zip(batch, replies, strict=True):
                if queued.answer.done():
                    continue
                if isinstance(reply, StoreError):
                    queued.answer.set_exception(reply)
                else:
                    queued.answer.set_result(reply)

    async def _replies_to(self, batch: list[_Queued]) -> list[Any]:
        commands = [queued.command for queued in batch]
        if not (replicas := max(queued.replicas for queued in batch)):
            return await self.exchange(commands)
        *replies, reached = await self.exchange([*commands, ("WAIT", replicas, _WAIT_MS)])
        if str(reached).startswith(_FORBIDDEN):
            self._cannot_wait.begin("a failover can lose the last moves")
            return replies
        if isinstance(reached, StoreError):
            doubt = reached
        elif reached < replicas:
            doubt = StoreError(f"{reached} of the {replicas} replicas of {self.name} answered")
        else:
            return replies
        return [
            doubt if queued.replicas and not isinstance(reply, StoreError) else reply
            for queued, reply in zip(batch, replies, strict=True)
        ]


async def _evaluate(
    send: Callable[..., Awaitable[Any]],
    script: Script,
    keys: list[str],
    arguments: Sequence[Argument],
) -> Any:
    try:
        return await send("EVALSHA", script.sha, len(keys), *keys, *arguments)
    except StoreError as error:
        if not str(error).startswith("NOSCRIPT"):
            raise
    return await send("EVAL", script.source, len(keys), *keys, *arguments)


def _replicas_to_wait_for(info: dict[str, str]) -> int:
    """All that keep up, since any of them may be the one that takes over."""
    # Redis gives this only with min-replicas-to-write, by which a host puts safety before play.
    if good := info.get("min_slaves_good_slaves"):
        return max(1, int(good))
    replicas = filter(None, map(_ONLINE_REPLICA.search, info.values()))
    return sum(int(replica[1]) <= _LONGEST_LAG_SECONDS for replica in replicas)
