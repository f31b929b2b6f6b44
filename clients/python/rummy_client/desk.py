"""Requests that need no room, such as those about a device's people."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

import msgspec
from websockets.exceptions import WebSocketException

from rummy_client.connection import Connection, Dialler, KeepKey, Wanted
from rummy_client.errors import NotNow, Unreachable
from rummy_protocol.requests import Request


class Desk:
    """`async with Desk(server, device_key) as desk: me = await desk.ask(AskMe(), Me)`

    It does not reconnect: a lost connection, or `patience` seconds with no answer, is Unreachable.
    """

    def __init__(
        self,
        server: str,
        device_key: str | None = None,
        patience: float = 20,
        *,
        keep_key: KeepKey | None = None,
    ) -> None:
        self.server = server
        self._dialler = Dialler(server, device_key, keep_key)
        self._patience = patience

    async def __aenter__(self) -> Self:
        async with self._in_time():
            self._socket = await self._dialler.dial()
        self._connection = Connection(self._socket)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._socket.close()

    async def ask(self, request: Request, wanted: type[Wanted]) -> Wanted:
        """The reply, which is of the `wanted` type. One at a time. Raises ServerRefusal."""
        async with self._in_time():
            if reply := await self._connection.ask(request, wanted):
                return reply
            raise NotNow

    @asynccontextmanager
    async def _in_time(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self._patience):
                yield
        except (TimeoutError, WebSocketException, msgspec.DecodeError, NotNow) as error:
            raise Unreachable(self.server, str(error) or "no answer") from None
