"""One connection, from its first frame to its last. Its requests are answered in order."""

import asyncio
import secrets
from contextlib import AbstractContextManager, nullcontext, suppress

import segno
from msgspec import Struct
from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import State

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code
from rummy_protocol.english_fields import worded_lesson
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import FIRST_MESSAGE_SECONDS, HEAVY_REQUEST_COST, MESSAGES
from rummy_protocol.replies import Ok, Qr, Review
from rummy_protocol.requests import (
    AskCatalogue,
    AskHint,
    AskPlays,
    AskQr,
    AskRecord,
    AskReview,
    AskSheet,
    Claim,
    Command,
    Create,
    Entrance,
    InRoom,
    Join,
    MakeMove,
    Peek,
    Ping,
    Request,
    Resume,
    Say,
    Watch,
)
from rummy_protocol.wire import decode_request, ref_in
from rummy_server.live.hub import Hub
from rummy_server.live.live_room import LiveRoom
from rummy_server.live.spending import StoreAccount, need_of
from rummy_server.live.throttle import RateLimited, Throttle
from rummy_server.net.errors import error_for
from rummy_server.net.socket_peer import SocketPeer
from rummy_server.net.visitors import Visitor
from rummy_server.room.commands import check_belongs
from rummy_server.room.entering import CodeTaken
from rummy_server.room.questions import answer, seat_to_review
from rummy_server.room.showing import catalogue
from rummy_server.room.state import Draft
from rummy_server.room.tickets import codes_for
from rummy_server.stores.interface import StoreError

_HEAVY_REQUESTS = AskSheet, AskRecord, AskReview, AskHint, AskQr


class _Stay(Struct, frozen=True):
    """A connection's place in a room, for which it holds that room in the hub."""

    room: LiveRoom
    token_hash: str | None


