"""Many games on two real servers and a real Redis, while everything around them is broken."""

import asyncio
import json
import re
import signal
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, suppress
from itertools import cycle, islice, pairwise
from random import Random

from rummy_bots.levels import LEVELS
from rummy_cli.autopilot import play_seat
from rummy_client import Client, TurnedAway, is_over
from rummy_client.errors import NotNow
from rummy_client.listener import Listener
from rummy_engine.refusal import Refusal
from rummy_engine.views import game_view, seat_view
from rummy_harness.servers.processes import RedisProcess, ServerProcess, free_port
from rummy_harness.servers.stores import record_in
from rummy_protocol.replaying import replay
from rummy_protocol.requests import (
    Answer,
    Claim,
    Create,
    Join,
    Leave,
    MakeMove,
    Remove,
    Resume,
    Start,
)
from rummy_server.stores import open_store

# What Python prints in a worker whose server was killed in the middle of starting it.
_ORPHANED_WORKER = re.compile(
    r'Traceback.*\n  File "<string>".*\n(  File ".*/spawn.py".*\n|    .*\n)+EOFError'
)


class Relay:
    """Stands between the servers and Redis, and can lose what Redis answers."""

    def __init__(self, redis_port):
        self.port, self._redis_port = free_port(), redis_port
        self.url = f"redis://127.0.0.1:{self.port}"
        self.is_losing_replies = self.is_starving_replicas = False
        self._writers = set()

    async def start_in(self, stack):
        stack.callback((await asyncio.start_server(self._relay, "127.0.0.1", self.port)).close)
        stack.callback(self.cut)
        return self

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _relay(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError):
            replies, commands = await asyncio.open_connection("127.0.0.1", self._redis_port)
            await asyncio.gather(
                self._pump(reader, commands), self._pump(replies, writer, lossy=True)
            )
        self._writers.remove(writer)
        writer.close()

    async def _pump(self, reader, writer, lossy=False):
        is_broken = False  # TCP never delivers what follows a gap
        feeds_a_replica = False
        with suppress(OSError):
            while data := await reader.read(65536):
                feeds_a_replica |= b"+FULLRESYNC" in data or b"+CONTINUE" in data
                is_broken |= lossy and self.is_losing_replies
                is_broken |= feeds_a_replica and self.is_starving_replicas
                if not is_broken:
                    writer.write(data)
        writer.close()


class Player(Client, Listener):
    """Dials either server, as a load balancer would, and remembers all that it was shown."""

    def __init__(self, run, entrance):
        super().__init__(run.servers[0].url, entrance, self)
        self._run_of, self._is_claiming = run, True  # so that even a first dial is retried
        self.shown, self.moves = [], []
        self.is_turned_away = False
        self.acknowledged = []
        # A bot covers a claimant who is cut off at the deal, and after a delayed `leave`.
        self.may_be_covered = isinstance(entrance, Claim | Resume)
        self.seat, self.first_hand = None, 1

    async def _dial(self):
        self.server = self._run_of.random.choice(self._run_of.servers).url
        try:
            return await asyncio.wait_for(super()._dial(), 1)
        except TimeoutError:
            raise NotNow from None

    async def move(self, move):
        self.moves.append(MakeMove(self.state.game.step, move))
        await super().move(move)

    async def play(self):
        try:
            await play_seat(self, LEVELS["easy"], 0.02)
        except Refusal:
            # A move of theirs may be refused just before the goodbye comes.
            self.is_turned_away = True
            async with asyncio.timeout(60):
                await self.until(lambda state: False)

    def on_frame(self, frame):
        if frame.startswith('{"type":"ok"') and (
            pending := self._pending.get(json.loads(frame)["ref"])
        ):
            self.acknowledged.append(pending.command)

    def on_state(self, state, news):
        if state.game:
            self.shown.append((state.game, state.you))
        if state.you:
            self.seat = state.you.seat


