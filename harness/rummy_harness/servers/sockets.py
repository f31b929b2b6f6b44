"""A server in the test's own loop, and players who speak raw JSON to it over real sockets."""

import asyncio
import json
from contextlib import AsyncExitStack
from itertools import count
from random import Random
from time import perf_counter

from msgspec.structs import replace
from websockets.asyncio.client import connect

from rummy_harness.servers.processes import free_port
from rummy_server.rooms.log import RoomLog
from rummy_server.server import running_server
from rummy_server.settings import Settings
from rummy_server.table.timers.pace import Pace


class Wire:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.welcome = self.state = None
        self._refs = count(1)

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def receive(self):
        async with asyncio.timeout(20):
            frame = json.loads(await self.socket.recv())
        self.frames.append(frame)
        if frame["type"] in ("welcome", "state"):
            setattr(self, frame["type"], frame)
        return frame

    async def ask(self, type, **fields):
        """Send a request, and return its `ok` or `error`."""
        ref = next(self._refs)
        await self.send(type, ref=ref, **fields)
        while (frame := await self.receive()).get("ref") != ref:
            pass
        return frame

    async def do(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "ok", answer
        return self

    async def refused(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "error", answer
        return answer["code"]

    async def sync(self):
        """Read all that has been sent so far, by asking for something that changes nothing."""
        await self.ask("move", step=-1, move={"type": "draw"})
        return self.state

    async def until(self, condition):
        while not (self.state and condition(self.state)):
            await self.receive()
        return self.state

    async def move(self, type, **fields):
        return await self.do("move", step=self.game["step"], move={"type": type, **fields})

    async def plain_move(self):
        """Draw or discard, and meld only when that is forced."""
        options = self.options
        if options["discard"]:
            return await self.move("discard", card=options["discard"][0])
        if options["must_play"]:
            return await self.move(**[*options["melds"], *options["lay_offs"]][0])
        return await self.move("draw" if options["draw"] else "pass")

    async def goodbye(self):
        """The code of the goodbye that has come, or is coming."""
        while not (found := self.received("goodbye")):
            await self.receive()
        return found[-1]["code"]

    def received(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    async def announced(self):
        """The kinds of its announcements, as they are now."""
        return [news["kind"] for news in (await self.sync())["announcements"]]

    async def seats(self, field):
        """One field of each seat, as it is now."""
        return [seat and seat[field] for seat in (await self.sync())["room"]["seats"]]

    async def drop(self, witness):
        """Close the connection, and wait until another player has seen that."""
        await witness.sync()
        await self.close()
        await witness.until(lambda state: not state["room"]["seats"][self.seat]["connected"])

    async def close(self):
        await self.socket.close()

    code = property(lambda self: self.welcome["code"])
    token = property(lambda self: self.welcome["token"])
    room = property(lambda self: self.state["room"])
    game = property(lambda self: self.state["game"])
    seat = property(lambda self: self.state["you"]["seat"])
    id = property(lambda self: self.room["seats"][self.seat]["id"])
    cards = property(lambda self: self.state["you"]["cards"])
    options = property(lambda self: self.state["you"]["options"])


async def mover(*players):
    """The player whose turn it is, once everyone is up to date."""
    for player in players:
        await player.sync()
    return next(player for player in players if player.seat == player.game["turn"])


async def give_turn(player, *players):
    """Play plainly until it is this player's turn to draw."""
    while (moving := await mover(player, *players)) is not player or moving.game["phase"] != "draw":
        await moving.plain_move()


async def finish_hand(*players):
    while (player := await mover(*players)).game["hand_scores"] is None:
        await player.plain_move()


async def time_moves(players, count, pause):
    """The seconds that each of so many plain moves took to be answered."""
    times = []
    while len(times) < count:
        player = players[players[0].game["turn"]]
        if player.game["hand_scores"]:
            await players[0].do("deal")
        else:
            start = perf_counter()
            await player.plain_move()
            times.append(perf_counter() - start)
        step = max(each.game["step"] for each in players)
        for each in players:
            await each.until(lambda state, step=step: state["game"]["step"] == step)
        await asyncio.sleep(pause)
    return times


async def allow(host, claim=0):
    await host.do("answer", claim=(await host.sync())["room"]["claims"][claim]["id"], allow=True)


async def play_out(site, *people):
    """To the end of the hand: the people plainly, and the bots in their own time."""
    while (await people[0].sync())["game"]["hand_scores"] is None:
        for person in people:
            if ((await person.sync())["you"] or {}).get("options"):
                await person.plain_move()
        await site.clock.advance(1)


async def next_hand(site, host, *others):
    await play_out(site, host, *others)
    await host.do("deal")


class Site:
    def __init__(self, store, clock=None, seed=1, pace=None, spread=0, **settings):
        # With no spread, a test knows when each bot will move.
        pace = replace(pace or Pace(bot_delay=0), spread=spread)
        defaults = {"port": free_port(), "throttled": False, "pace": pace}
        defaults["quick_hints"] = True  # or every table would load Numba
        self.settings = Settings(store=store, **defaults | settings)
        self.url = f"http://127.0.0.1:{self.settings.port}"
        self.clock = clock
        self._random = None if seed is None else Random(seed)
        self._stack, self._server = AsyncExitStack(), AsyncExitStack()

    async def __aenter__(self):
        server = running_server(self.settings, self.clock, self._random)
        self.running = await self._server.enter_async_context(server)
        return self

    async def __aexit__(self, *exception):
        await self._stack.aclose()
        await self.stop_server()

    async def stop_server(self):
        await self._server.aclose()

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    async def connect(self, query="", **options):
        url = f"ws://127.0.0.1:{self.settings.port}/ws{query}"
        socket = connect(url, proxy=None, max_queue=None, close_timeout=1, **options)
        return Wire(await self._stack.enter_async_context(socket))

    async def enter(self, type, **fields):
        return await (await self.connect()).do(type, **fields)

    async def resume(self, player):
        return await self.enter("resume", code=player.code, token=player.token)

    async def lobby(self, *names, **fields):
        host = await self.enter("create", name=names[0], **{"seats": len(names)} | fields)
        return [host, *[await self.enter("join", code=host.code, name=name) for name in names[1:]]]

    async def game(self, *names, **fields):
        players = await self.lobby(*names, **fields)
        await players[0].do("start")
        for player in players:
            await player.sync()
        return players

    async def stored_room(self, code):
        """Without opening it on the server, which would set it to work."""
        await (journal := RoomLog(self.running.registry.services.store, code)).catch_up()
        return journal.room

    async def until_no_room_is_open(self):
        async with asyncio.timeout(20):
            while self.running.registry.count_rooms():
                await asyncio.sleep(0.002)

    async def pass_time(self, seconds):
        """With nobody connected. What a slow table does alone is over before the clock goes on."""
        for _ in range(20):
            await self.clock.advance(0)
            await self.until_no_room_is_open()
            await self.clock.advance(seconds / 20)
        await self.until_no_room_is_open()

    async def http(self, path, method="GET", port=None):
        reader, writer = await asyncio.open_connection("127.0.0.1", port or self.settings.port)
        writer.write(f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        return int(head.split()[1]), body.decode()

    async def metrics(self):
        _, text = await self.http("/metrics", port=self.settings.metrics_port)
        return dict(line.rsplit(" ", 1) for line in text.splitlines() if line.startswith("rummy_"))

    async def until_healthy(self, healthy=True):
        async with asyncio.timeout(20):
            while ((await self.http("/healthz"))[0] == 200) != healthy:
                await asyncio.sleep(0.02)