class Session:
    """`visitor` is None on a server with no rate limits."""

    def __init__(
        self, socket: ServerConnection, hub: Hub, address: str, visitor: Visitor | None
    ) -> None:
        self._socket = socket
        self._peer = SocketPeer(socket, address, self._let_go)
        self._hub = hub
        self._clock = hub.services.clock
        self._visitor = visitor
        self._throttle = Throttle(MESSAGES, self._clock.now()) if visitor else None
        self._stay: _Stay | None = None
        self._entered_with: Entrance | None = None

    async def run(self) -> None:
        if self._visitor:
            self._visitor.connections += 1
        try:
            with suppress(ConnectionClosed):
                frame = await self._first_frame()
                # A flood that is still queued when its connection ends is not worth answering.
                while self._socket.state is State.OPEN or not self._is_flooding:
                    await self._answer(frame)
                    frame = await self._socket.recv()
        finally:
            self._move_out()
            if self._visitor:
                self._visitor.connections -= 1

    @property
    def _is_flooding(self) -> bool:
        return bool(self._throttle and self._throttle.wait(self._clock.now()))

    async def _first_frame(self) -> str | bytes:
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_MESSAGE_SECONDS):
                return await self._socket.recv()
        await self._socket.close(CloseCode.POLICY_VIOLATION, "no message came in time")
        return await self._socket.recv()

    async def _answer(self, frame: str | bytes) -> None:
        try:
            if self._throttle:
                self._throttle.spend(self._clock.now(), "server-too-many-messages")
            request = decode_request(frame)
            await self._carry_out(request)
        except Refusal as refusal:
            await self._refuse(refusal, frame)
        except StoreError:
            await self._refuse(Refusal(ErrorCode.UNAVAILABLE, phrase("server-store-away")), frame)
        else:
            if request.ref is not None:
                self._peer.send(Ok(request.ref))

    async def _refuse(self, refusal: Refusal, frame: str | bytes) -> None:
        self._hub.services.metrics.refusals.labels(refusal.code).inc()
        self._peer.send(error_for(refusal, ref_in(frame)))
        # Frames that are already buffered are read without a pause; give others their turn.
        await asyncio.sleep(0.001 if isinstance(refusal, RateLimited) else 0)

    async def _carry_out(self, request: Request) -> None:
        match request:
            case MakeMove() if self._stay:  # first, as nearly every request is one
                await self._carry_out_held(self._stay, request)
            case Create() | Join() | Resume() | Watch() | Claim():
                with self._knocking(request):
                    await self._enter(replace(request, ref=None))
            case Ping():
                pass
            case AskCatalogue():
                self._peer.send(catalogue())
            case Peek(code, name):
                with self._knocking(request):
                    await self._peek(checked_code(code), name)
            case _ if self._stay is None:
                raise Refusal(ErrorCode.NOT_SEATED, phrase("server-not-in-room"))
            case _:
                await self._carry_out_held(self._stay, request)

    async def _carry_out_held(self, stay: _Stay, request: InRoom) -> None:
        """A request can end the stay, and the room must outlast that to say who has gone."""
        room = self._hub.hold(stay.room.code)
        try:
            await self._carry_out_in(room, stay.token_hash, request)
        finally:
            self._hub.release(room.code)

    async def _carry_out_in(self, room: LiveRoom, token_hash: str | None, request: InRoom) -> None:
        if isinstance(request, _HEAVY_REQUESTS):
            self._charge(HEAVY_REQUEST_COST - 1)
        match request:
            case MakeMove():
                await room.obey(token_hash, request, self._account(request, token_hash))
                self._charge(-1)
            case Say(text, key):
                account = self._account(request, token_hash)
                await room.say(token_hash, text, key or secrets.token_hex(), account)
            case AskPlays() | AskHint():
                self._peer.send(answer(Draft(room.snapshot), token_hash, request))
            case AskQr(text):
                matrix = segno.make_qr(text, mask=0).matrix  # choosing a mask is most of the work
                self._peer.send(Qr(tuple("".join(map(str, row)) for row in matrix)))
            case AskReview(hand):
                self._peer.send(await self._review(room, token_hash, hand))
            case AskSheet(game) | AskRecord(game):
                if token_hash or isinstance(request, AskRecord):
                    check_belongs(room.snapshot.table, token_hash)
                history = room.history()
                parts = history.sheet if isinstance(request, AskSheet) else history.record
                await self._peer.stream(parts(await history.game(game)))
            case _:
                await room.obey(token_hash, request, self._account(request, token_hash))

    async def _review(self, room: LiveRoom, token_hash: str | None, number: int | None) -> Review:
        table, history = room.snapshot.table, room.history()
        seat, game = seat_to_review(table, token_hash), await history.game(table.games)
        hand = await history.hand(game, number or game.hand_count)
        async with self._visitor.reviewing if self._visitor else nullcontext():
            lessons = await self._hub.services.thinkers.review(game.rules, hand, seat)
        return Review(hand.deal.hand, tuple(map(worded_lesson, lessons)))

    def _account(self, request: Entrance | Command | Say, spender: str | None) -> StoreAccount:
        allowance = self._visitor.stored_bytes if self._visitor else None
        return StoreAccount(allowance, spender or "", need_of(request))

    def _knocking(self, request: Entrance | Peek) -> AbstractContextManager[None]:
        return (
            self._visitor.knocking(request, self._clock.now()) if self._visitor else nullcontext()
        )

    def _charge(self, messages: int) -> None:
        if self._throttle:
            self._throttle.charge(messages)

    async def _enter(self, request: Entrance) -> None:
        keyed = request
        if isinstance(request, Create | Join | Claim):
            self._check_free_to_sit(request)
            keyed = replace(request, key=request.key or secrets.token_hex())
        if isinstance(keyed, Create):
            for code in codes_for(str(keyed.key)):
                with suppress(CodeTaken):
                    await self._move_in(code, keyed)
                    break
        else:
            await self._move_in(checked_code(keyed.code), keyed)
        self._entered_with = request

    def _check_free_to_sit(self, request: Create | Join | Claim) -> None:
        """A player may repeat themselves, but a second new seat would leave the first a ghost."""
        is_repeat = request.key and request == self._entered_with
        if self._stay and self._stay.token_hash and not is_repeat:
            raise Refusal(ErrorCode.ALREADY_SEATED, phrase("server-already-seated"))

    async def _move_in(self, code: str, request: Entrance) -> None:
        room = self._hub.hold(code)
        try:
            token_hash = await room.admit(self._peer, request, self._account(request, code))
        except BaseException:
            self._hub.release(code)
            raise
        # No await from here on: the room being left must send nothing after the welcome.
        self._move_out(into=room)
        self._stay = _Stay(room, token_hash)

    async def _peek(self, code: str, name: str | None) -> None:
        room = self._hub.hold(code)
        try:
            self._peer.send(await room.peek(name))
        finally:
            self._hub.release(code)

    def _move_out(self, into: LiveRoom | None = None) -> None:
        if self._stay and self._stay.room is not into:
            self._stay.room.leave(self._peer)
        self._let_go()

    def _let_go(self) -> None:
        if self._stay:
            self._hub.release(self._stay.room.code)
            self._stay = None
