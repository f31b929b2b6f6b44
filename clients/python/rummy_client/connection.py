"""One connection to a server, for as long as it lasts."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from random import uniform
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, ProxyError

from rummy_client.errors import NotNow, ServerRefusal, TurnedAway
from rummy_client.proxies import proxy_for, why_not_reached
from rummy_client.urls import socket_url
from rummy_engine.phrases import Phrase
from rummy_protocol.errors import ErrorCode
from rummy_protocol.people import NEW_KEY_HEADER
from rummy_protocol.replies import Error, Goodbye, Ok, Reply
from rummy_protocol.requests import Request
from rummy_protocol.wire import LEAN_QUERY, decode_fields, encode, merged, reply_from

Wanted = TypeVar("Wanted", bound=Reply)
# Given a key that has ended and its successor, it saves the key to go on with, and returns that.
KeepKey = Callable[[str, str], str]

# One question is asked at a time, and a Client counts its own requests from 1.
_ASKING_REF = 0
_LARGEST_FRAME_BYTES = 64 << 20  # a first state has the whole hand, however long


class _KeyKeepingConnect(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        # The library would keep the key within a host, where another path may be another server.
        self.additional_headers = None
        return super().process_redirect(exc)


class Dialler:
    """A server answers a key that has ended with a new one, which is of use only if it is kept."""

    def __init__(self, server: str, device_key: str | None, keep_key: KeepKey | None) -> None:
        self._server = server
        self._device_key = device_key
        self._keep_key = keep_key

    async def dial(self) -> ClientConnection:
        socket = await _dial(self._server, self._device_key)
        assert socket.response
        offered = socket.response.headers.get_all(NEW_KEY_HEADER)
        if not (offered and self._keep_key and self._device_key):
            return socket
        await socket.close()
        self._device_key = self._keep_key(self._device_key, offered[0])
        return await _dial(self._server, self._device_key)


async def _dial(server: str, device_key: str | None) -> ClientConnection:
    url = socket_url(server)
    proxy = proxy_for(url)
    try:
        return await _KeyKeepingConnect(
            f"{url}?{LEAN_QUERY}",
            additional_headers={"Authorization": f"Bearer {device_key}"} if device_key else None,
            proxy=proxy,
            compression=None,
            max_size=_LARGEST_FRAME_BYTES,
            ping_interval=10,
            ping_timeout=10,
            close_timeout=1,
        )
    except (OSError, ProxyError, ValueError) as error:
        raise NotNow(why_not_reached(error, proxy)) from None


class Frame(NamedTuple):
    reply: Reply | None  # None is a message that only a newer client would know
    unordered_ref: int | None = None  # of the unordered request that it answers, wholly or in part


class Connection:
    def __init__(
        self, socket: ClientConnection, on_frame: Callable[[str], None] | None = None
    ) -> None:
        self._socket = socket
        self._on_frame = on_frame
        self._set_aside: deque[Frame] = deque()
        self._unordered_refs: set[int | None] = set()  # of requests that await their answers
        self._last_state: dict[str, Any] = {}

    async def send(self, request: Request) -> None:
        """That the connection has closed is for whoever receives to find."""
        if request.unordered:
            self._unordered_refs.add(request.ref)
        with suppress(ConnectionClosed):
            await self._socket.send(encode(request), text=True)

    async def receive(self) -> Frame:
        return self._set_aside.popleft() if self._set_aside else await self._read()

    async def ask(self, request: Request, wanted: type[Wanted]) -> Wanted | None:
        """Raises ServerRefusal. All else that comes meanwhile waits for `receive`."""
        while True:
            await self.send(replace(request, ref=_ASKING_REF))
            answer = await self._read_answer()
            if isinstance(answer, Ok):
                ref = _ASKING_REF if request.unordered else None
                return answer if isinstance(answer, wanted) else self._take_last(wanted, ref)
            await pause_or_raise(answer)

    async def _read_answer(self) -> Ok | Error:
        while True:
            frame = await self._read()
            reply = frame.reply
            if isinstance(reply, Ok | Error) and reply.ref == _ASKING_REF:
                return reply
            if isinstance(reply, Goodbye):
                raise turned_away(reply)
            self._set_aside.append(frame)

    def _take_last(self, wanted: type[Wanted], unordered_ref: int | None) -> Wanted | None:
        for place, (reply, ref) in reversed(list(enumerate(self._set_aside))):
            if isinstance(reply, wanted) and ref == unordered_ref:
                del self._set_aside[place]
                return reply
        return None

    async def _read(self) -> Frame:
        text = await self._socket.recv(decode=True)
        fields = sent = decode_fields(text)
        ref = sent.get("ref") if sent.get("ref") in self._unordered_refs else None
        if sent.get("type") == "state":
            fields = self._last_state = merged(self._last_state, sent)
        elif sent.get("type") in ("ok", "error"):
            self._unordered_refs.discard(ref)
        elif ref is not None:  # a listener gets the same frames, whichever way they were asked for
            fields = {name: value for name, value in sent.items() if name != "ref"}
        if self._on_frame:
            self._on_frame(text if fields is sent else encode(fields).decode())
        return Frame(reply_from(fields), ref)


def is_passing(error: Error) -> bool:
    """Whether to send the request again, rather than trouble the player with this."""
    is_brief = error.code == ErrorCode.RATE_LIMITED and (error.retry_after or 0) <= 2
    return is_brief or error.code == ErrorCode.UNAVAILABLE


async def pause_or_raise(error: Error) -> None:
    """Returns when the request is worth sending again."""
    if not is_passing(error):
        raise ServerRefusal(error.code, Phrase(error.key, error.args), error.message, error.choices)
    await asyncio.sleep(uniform(0.3, 0.6))


def turned_away(reply: Error | Goodbye) -> TurnedAway:
    return TurnedAway(reply.code, Phrase(reply.key, reply.args), reply.message)
