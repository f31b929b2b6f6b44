"""Real games against a server, timed."""

import asyncio
from contextlib import AsyncExitStack
from random import Random
from time import perf_counter

from msgspec import Struct

from rummy_bots.levels import LEVELS
from rummy_cli.tasks import run_all
from rummy_client import Client, is_over, needs_attention
from rummy_protocol.requests import Create, Entrance, Join, Ready, Start


class Load(Struct, frozen=True, kw_only=True):
    server: str
    rooms: int
    seats: int
    target: int
    think_seconds: float


class LoadTest:
    """Each table plays game after game, each in a new room, until it is cancelled."""

    def __init__(self, load: Load) -> None:
        self._load = load
        self._random = Random()
        self.reply_seconds: list[float] = []
        self.games = 0

    async def run(self) -> None:
        await run_all(self._keep_playing(0.005 * table) for table in range(self._load.rooms))

    async def _keep_playing(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            await self._play_game()
            self.games += 1

    async def _play_game(self) -> None:
        load, clients = self._load, []
        entrance: Entrance = Create("Load", load.seats, {"target": load.target})
        async with AsyncExitStack() as stack:
            for _ in range(load.seats):
                clients.append(
                    await stack.enter_async_context(Client(load.server, entrance, patience=10))
                )
                entrance = Join(clients[0].welcome.code, "Load")
            await clients[0].request(Start())
            await run_all(map(self._play_seat, clients))

    async def _play_seat(self, client: Client) -> None:
        while not is_over(await client.until(needs_attention)):
            if view := client.view:
                move = LEVELS["easy"].choose(view, self._random)
                await asyncio.sleep(self._load.think_seconds * self._random.uniform(0.5, 1.5))
                sent = perf_counter()
                await client.move(move)
                self.reply_seconds.append(perf_counter() - sent)
            else:
                await client.request(Ready())
