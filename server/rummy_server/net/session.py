"""One connection, from its first frame to its last. Its requests are answered in order."""

import asyncio
import secrets
from contextlib import AbstractContextManager, nullcontext, suppress

import segno
from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import State

from rummy_engine.grouping import groups_in
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code
from rummy_protocol.errors import ErrorCode
from rummy_protocol.how_to_play import AskHowToPlay
from rummy_protocol.limits import (
    CARDS_GROUPED_FOR_A_MESSAGE,
    FIRST_MESSAGE_SECONDS,
    HEAVY_REQUEST_COST,
    MAX_FRAME_BYTES,
    MESSAGES,
    PERSON_WRITE_COST,
)
from rummy_protocol.past import AskReplay, Upload
from rummy_protocol.people import (
    Adopt,
    ForgetMe,
    MakeLink,
    PeekLink,
    PersonReply,
    PersonRequest,
    SetMe,
    SignOut,
    Subscribe,
    Unlist,
    UseLink,
)
from rummy_protocol.previews import AskPreview
from rummy_protocol.reactions import REACTIONS
from rummy_protocol.replies import Groups, Hint, Ok, Qr
from rummy_protocol.requests import (
    AskCatalogue,
    AskGroups,
    AskHint,
    AskPlays,
    AskQr,
    AskSheet,
    AskStandings,
    Claim,
    Command,
    Create,
    InRoom,
    Join,
    Look,
    MakeMove,
    PastQuestion,
    Peek,
    Ping,
    React,
    Request,
    Resume,
    Say,
    Watch,
)
from rummy_protocol.tutorial import AskTutorial
from rummy_protocol.wire import decode_request, encode, ref_in
from rummy_server.help.rules import explanation, preview
from rummy_server.help.tutorial import tutorial_step
from rummy_server.history.requests import Past
from rummy_server.limits.address import AddressLimits
from rummy_server.limits.bucket import RateLimited, Throttle
from rummy_server.limits.fair_queue import TurnedAway, current_address
from rummy_server.limits.storage import Need, StoreAccount, need_of
from rummy_server.net.errors import error_for
from rummy_server.net.join import Doorway, Stay
from rummy_server.net.peer import SocketPeer
from rummy_server.people.keys import DeviceKey
from rummy_server.people.requests import PersonDesk, answer_without_key
from rummy_server.people.sign_in import SignIn
from rummy_server.people.table_sync import TableSync
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.room import OpenRoom
from rummy_server.rooms.slices import make_way
from rummy_server.stores.interface import StoreError
from rummy_server.table.results.standings import standings
from rummy_server.table.seats.owners import owner_of
from rummy_server.table.state import Draft
from rummy_server.table.views.queries import plays, view_for_hint
from rummy_server.table.views.room import catalogue

_PEOPLE_WRITES = SetMe, Adopt, Unlist, MakeLink, UseLink, Subscribe


