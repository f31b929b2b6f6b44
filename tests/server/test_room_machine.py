"""A room under any order of arrivals, departures, moves, waits and restarts."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from rummy_engine.events import Drew
from rummy_engine.moves import Undo
from rummy_engine.refusal import Refusal
from rummy_protocol import requests
from rummy_protocol.replaying import replay
from rummy_protocol.replies import State, Welcome
from rummy_protocol.wire import decode_reply, encode
from rummy_server.journal import Journal
from rummy_server.live_room import LiveRoom
from rummy_server.metrics import Metrics
from rummy_server.room.tickets import hash_token
from rummy_server.services import Services
from rummy_server.settings import Settings
from rummy_server.stores import open_store
from rummy_server.thinkers import Thinkers
from support.clocks import ManualClock
from support.random_play import cards_named, random_move, seeds

CODE = "K7QF2M"
anyone = st.integers(0, 11)


class Connection:
    """Checks each frame, as it is sent, against the room as it is then."""

    def __init__(self, machine):
        self.machine, self.token, self.token_hash, self.state = machine, None, None, None

    def send(self, reply):
        room, reply = self.machine.room, decode_reply(encode(reply))
        if isinstance(reply, Welcome) and reply.token:
            self.token = reply.token
            self.machine.tokens.append(reply.token)
        seat = room.table.seat_of(self.token and hash_token(self.token))
        if isinstance(reply, State):
            self.state = reply
            assert (reply.you and reply.you.seat) == seat
        assert not any(token in str(reply) for token in self.machine.tokens if token != self.token)
        if room.game and not room.game.score:
            shown = cards_named([event for event in room.events if not isinstance(event, Drew)])
            others = [hand for other, hand in enumerate(room.game.hands) if other != seat]
            hidden = {*room.game.stock, *(card for hand in others for card in hand)} - shown
            assert not cards_named(reply) & hidden
            assert room.proof.secret not in str(reply)
        assert room.table.secret not in str(reply)

    def dismiss(self, goodbye):
        self.machine.connections.remove(self)


class RoomMachine(RuleBasedStateMachine):
    @initialize(seed=seeds, seats=st.integers(2, 4), starts=st.booleans())
    def open(self, seed, seats, starts):
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.store = self.runner.run(open_store(Path(self.folder.name)))
        self.random, self.clock, self.tokens, self.connections = Random(seed), ManualClock(), [], []
        self.step = 0
        self.restart()
        self.enter(requests.Create("Ada", seats, {"target": 50}, "easy", key="Ada"))
        self.join()
        if starts:
            self.command(self.host(), requests.Start())

    @property
    def room(self):
        return self.live._journal.room

    def attempt(self, work):
        with suppress(Refusal):
            self.runner.run(work)
        self.wait(0)

    def enter(self, request):
        connection = Connection(self)

        async def admit():
            connection.token_hash = await self.live.admit(connection, request)
            self.connections.append(connection)

        self.attempt(admit())
        return connection

    def command(self, connection, command):
        if connection:
            self.attempt(self.live.obey(connection.token_hash, command))

    def pick(self, number):
        return self.connections[number % len(self.connections)] if self.connections else None

    def at_seat(self, seat):
        seated = (c for c in self.connections if self.room.table.seat_of(c.token_hash) == seat)
        return None if seat is None else next(seated, None)

    def host(self):
        return self.at_seat(self.room.table.seat_with_id(self.room.table.host))

    @rule()
    def join(self):
        self.enter(requests.Join(CODE, "Bo", key=str(self.random.random())))

    @rule(claims=st.booleans())
    def watch_or_claim(self, claims):
        key = str(self.random.random())
        self.enter(requests.Claim(CODE, "Bo", key=key) if claims else requests.Watch(CODE))

    @rule(who=anyone)
    def resume(self, who):
        self.enter(requests.Resume(CODE, self.tokens[who % len(self.tokens)]))

    @rule(who=anyone)
    def drop(self, who):
        async def drop(connection):
            self.connections.remove(connection)
            self.live.leave(connection)

        if connection := self.pick(who):
            self.attempt(drop(connection))

    @rule(who=anyone, kind=st.sampled_from([requests.Leave, requests.Back, requests.GoOn]))
    def come_or_go(self, who, kind):
        self.command(self.pick(who), kind())

    @rule(
        player=st.integers(1, 6),
        kind=st.sampled_from([requests.Remove, requests.Cover, requests.Extend]),
    )
    def host_deals_with(self, player, kind):
        self.command(self.host(), kind(player))

    @rule(
        command=st.sampled_from(
            [
                *(requests.Start(), requests.Pause(), requests.DealNow(), requests.Rematch()),
                *(requests.EndGame("scored"), requests.Reseat(1, 1), requests.AddBot(2)),
                *(requests.SetUp(turn_seconds=20), requests.SetUp(locked=True)),
            ]
        )
    )
    def host_orders(self, command):
        self.command(self.host(), command)

    @rule(allow=st.booleans())
    def answer(self, allow):
        for claimant in self.room.table.claimants[:1]:
            self.command(self.host(), requests.Answer(claimant.id, allow))

    @rule(moves=st.integers(1, 30))
    def play(self, moves):
        for _ in range(moves):
            for connection in list(self.connections):
                self.do_own_part(connection)
            self.wait(1)

    def do_own_part(self, connection):
        state = connection.state
        if connection not in self.connections or not (state and state.you and state.game):
            return
        if state.you.options:
            move = requests.MakeMove(state.game.step, random_move(state.you.options, self.random))
            self.runner.run(self.live.obey(connection.token_hash, move))
        self.command(connection, requests.Ready("ab"))

    @rule()
    def undo(self):
        if game := self.room.game:
            self.command(self.at_seat(game.turn), requests.MakeMove(game.step, Undo()))

    @rule(seconds=st.sampled_from([1, 15, 100, 2000]))
    def wait(self, seconds):
        before, was_asleep = self.room, not any(c.token for c in self.connections)
        self.runner.run(self.clock.advance(seconds))
        assert self.room is before or not was_asleep

    @rule()
    def restart(self):
        while self.connections:
            self.drop(0)
        services = Services(
            settings=Settings(store=""),
            store=self.store,
            clock=self.clock,
            random=self.random,
            metrics=Metrics(),
            thinkers=Thinkers(),
            address="",
        )
        self.live = LiveRoom(CODE, services, lambda code, work: asyncio.ensure_future(work()))
        self.runner.run(self.live._journal.catch_up())

    @invariant()
    def what_is_live_is_what_is_stored(self):
        stored = Journal(self.store, CODE)
        self.runner.run(stored.catch_up())
        assert stored.room == self.room
        if self.room.game:
            assert self.room.game.step >= self.step
            self.step = self.room.game.step

    def teardown(self):
        if hasattr(self, "runner"):
            try:
                self.check_that_one_player_can_get_the_game_going()
                with suppress(Refusal):
                    assert list(replay(self.runner.run(self.live.record(None))))
            finally:
                self.runner.run(self.store.close())
                self.runner.close()
                self.folder.cleanup()

    def check_that_one_player_can_get_the_game_going(self):
        valid = [t for t in self.tokens if self.room.table.seat_of(hash_token(t)) is not None]
        if not valid:
            return
        self.restart()
        player, step = self.enter(requests.Resume(CODE, self.random.choice(valid))), self.step
        for _ in range(20):
            for command in (requests.Back(), requests.GoOn(), requests.Rematch(), requests.Start()):
                self.command(player, command)
            self.do_own_part(player)
            self.wait(100)
            if self.room.game and self.room.game.step > step:
                return
        raise AssertionError("the game is stuck")


TestRoom = RoomMachine.TestCase
TestRoom.settings = settings(stateful_step_count=30)