class FaultRun:
    def __init__(self, folder, seed, rooms):
        self._folder, self._rooms = folder, rooms
        self.random, self._plan = Random(seed), Random(seed)
        self.faults, self.moves, self.games = Counter(), 0, []
        self.comings_and_goings = Counter()
        self._players, self._is_over = [], False
        self._busy = defaultdict(asyncio.Lock)

    async def run(self, faults):
        """Raises AssertionError if anything was lost, doubled or stuck."""
        async with AsyncExitStack() as stack:
            url, flags = await self._start_redis(stack), ("--unthrottled", "--bot-delay", "0.02")
            self.servers = [ServerProcess(url, *flags) for _ in range(2)]
            for number, server in enumerate(self.servers, 1):
                await self._start(server, number, stack)
            async with asyncio.TaskGroup() as group:
                tables = [group.create_task(self._keep_playing(n)) for n in range(self._rooms)]
                await self._break_things(faults)
                self._is_over = True
                _, stuck = await asyncio.wait(tables, timeout=60)
                assert not stuck, [player.state for player in self._players]
            store = await open_store(url)
            stack.push_async_callback(store.close)
            for players in self.games:
                self._check(players, await record_in(store, players[0].welcome.code))
        for log in self._folder.glob("?.log"):
            assert "Traceback" not in _ORPHANED_WORKER.sub("", log.read_text()), log

    async def _start_redis(self, stack):
        """Returns the URL for the servers."""
        self.redis = RedisProcess(self._folder, "--appendfsync", "always")
        self.relay = await Relay(self.redis.port).start_in(stack)
        await self._start(self.redis, 0, stack)
        return self.relay.url

    async def _start(self, process, number, stack):
        process.log = stack.enter_context((self._folder / f"{number}.log").open("ab"))
        await asyncio.to_thread(process.start)
        stack.callback(process.kill)

    async def _keep_playing(self, table):
        for story in islice(cycle((self._stay, self._leave, self._claim)), table, None):
            if self._is_over:
                return
            async with AsyncExitStack() as stack:
                cast = []

                async def enter(entrance, stack=stack, cast=cast):
                    cast.append(player := await stack.enter_async_context(Player(self, entrance)))
                    self._players.append(player)
                    stack.callback(self._players.remove, player)
                    return player

                ada = await enter(
                    Create("Ada", 3, {"target": 100 if story == self._claim else 50}, "easy")
                )
                bo = await enter(Join(ada.welcome.code, "Bo"))
                await ada.request(Start())
                await story(ada, bo, enter)
                self.games.append(cast)

    async def _stay(self, ada, bo, enter):
        await asyncio.gather(ada.play(), bo.play())

    async def _leave(self, ada, bo, enter):
        """Bo is often the last on his server, which must not go on saying that he is there."""
        await ada.until(lambda state: state.room.seats[1].connected)
        with suppress(TurnedAway):
            await bo.request(Leave())
            await bo.until(lambda state: False)
        bo.is_turned_away = True
        await ada.until(
            lambda state: state.room.seats[1].left and not state.room.seats[1].connected
        )
        self.comings_and_goings["leaves"] += 1
        await self._stay(ada, await enter(Resume(bo.welcome.code, bo.welcome.token)), enter)

    async def _claim(self, ada, bo, enter):
        """Cy is allowed the bot's seat in mid-hand, plays a little of the next, and is removed."""
        entering = asyncio.ensure_future(enter(Claim(ada.welcome.code, "Cy", watch=True)))
        [claim] = (await ada.until(lambda state: state.room.claims)).room.claims
        await ada.request(Answer(claim.id, True))
        cy = await entering
        cy.first_hand = 2
        self.comings_and_goings["claims"] += 1

        async def remove():
            await cy.until(lambda state: len(cy.moves) > 2 or is_over(state))
            if not is_over(cy.state):
                try:
                    await ada.request(Remove(claim.id))
                except Refusal as refusal:
                    if refusal.code != "no_such_player":  # as its first copy got through
                        raise
                self.comings_and_goings["removals"] += 1

        async def play_until_removed():
            with suppress(TurnedAway):
                await cy.play()

        await asyncio.gather(ada.play(), bo.play(), play_until_removed(), remove())

    def _check(self, players, record):
        moments = list(replay(record))
        positions = {moment.game.step: moment.game for moment in moments}
        made = [move for hand in record.hands for move in hand.moves]
        steps_before = [
            m.game.step for m, following in pairwise(moments) if m.hand is following.hand
        ]
        moves = dict(zip(steps_before, made, strict=True))
        self.moves += len(moves)
        last = moments[-1].game
        assert last.phase == "game_over"
        for player in players:
            self._check_shown(player, positions, last)
            self._check_moves(player, moves)

    def _check_shown(self, player, positions, last):
        steps = [view.step for view, _ in player.shown]
        assert steps == sorted(steps), "a game went backwards"
        assert player.is_turned_away or steps[-1] == last.step
        for view, you in player.shown:
            position = positions[view.step]
            assert view == game_view(position)
            if you:
                assert you.cards == seat_view(position, you.seat).cards
                assert position.score or view.hand >= player.first_hand, "a hand was not theirs"

    def _check_moves(self, player, moves):
        logged = [MakeMove(step, m.move) for step, m in moves.items() if m.seat == player.seat]
        for request in player.acknowledged:
            if isinstance(request, MakeMove):
                assert MakeMove(request.step, request.move) in logged, f"{request} was lost"
        # Where no bot can have played the seat, its moves are its player's, exactly once each.
        if not (player.may_be_covered or player.is_turned_away):
            assert logged == player.moves, f"in {player.welcome.code}, {logged} != {player.moves}"

    def _weights(self):
        return {
            self.kill_server: 2,
            self.stop_server: 1,
            self.freeze_server: 2,
            self.restart_redis: 2,
            self.freeze_redis: 2,
            self.drop_replies: 2,
            self.drop_subscriptions: 2,
            self.cut_client: 3,
            self.resend_moves: 3,
        }

    async def _break_things(self, count):
        weights = self._weights()
        kinds = [*weights, *self._plan.choices([*weights], [*weights.values()], k=count)][:count]
        async with asyncio.TaskGroup() as group:
            for fault in kinds:
                # Mostly short, but some outlast the timeouts and a server's lifetime.
                seconds = self._plan.choices([0.1, 0.4, 2.5, 6], [60, 34, 4, 2])[0]
                group.create_task(self._inflict(fault, self._plan.choice(self.servers), seconds))
                await asyncio.sleep(self._plan.uniform(0.1, 0.9))

    async def _inflict(self, fault, server, seconds):
        await fault(server, seconds)
        self.faults[fault.__name__] += 1

    async def _restart(self, process, how):
        async with self._busy[process]:
            process.signal(how)
            await asyncio.to_thread(process.process.wait)
            # A server exits if it starts while Redis is away, and its supervisor tries again.
            while True:
                with suppress(AssertionError):
                    return await asyncio.to_thread(process.start)
                process.kill()

    async def _freeze(self, process, seconds):
        async with self._busy[process]:
            process.signal(signal.SIGSTOP)
            await asyncio.sleep(seconds)
            process.signal(signal.SIGCONT)

    async def kill_server(self, server, seconds):
        await self._restart(server, signal.SIGKILL)

    async def stop_server(self, server, seconds):
        await self._restart(server, signal.SIGTERM)

    async def freeze_server(self, server, seconds):
        await self._freeze(server, seconds)

    async def restart_redis(self, server, seconds):
        await self._restart(self.redis, signal.SIGKILL)

    async def freeze_redis(self, server, seconds):
        await self._freeze(self.redis, seconds)

    async def drop_replies(self, server, seconds):
        async with self._busy[self.relay]:
            self.relay.is_losing_replies = True
            await asyncio.sleep(seconds)
            self.relay.is_losing_replies = False
            if seconds < 1:
                self.relay.cut()

    async def drop_subscriptions(self, server, seconds):
        async with self._busy[self.redis]:
            await asyncio.to_thread(self.redis.ask, b"CLIENT KILL TYPE pubsub\r\n")

    async def _someone(self):
        while not (connected := [p for p in self._players if p.connected and p.moves]):
            await asyncio.sleep(0.05)
        return self.random.choice(connected)

    async def cut_client(self, server, seconds):
        (await self._someone())._connection._socket.transport.abort()

    async def resend_moves(self, server, seconds):
        player = await self._someone()
        connection = player._connection
        for made in player.moves[-3:]:
            await connection.send(MakeMove(made.step, made.move, ref=-1))