class Session:
    """`visitor` is None on a server with no rate limits."""

    def __init__(
        self,
        socket: ServerConnection,
        registry: RoomRegistry,
        address: str,
        visitor: AddressLimits | None,
        key: DeviceKey | None = None,
    ) -> None:
        self._socket = socket
        self._peer = SocketPeer(socket, address, self._on_dismissal)
        self._registry = registry
        self._clock = registry.services.clock
        self._visitor = visitor
        self._throttle = Throttle(MESSAGES, self._clock.now()) if visitor else None
        self._allowance = visitor.stored_bytes if visitor else None
        self._sign_in = self._identify(key) if key else None
        self._doorway = Doorway(self._peer, registry, visitor, self._sign_in)
        self._past = Past(self._peer, registry.services, visitor, self._charge)

    async def run(self) -> None:
        current_address.set(self._peer.address)
        if self._visitor:
            self._visitor.connections += 1
        try:
            with suppress(ConnectionClosed), self._as_a_device():
                frame = await self._first_frame()
                # A flood that is still queued when its connection ends is not worth answering.
                while self._socket.state is State.OPEN or not self._is_flooding:
                    await self._answer(frame)
                    frame = await self._socket.recv()
        finally:
            self._doorway.move_out()
            self._past.close()
            if self._visitor:
                self._visitor.connections -= 1
            # These refer back to the session, and a cycle would wait for a full collection.
            del self._peer, self._sign_in, self._doorway, self._past

    def _identify(self, key: DeviceKey) -> SignIn:
        table_sync = TableSync(
            self._registry, self._peer, StoreAccount(self._allowance), self._charge
        )
        return SignIn(key, self._registry, table_sync)

    def _as_a_device(self) -> AbstractContextManager[None]:
        if not self._sign_in:
            return nullcontext()
        return self._registry.devices.connected(self._sign_in.key.hash, self._peer)

    def _on_dismissal(self) -> None:
        self._doorway.let_go()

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
        except (StoreError, TurnedAway):
            await self._refuse(Refusal(ErrorCode.UNAVAILABLE, phrase("server-store-away")), frame)
        else:
            if request.ref is not None:
                self._peer.send(Ok(request.ref))
            if isinstance(request, SignOut | ForgetMe):
                await self._send_for_a_new_cookie()

    async def _send_for_a_new_cookie(self) -> None:
        """Only a handshake can give a browser one, so it has to connect again."""
        sign_in = self._sign_in
        with suppress(StoreError, Refusal):
            if sign_in and sign_in.key.kind != "terminal" and await sign_in.has_key_ended():
                await self._socket.close(CloseCode.SERVICE_RESTART, "this key has ended")

    async def _refuse(self, refusal: Refusal, frame: str | bytes) -> None:
        self._registry.services.metrics.refusals.labels(refusal.code).inc()
        self._peer.send(error_for(refusal, ref_in(frame)))
        # Frames that are already buffered are read without a pause; give others their turn.
        await asyncio.sleep(0.001 if isinstance(refusal, RateLimited) else 0)

    async def _carry_out(self, request: Request) -> None:
        doorway = self._doorway
        if doorway.is_untied:
            await doorway.tie()
        match request:
            case MakeMove() if doorway.stay:  # first, as nearly every request is one
                await self._move(doorway.stay, request)
            case Create() | Join() | Resume() | Watch() | Claim():
                await doorway.enter(replace(request, ref=None))
            case Ping():
                pass
            case AskCatalogue():
                self._peer.send(catalogue())
            case AskTutorial():
                self._peer.send(tutorial_step(request))
            case AskPreview():
                self._peer.send(await preview(request, self._registry.services, self._visitor))
            case AskHowToPlay():
                self._charge(HEAVY_REQUEST_COST - 1)
                self._peer.send(explanation(request))
            case Peek(code, name):
                with self._knocking():
                    await self._peek(checked_code(code), name)
            case AskQr(text):
                self._charge(HEAVY_REQUEST_COST - 1)
                matrix = segno.make_qr(text, mask=0).matrix  # choosing a mask is most of the work
                self._peer.send(Qr(tuple("".join(map(str, row)) for row in matrix)))
            case _ if isinstance(request, PersonRequest):
                self._peer.send(await self._answer_about_people(request))
            case Upload() | AskSheet(saved=True) | AskReplay(saved=True):
                await self._past.answer_about_file(request)
            case _ if doorway.stay is None:
                raise Refusal(ErrorCode.NOT_SEATED, phrase("server-not-in-room"))
            case _:
                # A request can end the stay, and the room must outlast that to say who has gone.
                with self._registry.holding(doorway.stay.room.code) as room:
                    await self._carry_out_in(room, doorway.stay.token_hash, request)

    async def _move(self, stay: Stay, request: MakeMove) -> None:
        with self._registry.holding(stay.room.code) as room:
            await room.obey(stay.token_hash, request, self._account(request, stay.token_hash))
        self._charge(-1)

    async def _carry_out_in(self, room: OpenRoom, token_hash: str | None, request: InRoom) -> None:
        match request:
            case Say(key=key) | React(key=key):
                said = request.text if isinstance(request, Say) else REACTIONS[request.reaction]
                account = self._account(request, token_hash)
                await room.say(token_hash, said, key or secrets.token_hex(), account)
            case AskGroups(cards):
                self._charge(len(cards) // CARDS_GROUPED_FOR_A_MESSAGE)
                self._peer.send(Groups(groups_in(cards, room.snapshot.table.rules)))
            case AskPlays(cards):
                self._peer.send(plays(Draft(room.snapshot), token_hash, cards))
            case AskHint(quick):
                self._charge(HEAVY_REQUEST_COST - 1)
                self._peer.send(await self._hint(room, token_hash, is_quick=quick))
            case AskStandings(all_time):
                self._peer.send(standings(room.snapshot.table, all_time=all_time))
            case Look(on):
                room.note_looking(self._peer, is_looking=on)
            case _ if isinstance(request, PastQuestion):
                await self._past.answer_in(room, token_hash, request)
            case _:
                await room.obey(token_hash, request, self._account(request, token_hash))

    async def _hint(self, room: OpenRoom, token_hash: str | None, *, is_quick: bool) -> Hint:
        await make_way(room.code, len(room.snapshot.events))
        services, view = self._registry.services, view_for_hint(Draft(room.snapshot), token_hash)
        if is_quick or services.settings.quick_hints:
            return await services.hinter.quick_hint(view, room.code)
        return await services.hinter.hint(view, room.code, services.bot_workers)

    def _account(self, request: Command | Say | React, spender: str | None) -> StoreAccount:
        return StoreAccount(self._allowance, spender or "", need_of(request))

    def _knocking(self, *, has_proof: bool = False) -> AbstractContextManager[None]:
        if not self._visitor:
            return nullcontext()
        return self._visitor.knocking(self._clock.now(), has_proof=has_proof)

    def _charge(self, messages: int) -> None:
        if self._throttle:
            self._throttle.charge(messages)

    async def _answer_about_people(self, request: PersonRequest) -> PersonReply:
        if not self._sign_in:
            return answer_without_key(request)
        if isinstance(request, _PEOPLE_WRITES):
            self._charge(PERSON_WRITE_COST - 1)
            account = StoreAccount(self._allowance, self._sign_in.key.hash, Need.EXTRA)
            now = self._clock.now()
            account.check(now, is_store_tight=self._registry.services.store.is_nearly_full)
            account.charge(len(encode(request)), now)
        is_guess = isinstance(request, Adopt | PeekLink | UseLink)
        stay, desk = self._doorway.stay, PersonDesk(self._sign_in, self._registry)
        seat_owner = owner_of(stay.room.snapshot.table, stay.token_hash) if stay else None
        with self._knocking(has_proof=True) if is_guess else nullcontext():
            reply = await desk.answer(request, seat_owner)
        self._charge(len(encode(reply)) // MAX_FRAME_BYTES)  # a device's settings can be large
        return reply

    async def _peek(self, code: str, name: str | None) -> None:
        with self._registry.holding(code) as room:
            self._peer.send(await room.peek(name))
