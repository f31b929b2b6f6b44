"""The room's state machine: on one live room, and through two whole servers on a Redis."""

import asyncio
import json

from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from rummy_engine.phrases import Phrase
from rummy_engine.refusal import Refusal
from rummy_harness.room_machine import CODE, RoomMachine, Witness
from rummy_protocol.replies import Error, Ok
from rummy_protocol.wire import encode
from rummy_server.limits.address import NoLimits
from rummy_server.net.session import Session
from rummy_server.rooms.log import RoomLog
from rummy_server.stores import open_store

TestRoom = RoomMachine.TestCase
TestRoom.settings = settings(stateful_step_count=30)


class Line:
    """Both ends of a connection to a real session, with no socket between them."""

    state = State.OPEN

    def __init__(self, app, connection):
        self.registry, self.connection = app.registry, connection
        self._frames, self._answers = asyncio.Queue(), asyncio.Queue()
        self.session = Session(self, app.features, "", NoLimits(0))
        self.running = asyncio.create_task(self.session.run())

    def as_peer(self, address, on_dismissal):
        self._on_dismissal = on_dismissal
        return self

    async def ask(self, request):
        self._frames.put_nowait(encode(replace(request, ref=1)).decode())
        if isinstance(answer := await self._answers.get(), Error):
            raise Refusal(answer.code, Phrase(answer.key, answer.args))

    async def close(self):
        self._frames.put_nowait(None)
        await self.running

    async def recv(self):
        if (frame := await self._frames.get()) is None:
            raise ConnectionClosed(None, None)
        return frame

    def send(self, reply):
        if isinstance(reply, Ok | Error):
            self._answers.put_nowait(reply)
        else:
            self.connection.send(reply)

    def dismiss(self, goodbye):
        self.connection.dismiss(goodbye)
        self._on_dismissal()

    def __getattr__(self, name):
        return getattr(self.connection, name)


class TwoServers(RoomMachine):
    """Each connection goes to either server. After every step, both must come to know the truth."""

    def __init__(self, redis):
        super().__init__()
        self.redis, self.registries, self.lines = redis, [], {}
        redis.ask(b"FLUSHALL\r\n")

    where = property(lambda self: self.redis.url)
    room = property(lambda self: self.log.room)

    def room_of(self, connection):
        return self.lines[connection].registry._rooms[CODE].snapshot

    async def admit(self, connection, request):
        line = self.lines[connection] = Line(self.random.choice(self.apps), connection)
        await line.ask(request)
        connection.token_hash = line.session.connection.stay.token_hash

    async def obey(self, connection, command):
        await self.lines[connection].ask(command)
        await self.agree()

    async def hang_up(self, connection):
        await self.lines.pop(connection).close()

    async def start_servers(self):
        stores = [Witness(await open_store(self.where), self.dealt_to) for _ in range(2)]
        self.apps = list(map(self.app, stores))
        self.registries = [app.registry for app in self.apps]
        self.log = RoomLog(self.store, CODE)
        await self.log.catch_up()

    async def stop_servers(self):
        while self.lines:
            await self.lines.popitem()[1].close()
        for registry in self.registries:
            await registry.finish()
            assert not registry.count_rooms()
            await registry.services.store.close()

    async def pass_time(self, seconds):
        await self.agree()
        await self.clock.advance(seconds)
        await self.agree()

    async def agree(self):
        """Times out if a server keeps a ghost, misses news, or holds a room that nobody is in."""
        async with asyncio.timeout(10):
            while True:
                await self.clock.advance(0)
                await self.log.catch_up()
                listed = [json.loads(presence) for presence in await self.store.attend(CODE, b"")]
                here = {token_hash for presence in listed for token_hash in presence["here"]}
                if here == self.connected and all(map(self.is_up_to_date, self.registries)):
                    return

    @property
    def connected(self):
        return {connection.token_hash for connection in self.connections} - {None}

    def is_up_to_date(self, registry):
        if registry._tasks:
            return False
        if not any(self.lines[connection].registry is registry for connection in self.connections):
            return not registry.count_rooms()
        live = registry._rooms[CODE]
        return live.snapshot == self.room and live._presence.here == self.connected


def test_the_room_machine_through_two_servers(redis, monkeypatch):
    monkeypatch.setattr("rummy_server.net.join.codes_for", lambda key: [CODE])
    monkeypatch.setattr("rummy_server.net.session.SocketPeer", Line.as_peer)
    few = settings(max_examples=15, stateful_step_count=30)
    run_state_machine_as_test(lambda: TwoServers(redis), settings=few)
