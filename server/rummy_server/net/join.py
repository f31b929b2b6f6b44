"""A connection's way into a room, and the requests that come before that.

With a device's key, the person is found first and the table put on their list. The room is then
written once, with a ticket that names the device, and the person is read again in case the device
was signed out meanwhile.
"""

import secrets
from contextlib import suppress

import segno
from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import HEAVY_REQUEST_COST
from rummy_protocol.practice import TODAY
from rummy_protocol.replies import Qr
from rummy_protocol.requests import AskQr, Claim, Create, Entrance, Join, Peek, Ping, Resume, Watch
from rummy_server.limits.storage import need_of
from rummy_server.people.sign_in import People, SignIn, is_passing_claim
from rummy_server.people.strangers import not_known
from rummy_server.practice.deals import read_secret
from rummy_server.practice.requests import PracticeRequests
from rummy_server.requests.connection import Connection, Stay
from rummy_server.requests.handlers import Exchange, handles
from rummy_server.rooms.room import OpenRoom
from rummy_server.stores.interface import StoreError
from rummy_server.table.entering import CodeTaken, no_place_here
from rummy_server.table.seats.owners import Caller, owner_of
from rummy_server.table.seats.tokens import codes_for, hash_secret
from rummy_server.table.state import Start


class JoinRequests:
    def __init__(self, people: People, practice: PracticeRequests) -> None:
        self._practice = practice
        self._people = people
        self._registry = people.registry
        self._clock = people.registry.services.clock

    @handles(Ping)
    async def ping(self, request: Ping, exchange: Exchange) -> None:
        pass

    @handles(AskQr, cost=HEAVY_REQUEST_COST)
    async def qr(self, request: AskQr, exchange: Exchange) -> None:
        matrix = segno.make_qr(request.text, mask=0).matrix  # choosing a mask is most of the work
        exchange.send(Qr(tuple("".join(map(str, row)) for row in matrix)))

    @handles(Peek)
    async def peek(self, request: Peek, exchange: Exchange) -> None:
        knocking = exchange.connection.limits.knocking(self._clock.now())
        with knocking, self._registry.holding(checked_code(request.code)) as room:
            exchange.send(await room.peek(request.name))

    @handles(Entrance, waits_for_earlier=True)
    async def enter(self, request: Entrance, exchange: Exchange) -> None:
        connection, request = exchange.connection, request.bare()
        if isinstance(request, Resume) and request.token is None:
            await self._resume_as_a_person(connection, request)
            return
        if isinstance(request, Create | Join | Claim):
            _check_free_to_sit(connection.stay, request)
            request = replace(request, key=request.key or secrets.token_hex())
        if isinstance(request, Create) and request.practice is not None:
            await self._practise(connection, request)
            return
        is_new_room, has_proof = isinstance(request, Create), isinstance(request, Resume)
        with connection.limits.knocking(
            self._clock.now(), is_new_room=is_new_room, has_proof=has_proof
        ):
            if is_new_room:
                await self._check_may_start(connection)
            await self._find_room(connection, request)

    async def tie(self, connection: Connection, stay: Stay) -> None:
        """Of a seat that had to wait. It works without this, so a failure is left for next time."""
        sign_in = self._people.on(connection)
        assert sign_in
        assert stay.token_hash
        with suppress(StoreError, Refusal), self._registry.holding(stay.room.code) as room:
            await sign_in.tie(room, stay.token_hash)
            stay.is_untied = is_passing_claim(room.snapshot.table, stay.token_hash)

    async def _practise(self, connection: Connection, request: Create) -> None:
        """A link is an invitation, so it works on a server that is closed to strangers."""
        if read_secret(str(request.practice)) == TODAY:
            await self._check_may_start(connection)
        async with self._practice.way_in(request, connection) as way_in:
            if isinstance(way_in, Resume):
                await self._resume_as_a_person(connection, way_in)
            else:
                plain = Create(request.name, key=request.key, bot_pace=request.bot_pace)
                await self._find_room(connection, plain, way_in)
        if connection.stay:
            connection.stay.entered_with = request  # by which a repeat is known

    async def _find_room(
        self, connection: Connection, request: Entrance, start: Start | None = None
    ) -> None:
        codes = (
            codes_for(str(request.key))
            if isinstance(request, Create)
            else [checked_code(request.code)]
        )
        for code in codes:
            with suppress(CodeTaken), self._registry.holding(code) as room:
                await self._enter(connection, room, request, start)
                return

    async def _check_may_start(self, connection: Connection) -> None:
        if (await self._people.repository.access.read()).is_closed:
            sign_in = self._people.on(connection)
            if not (sign_in and await sign_in.strangers.is_any_known(await sign_in.users())):
                raise not_known()

    async def _enter(
        self, connection: Connection, room: OpenRoom, request: Entrance, start: Start | None
    ) -> None:
        caller = Caller(
            token_hash=connection.stay.token_hash if connection.stay else None,
            key_hash=connection.key.hash if connection.key else None,
            address=connection.peer.address,
            start=start,
        )
        sign_in = self._people.on(connection)
        if isinstance(request, Watch) or not sign_in:
            await self._move_in(connection, room, request, caller)
            return
        secret = str(request.token if isinstance(request, Resume) else request.key).strip()
        turn_of = self._people.devices.turn_of
        async with turn_of(sign_in.key.hash), turn_of(hash_secret(secret)):
            users = None
            if isinstance(request, Join | Claim):  # they may have been here before
                users = await sign_in.users()
                caller = sign_in.caller_named(caller, request.name, users)
            account = connection.account(room.code, need_of(request))
            table, token_hash = await room.rehearse(connection.peer, request, account, caller)
            try:
                if owner := await sign_in.find_owner(table, token_hash, users):
                    devices = caller.devices | {owner.person: owner.device}
                    caller = replace(caller, devices=devices, owner=owner)
                is_untied = not owner and is_passing_claim(table, token_hash)
            except (StoreError, Refusal):
                is_untied = True  # a seat works without a person

            try:
                stay = await self._move_in(connection, room, request, caller, is_rehearsed=True)
            except Refusal:
                await sign_in.delete_new_people_but(None)
                raise
            stay.is_untied = is_untied
            await _check_ticket(sign_in, stay, caller)

    async def _resume_as_a_person(self, connection: Connection, request: Resume) -> None:
        code, sign_in = checked_code(request.code), self._people.on(connection)
        users = await sign_in.users() if sign_in else []
        users = [user for user in users if request.person in (None, user.id)]
        if not (sign_in and users):
            raise no_place_here()
        is_listed = any(code in user.all_tables for user in users)
        knocking = connection.limits.knocking(self._clock.now(), has_proof=is_listed)
        with knocking, self._registry.holding(code) as room:
            caller = await sign_in.caller_at(room, users)
            stay = await self._move_in(connection, room, request, caller)
            await _check_ticket(sign_in, stay, caller)

    async def _move_in(
        self,
        connection: Connection,
        room: OpenRoom,
        request: Entrance,
        caller: Caller,
        *,
        is_rehearsed: bool = False,
    ) -> Stay:
        account = connection.account(room.code, need_of(request))
        token_hash = await room.admit(
            connection.peer, request, account, caller, is_rehearsed=is_rehearsed
        )
        # No await from here on: the room being left must send nothing after the welcome.
        connection.move_out(into=room)
        connection.stay = Stay(self._registry.hold(room.code), token_hash, request)
        return connection.stay


async def _check_ticket(sign_in: SignIn, stay: Stay, caller: Caller) -> None:
    """If that fails, the connection's next request does it again."""
    expected = caller.owner.person if caller.owner else None
    owner = owner_of(stay.room.snapshot.table, stay.token_hash) or expected
    try:
        for person in caller.devices.keys() & {owner, expected}:
            await sign_in.check_ticket(person, caller.devices[person], stay.room.code)
        await sign_in.delete_new_people_but(owner)
    except (StoreError, Refusal):
        stay.is_untied = True


def _check_free_to_sit(stay: Stay | None, request: Create | Join | Claim) -> None:
    """A player may repeat themselves, but a second new seat would leave the first a ghost."""
    if not (stay and stay.token_hash):
        return
    is_repeat = request.key and request == stay.entered_with
    is_unseated = any(p.holds(stay.token_hash) for p in stay.room.snapshot.table.unseated())
    if not (is_repeat or (is_unseated and isinstance(request, Claim))):
        raise Refusal(ErrorCode.ALREADY_SEATED, phrase("server-already-seated"))
