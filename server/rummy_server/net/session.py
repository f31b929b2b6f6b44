"""One connection, from its first frame to its last: each is decoded, paid for and handed on."""

import asyncio
from contextlib import nullcontext, suppress
from functools import partial

from msgspec import Struct
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import State

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import FIRST_MESSAGE_SECONDS
from rummy_protocol.replies import Ok
from rummy_protocol.requests import Request
from rummy_protocol.wire import decode_request, ref_in
from rummy_server.limits.address import AddressLimits
from rummy_server.limits.bucket import RateLimited
from rummy_server.limits.fair_queue import TurnedAway, current_address
from rummy_server.net.answers import Answers
from rummy_server.net.errors import error_for
from rummy_server.net.join import JoinRequests
from rummy_server.net.peer import SocketPeer
from rummy_server.people.sign_in import People
from rummy_server.requests.connection import Connection
from rummy_server.requests.device_key import DeviceKey
from rummy_server.requests.handlers import Exchange, Handler, Replies
from rummy_server.stores.interface import StoreError


class Features(Struct, frozen=True):
    """All that a server can do for a connection."""

    people: People
    joining: JoinRequests
    handlers: dict[type, Handler]


class Session:
    def __init__(
        self,
        socket: ServerConnection,
        features: Features,
        address: str,
        limits: AddressLimits,
        key: DeviceKey | None = None,
    ) -> None:
        self._socket = socket
        self._features = features
        self._registry = features.people.registry
        self._services = self._registry.services
        self.connection = connection = Connection(self._registry, limits, key)
        connection.peer = SocketPeer(socket, address, connection.let_go)
        self._answers = Answers(connection.peer, self._services.faults)

    async def run(self) -> None:
        connection, devices = self.connection, self._features.people.devices
        key, peer = connection.key, connection.peer
        current_address.set(peer.address)
        connection.limits.connections += 1
        try:
            with (
                suppress(ConnectionClosed),
                devices.connected(key.hash, peer) if key else nullcontext(),
            ):
                frame = await self._first_frame()
                # A flood that is still queued when its connection ends is not worth answering.
                while self._socket.state is State.OPEN or not self._is_flooding:
                    await self._take(frame)
                    frame = await self._socket.recv()
        finally:
            connection.limits.connections -= 1
            connection.move_out()
            await self._answers.close()
            connection.close()

    @property
    def _is_flooding(self) -> bool:
        return bool(self.connection.messages.wait(self._services.clock.now()))

    async def _first_frame(self) -> str | bytes:
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_MESSAGE_SECONDS):
                return await self._socket.recv()
        await self._socket.close(CloseCode.POLICY_VIOLATION, "no message came in time")
        return await self._socket.recv()

    async def _take(self, frame: str | bytes) -> None:
        connection = self.connection
        try:
            connection.messages.spend(self._services.clock.now(), "server-too-many-messages")
            request = decode_request(frame)
        except Refusal as refusal:
            await self._answers.give(partial(self._refuse, refusal, ref_in(frame)))
            return
        handler = self._features.handlers[type(request)]
        connection.messages.charge(handler.cost(request) - 1)
        if connection.stay and connection.stay.is_untied:
            await self._features.joining.tie(connection, connection.stay)
        if handler.waits_for_earlier:
            await self._answers.until_all_sent()
        await self._answers.give(
            partial(self._carry_out, handler, request),
            is_slow=handler.is_slow(request),
            unordered=request.ref if request.unordered else None,
        )

    async def _carry_out(self, handler: Handler, request: Request, replies: Replies) -> None:
        stay = self.connection.stay
        exchange = Exchange(self.connection, stay, replies)
        try:
            # A request can end the stay, and the room must outlast that to say who has gone.
            with self._registry.holding(stay.room.code) if stay else nullcontext():
                await handler.answer(request, exchange)
        except Refusal as refusal:
            await self._refuse(refusal, request.ref, replies)
        except (StoreError, TurnedAway):
            unavailable = Refusal(ErrorCode.UNAVAILABLE, phrase("server-store-away"))
            await self._refuse(unavailable, request.ref, replies)
        else:
            if request.ref is not None:
                replies.send(Ok(request.ref))
            if exchange.closes_connection:
                self.connection.peer.send_elsewhere()

    async def _refuse(self, refusal: Refusal, ref: int | None, replies: Replies) -> None:
        self._services.metrics.refusals.labels(refusal.code).inc()
        replies.send(error_for(refusal, ref))
        # Frames that are already buffered are read without a pause; give others their turn.
        await asyncio.sleep(0.001 if isinstance(refusal, RateLimited) else 0)
