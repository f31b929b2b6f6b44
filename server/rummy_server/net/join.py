"""One connection's way into a room and out again, and who it is there."""

import secrets
from contextlib import AbstractContextManager, nullcontext, suppress

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import Claim, Create, Entrance, Join, Resume
from rummy_server.limits.address import AddressLimits
from rummy_server.limits.storage import StoreAccount, need_of
from rummy_server.people.sign_in import SignIn
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.room import OpenRoom
from rummy_server.rooms.subscriber import Peer
from rummy_server.stores.interface import StoreError
from rummy_server.table.entering import CodeTaken, no_place_here
from rummy_server.table.seats.owners import STRANGER, Caller
from rummy_server.table.seats.tokens import codes_for


class Stay(Struct, frozen=True):
    """A connection's place in a room, for which it holds that room in the registry."""

    room: OpenRoom
    token_hash: str | None


class Doorway:
    """`sign_in` is None for a client that shows no device's key."""

    def __init__(
        self,
        peer: Peer,
        registry: RoomRegistry,
        visitor: AddressLimits | None,
        sign_in: SignIn | None,
    ) -> None:
        self._peer = peer
        self._registry = registry
        self._visitor = visitor
        self._sign_in = sign_in
        self._entered_with: Entrance | None = None
        self._entered_as = STRANGER
        self.stay: Stay | None = None
        self.is_untied = False  # whether its seat is still to be tied to a person

    async def enter(self, request: Entrance) -> None:
        if isinstance(request, Resume) and request.token is None:
            caller = await self._resume_as_a_person(request)
        else:
            with self._knocking(request, has_proof=isinstance(request, Resume)):
                caller = await self._enter(request)
        self._entered_with, self._entered_as, self.is_untied = request, caller, True
        await self.tie()

    async def tie(self) -> None:
        """The seat works without this, so whatever stops it is left for the next request."""
        stay = self.stay
        if not (self._sign_in and stay and stay.token_hash):
            self.is_untied = False
            return
        with suppress(StoreError, Refusal), self._registry.holding(stay.room.code) as room:
            self.is_untied = not await self._sign_in.tie(room, stay.token_hash, self._entered_as)

    def move_out(self, into: OpenRoom | None = None) -> None:
        if self.stay and self.stay.room is not into:
            self.stay.room.leave(self._peer)
        self.let_go()

    def let_go(self) -> None:
        if self.stay:
            self._registry.release(self.stay.room.code)
            self.stay = None

    def _knocking(self, request: Entrance, *, has_proof: bool) -> AbstractContextManager[None]:
        if not self._visitor:
            return nullcontext()
        now = self._registry.services.clock.now()
        return self._visitor.knocking(
            now, is_new_room=isinstance(request, Create), has_proof=has_proof
        )

    async def _resume_as_a_person(self, request: Resume) -> Caller:
        code, sign_in = checked_code(request.code), self._sign_in
        users = await sign_in.users() if sign_in else []
        users = [user for user in users if request.person in (None, user.id)]
        if not (sign_in and users):
            raise no_place_here()
        is_listed = any(code in user.all_tables for user in users)
        with self._knocking(request, has_proof=is_listed), self._registry.holding(code) as room:
            caller = await sign_in.caller_at(room, users)
            await self._move_in(code, request, caller)
        return caller

    async def _enter(self, request: Entrance) -> Caller:
        caller = Caller(token_hash=self.stay.token_hash if self.stay else None)
        if isinstance(request, Create | Join | Claim):
            self._check_free_to_sit(request)
            request = replace(request, key=request.key or secrets.token_hex())
        if isinstance(request, Join | Claim) and self._sign_in:
            caller = await self._sign_in.caller_named(request.name, caller.token_hash)
        if isinstance(request, Create):
            for code in codes_for(str(request.key)):
                with suppress(CodeTaken):
                    await self._move_in(code, request, caller)
                    break
        else:
            await self._move_in(checked_code(request.code), request, caller)
        return caller

    def _check_free_to_sit(self, request: Create | Join | Claim) -> None:
        """A player may repeat themselves, but a second new seat would leave the first a ghost."""
        if not (self.stay and self.stay.token_hash):
            return
        is_repeat = request.key and request == self._entered_with
        unseated = self.stay.room.snapshot.table.unseated()
        is_unseated = any(player.holds(self.stay.token_hash) for player in unseated)
        if not (is_repeat or (is_unseated and isinstance(request, Claim))):
            raise Refusal(ErrorCode.ALREADY_SEATED, phrase("server-already-seated"))

    async def _move_in(self, code: str, request: Entrance, caller: Caller) -> None:
        allowance = self._visitor.stored_bytes if self._visitor else None
        account, room = StoreAccount(allowance, code, need_of(request)), self._registry.hold(code)
        try:
            token_hash = await room.admit(self._peer, request, account, caller)
        except BaseException:
            self._registry.release(code)
            raise
        # No await from here on: the room being left must send nothing after the welcome.
        self.move_out(into=room)
        self.stay = Stay(room, token_hash)
