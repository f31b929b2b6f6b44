"""The way to a single Redis or to a cluster, which look alike from here on."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable
from typing import Any

from rummy_server.stores.redis.connection import Argument, Connection
from rummy_server.stores.redis.primary import Command, Primary, Script


class Link(ABC):
    """The keys of one command must share a hash slot. Nothing that may have run is sent again."""

    publish_command: str

    @abstractmethod
    def primaries(self) -> list[Primary]:
        """In a steady order."""

    @abstractmethod
    def primary_of(self, key: str) -> Primary: ...

    def call(self, name: str, key: str, *arguments: Argument) -> Awaitable[Any]:
        return self.primary_of(key).call(name, key, *arguments)

    def run(self, script: Script, keys: list[str], *arguments: Argument) -> Awaitable[Any]:
        return self.primary_of(keys[0]).run(script, keys, *arguments)

    def run_confirmed(
        self, script: Script, keys: list[str], *arguments: Argument
    ) -> Awaitable[Any]:
        """For what players will be shown, which a failover must not take back."""
        return self.primary_of(keys[0]).run_confirmed(script, keys, *arguments)

    def publish(self, channel: str, message: str) -> Awaitable[Any]:
        return self.call(self.publish_command, channel, message)

    async def scan_step(self, place: str, pattern: str, count: int) -> tuple[str, list[bytes]]:
        """The next place, and some keys. A scan of each primary in turn begins and ends at ""."""
        primaries, (turn, _, cursor) = self.primaries(), place.rpartition(":")
        number = int(turn or 0) % len(primaries)
        following, found = await primaries[number].call(
            "SCAN", cursor or 0, "MATCH", pattern, "COUNT", count
        )
        if following != b"0":
            return f"{number}:{following.decode()}", found
        return (f"{number + 1}:0" if number + 1 < len(primaries) else ""), found

    async def scan(self, pattern: str, count: int) -> AsyncIterator[list[bytes]]:
        """A key may come twice."""
        place = None
        while place != "":
            place, found = await self.scan_step(place or "", pattern, count)
            yield found


class SingleLink(Link):
    publish_command = "PUBLISH"

    def __init__(self, name: str, connection: Connection) -> None:
        self._primary = _OnlyPrimary(name, connection)
        self.failure = connection.failure

    def primaries(self) -> list[Primary]:
        return [self._primary]

    def primary_of(self, key: str) -> Primary:
        return self._primary


class _OnlyPrimary(Primary):
    def __init__(self, name: str, connection: Connection) -> None:
        super().__init__(name)
        self._connection = connection

    def call(self, *command: Argument) -> Awaitable[Any]:
        return self._connection.call(*command)

    async def exchange(self, commands: list[Command]) -> list[Any]:
        answers = [self._connection.call(*command) for command in commands]
        return await asyncio.gather(*answers, return_exceptions=True)
