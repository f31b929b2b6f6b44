"""One connection, from its first frame to its last. Its requests are answered in order."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MESSAGE_BURST, MESSAGES_PER_SECOND
from rummy_protocol.replies import Error, Ok
from rummy_protocol.requests import (
    AskCatalogue,
    Create,
    Entrance,
    Join,
    MakeMove,
    Request,
    Resume,
    Watch,
)
from rummy_protocol.wire import decode_request, ref_in
from rummy_server.hub import Hub
from rummy_server.live_room import LiveRoom
from rummy_server.peer import Peer
from rummy_server.room import entering, tickets
from rummy_server.room.showing import CATALOGUE
from rummy_server.room.state import Draft
from rummy_server.stores.interface import StoreError
from rummy_server.throttle import Throttle


class _Stay(Struct, frozen=True):
    """A connection's place in a room. Closing `hold` lets the room leave memory."""

    room: LiveRoom
    token_hash: str | None
    hold: ExitStack


class Session:
    def __init__(self, socket: ServerConnection, hub: Hub, *, throttled: bool) -> None:
        self._socket = socket
        self._peer = Peer(socket)
        self._hub = hub
        self._clock = hub.services.clock
        now = self._clock.now()
        self._throttle = Throttle(MESSAGES_PER_SECOND, MESSAGE_BURST, now) if throttled else None
        self._stay: _Stay | None = None
        self._entered_with: Entrance | None = None

    async def run(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for frame in self._socket:
                    await self._answer(frame)
        finally:
            self._move_out()

    async def _answer(self, frame: str | bytes) -> None:
        allowed = not self._throttle or self._throttle.allow(self._clock.now())
        try:
            if not allowed:
                raise Refusal(ErrorCode.RATE_LIMITED, "Too many messages. Wait a second.")
            request = decode_request(frame)
            await self._carry_out(request)
        except Refusal as refusal:
            self._peer.send(Error(refusal.code, refusal.message, refusal.choices, ref_in(frame)))
        except StoreError:
            message = "The server can't reach its store just now. Send that again."
            self._peer.send(Error(ErrorCode.UNAVAILABLE, message, ref=ref_in(frame)))
        else:
            if request.ref is not None:
                self._peer.send(Ok(request.ref))
        if not allowed:
            # Frames that are already buffered are read without a pause; give others their turn.
            await asyncio.sleep(0.001)

    async def _carry_out(self, request: Request) -> None:
        if isinstance(request, Entrance):
            await self._enter(replace(request, ref=None))
        elif isinstance(request, AskCatalogue):
            self._peer.send(CATALOGUE)
        elif self._stay is None:
            raise Refusal(ErrorCode.NOT_SEATED, "First create, join, resume or watch a room.")
        else:
            await self._stay.room.obey(self._stay.token_hash, request)
            if self._throttle and isinstance(request, MakeMove):
                self._throttle.refund()

    async def _enter(self, request: Entrance) -> None:
        self._check_free_to_enter(request)
        random = self._hub.services.random
        match request:
            case Create():
                key = request.key or secrets.token_hex()
                for code in tickets.codes_for(key):
                    with suppress(entering.CodeTaken):
                        create = partial(entering.create, code=code, request=request)
                        await self._move_in(code, partial(create, key=key, random=random))
                        break
            case Join(code, name):
                key = request.key or secrets.token_hex()
                await self._move_in(code, partial(entering.join, name=name, key=key, random=random))
            case Resume(code, token):
                await self._move_in(code, partial(entering.resume, token=token.strip()))
            case Watch(code):
                await self._move_in(code, entering.watch)
        self._entered_with = request

    def _check_free_to_enter(self, request: Entrance) -> None:
        """A player may repeat themselves, but a second new seat would leave the first a ghost."""
        if not (self._stay and self._stay.token_hash and isinstance(request, Create | Join)):
            return
        if not request.key or request != self._entered_with:
            raise Refusal(
                ErrorCode.ALREADY_SEATED,
                "This connection already has a seat. Open another one for a second seat.",
            )

    async def _move_in(self, typed_code: str, enter: Callable[[Draft], str | None]) -> None:
        with ExitStack() as hold:
            room = hold.enter_context(self._hub.holding(checked_code(typed_code)))
            token_hash = await room.admit(self._peer, enter)
            # No await from here on: the room being left must send nothing after the welcome.
            self._move_out(into=room)
            self._stay = _Stay(room, token_hash, hold.pop_all())

    def _move_out(self, into: LiveRoom | None = None) -> None:
        if stay := self._stay:
            with stay.hold:
                if stay.room is not into:
                    stay.room.leave(self._peer)
