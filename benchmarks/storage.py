"""What rooms take in a store, and what their history costs to read.

.venv/bin/python benchmarks/storage.py games | lobby | history | crowd [--source FOLDER] [--games N]

The server is this checkout's, or with --source that of another: `git worktree add FOLDER COMMIT`.
"""

import argparse
import asyncio
import os
import re
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import median
from time import perf_counter

from rummy_harness.servers.processes import RedisProcess, ServerProcess, code_from, running
from rummy_harness.servers.sockets import Site, Wire, time_moves

LONG_GAME_HANDS = 179
WATCHERS = 30


class Stored:
    """A server on a store of its own."""

    def __init__(self, site: Site, where: Path | RedisProcess) -> None:
        self.site, self._where = site, where

    def bytes_used(self) -> int:
        if isinstance(self._where, RedisProcess):
            keys = self._where.ask(b'EVAL "%s" 0\r\n' % _SUM_OF_KEYS)
            return int(re.search(rb"\d+", keys)[0])
        with closing(sqlite3.connect(self._where / "rooms.sqlite3")) as database:
            pages, free, size = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("page_count", "freelist_count", "page_size")
            )
        return (pages - free) * size


_SUM_OF_KEYS = (
    b"local sum = 0 for _, key in ipairs(redis.call('KEYS', '*')) do"
    b" sum = sum + redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 0) end return sum"
)


@asynccontextmanager
async def server_on(store: str) -> AsyncIterator[Stored]:
    with tempfile.TemporaryDirectory() as folder, running(redis := RedisProcess(folder)):
        where = redis if store == "Redis" else Path(folder, "data")
        server = ServerProcess(redis.url if where is redis else where, "--unthrottled")
        with running(server):
            site = Site("", port=server.port)
            yield Stored(site, where)
            await site.__aexit__()


async def play_by_hints(host: Wire, hands: int | None = None) -> int:
    """Among bots, to the end of the game or of that many hands. Returns how many were played."""
    while True:
        await host.until(lambda state: state["you"]["options"] or state["game"]["hand_scores"])
        host.frames.clear()
        if host.options:
            await host.do("hint", quick=True)
            await host.move(**host.received("hint")[-1]["move"])
        elif host.game["winners"] is not None or host.game["hand"] == hands:
            return host.game["hand"]
        else:
            await host.do("ready", entropy=os.urandom(16).hex())


async def games(stored: Stored, count: int) -> str:
    """Four-seat games to 500, each in a room of its own."""
    before = stored.bytes_used()
    hosts = [(await stored.site.game("Ada", seats=4))[0] for _ in range(count)]
    hands = sum(await asyncio.gather(*map(play_by_hints, hosts)))
    used = stored.bytes_used() - before
    return f"{hands} hands: {used / count:,.0f} bytes a game, and {used / hands:,.0f} a hand"


async def lobby(stored: Stored, count: int) -> str:
    """Too few changes in each lobby for a checkpoint to drop any."""
    tables = [await stored.site.lobby(*(f"Player {n}" for n in range(8))) for _ in range(10)]
    before, rounds = stored.bytes_used(), 40
    for host, guest, *_ in tables:
        for number in range(rounds):
            await host.do("set_up", hints=bool(number % 2))
            await host.do("set_up", rules={"target": 100 + number})
            await host.do("reseat", player=guest.id, seat=2 + number % 6)
            await guest.do("mute", player=host.id, on=not number % 2)
    return f"{(stored.bytes_used() - before) / (len(tables) * rounds * 4):,.0f} bytes a change"


async def history(stored: Stored, count: int) -> str:
    """The first game of a room that has had one, and of a room that has had many."""
    hosts = []
    for played in (1, count):
        [host] = await stored.site.lobby("Ada", seats=4, rules={"target": 10_000})
        for _ in range(played):
            await host.do("rematch")
            await host.do("start")
            await play_by_hints(host, hands=2)
            await host.do("end_game", how="scored")
        hosts.append(host)
    findings = []
    for kind in ("sheet", "record"):
        times: list[list[float]] = [[], []]
        for _ in range(30):
            for host, samples in zip(hosts, times, strict=True):
                start = perf_counter()
                await host.do(kind, game=1)
                samples.append(1000 * (perf_counter() - start))
        one, many = map(median, times)
        findings.append(
            f"{kind} {one:.2f} ms after one, {many:.2f} after {count}: {many / one:.2f}"
        )
    return "; ".join(findings)


async def crowd(stored: Stored, count: int) -> str:
    """Another room's slowest move, while watchers ask for a long game's sheet."""
    site = stored.site
    [host] = await site.game("Ada", seats=6, rules={"target": 10_000})
    hands = await play_by_hints(host, LONG_GAME_HANDS)
    watchers = [await site.enter("watch", code=host.code) for _ in range(WATCHERS)]
    players = await site.game("Ada", "Bo", rules={"target": 10_000})
    alone, beside = [], []
    for _ in range(5):
        alone.append(await slowest_move(players))
        for watcher in watchers:
            watcher.socket.transport.pause_reading()  # or reading the sheets would slow our clock
            await watcher.send("sheet")
        beside.append(await slowest_move(players))
        for watcher in watchers:
            watcher.socket.transport.resume_reading()
            watcher.frames.clear()
            await watcher.do("ping")
            assert sum(len(part["hands"]) for part in watcher.received("sheet")) == hands
    alone_ms, beside_ms = median(alone), median(beside)
    ratio = beside_ms / alone_ms
    return f"{hands} hands: {alone_ms:.1f} ms alone, and {beside_ms:.1f} beside: {ratio:.1f}"


async def slowest_move(players: list[Wire]) -> float:
    """In milliseconds, of a second's worth."""
    return 1000 * max(await time_moves(players, 100, pause=0.01))


async def main() -> None:
    measures = {measure.__name__: measure for measure in (games, lobby, history, crowd)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--source", type=Path)
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    if source := arguments.source:
        os.environ.update(code_from(source))
    for store in ("SQLite", "Redis"):
        async with server_on(store) as stored:
            print(
                f"{store}: {await measures[arguments.measure](stored, arguments.games)}", flush=True
            )


asyncio.run(main())
