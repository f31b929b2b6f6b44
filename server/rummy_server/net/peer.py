"""The sending side of one connection."""

import asyncio
from collections.abc import AsyncIterable, Callable
from struct import pack
from urllib.parse import urlsplit

from msgspec import Raw, Struct
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from rummy_protocol.replies import Goodbye
from rummy_protocol.wire import LEAN_QUERY, encode
from rummy_server.net.websocket import TidyConnection

_STREAMING_SECONDS = 60
_PROBE_SECONDS = 5


class SocketPeer:
    def __init__(
        self, socket: ServerConnection, address: str, on_dismissal: Callable[[], None]
    ) -> None:
        assert isinstance(socket, TidyConnection)
        assert socket.request
        self.address = address
        self.wants_lean_states = LEAN_QUERY in urlsplit(socket.request.path).query.split("&")
        self._socket = socket
        self._probe: asyncio.Task[None] | None = None
        self._on_dismissal = on_dismissal

    def send(self, reply: Struct | Raw) -> None:
        """This never waits, so no reader can hold up a room."""
        socket = self._socket
        if socket.is_too_far_behind():
            self.drop()
        elif socket.protocol.state is State.OPEN and not socket.transport.is_closing():
            socket.transport.write(frame := _text_frame(encode(reply)))
            if len(frame) > socket.largest_reply:
                socket.largest_reply = len(frame)

    async def stream(self, replies: AsyncIterable[Struct | Raw]) -> None:
        try:
            async with asyncio.timeout(_STREAMING_SECONDS):
                async for reply in replies:
                    await self._socket.send(encode(reply), text=True)
                    await asyncio.sleep(0)
        except TimeoutError:
            self.drop()

    def dismiss(self, goodbye: Goodbye) -> None:
        self.send(goodbye)
        self._on_dismissal()

    def send_elsewhere(self) -> None:
        self._socket.send_elsewhere()

    def drop_if_dead(self) -> None:
        """Find that out in seconds, where the usual pings take most of a minute."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._await_a_pong())

    async def _await_a_pong(self) -> None:
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                await (await self._socket.ping())
        except (TimeoutError, ConnectionClosed):
            self.drop()

    def drop(self) -> None:
        """Cut the connection. A client that is still there resumes."""
        self._socket.transport.abort()


def _text_frame(payload: bytes) -> bytes:
    """As RFC 6455 has it, with nothing compressed.

    This is done for every seat on every move. In profiles under load, the library's `broadcast`
    took 5% of the server's CPU beyond the write itself, and its `Frame.serialize` twice this.
    """
    size = len(payload)
    if size < 126:
        return pack("!BB", 0x81, size) + payload
    if size < 1 << 16:
        return pack("!BBH", 0x81, 126, size) + payload
    return pack("!BBQ", 0x81, 127, size) + payload
