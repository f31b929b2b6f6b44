"""What tables cost that are kept for a year.

.venv/bin/python benchmarks/lasting_tables.py sleeping | standings [--tables N] [--seconds N]
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median

from rummy_harness.servers.processes import RedisProcess, ServerProcess, running
from rummy_harness.servers.sockets import Site, Wire, finish_hand
from rummy_protocol import requests
from rummy_server.rooms.log import WAKE_SECONDS, RoomLog
from rummy_server.stores import open_store
from rummy_server.stores.interface import IndexEntry, Store
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.commands import obey
from rummy_server.table.entering import enter
from rummy_server.table.seats.tokens import codes_for, hash_secret
from rummy_server.table.state import Draft
from rummy_server.table.timers.attendance import attendance
from rummy_server.table.timers.pace import NO_PAUSES
from rummy_server.table.timers.schedule import Schedule
from rummy_server.table.timers.slow import next_wake, slow_timers

STORES = ("SQLite", "Redis")
SETTLING_SECONDS = 10


@contextmanager
def empty_store(kind: str) -> Iterator[Path | str]:
    with tempfile.TemporaryDirectory() as folder:
        if kind == "SQLite":
            yield Path(folder, "data")
        else:
            with running(redis := RedisProcess(folder)):
                yield redis.url


async def put_to_sleep(store: Store, code: str, random: Random) -> None:
    """A slow game of two, waiting on its first turn with a deadline, as a server leaves it."""
    date, draft = int(time.time()), Draft(None)
    circumstances = Circumstances(frozenset(), 0, 0, Schedule(), random, date=date)
    opening = requests.Create("Ada", 2, key="Ada", slow=True, turn_days=7)
    host = hash_secret(enter(draft, code, opening, circumstances))
    enter(draft, code, requests.Join(code, "Bo", key="Bo"), circumstances)
    obey(draft, host, requests.Start(), circumstances)
    [begin_wait] = slow_timers(draft.room, attendance(draft.table, set(), set()), NO_PAUSES)
    begin_wait.act(draft, circumstances)
    await RoomLog(store, code).append(draft, date)
    await store.move_wake(IndexEntry(code, date + WAKE_SECONDS), int(next_wake(draft.room, date)))


async def fill(where: Path | str, tables: int) -> None:
    store, random, codes = await open_store(where), Random(1), codes_for("sleeping")
    unique = list({next(codes) for _ in range(tables * 2)})[:tables]
    for start in range(0, tables, 200):
        batch = unique[start : start + 200]
        await asyncio.gather(*(put_to_sleep(store, code, random) for code in batch))
    await store.close()


def cpu_seconds(server: ServerProcess) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def mebibytes(server: ServerProcess) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


async def sleeping(options: argparse.Namespace) -> None:
    """All four servers idle side by side, for long enough to take in their five-minute chores."""
    with ExitStack() as stack:
        places = {
            (kind, tables): stack.enter_context(empty_store(kind))
            for kind in STORES
            for tables in (0, options.tables)
        }
        for (_, tables), where in places.items():
            await fill(where, tables)
        servers = {key: ServerProcess(where) for key, where in places.items()}
        for server in servers.values():
            stack.enter_context(running(server))
        await asyncio.sleep(SETTLING_SECONDS)
        before = {key: cpu_seconds(server) for key, server in servers.items()}
        await asyncio.sleep(options.seconds)
        cpu = {key: cpu_seconds(server) - before[key] for key, server in servers.items()}
        for kind in STORES:
            idle, full = (kind, 0), (kind, options.tables)
            memory = mebibytes(servers[idle]), mebibytes(servers[full])
            print(
                f"{kind}: memory {memory[1] / memory[0]:.2f} x ({memory[0]:.1f} MiB idle),"
                f" CPU {cpu[full] / cpu[idle]:.2f} x ({cpu[idle] * 1000:.0f} ms idle)"
            )


async def table_after(site: Site, games: int) -> Wire:
    """Each game is one hand. Its players have gone, so that the room is loaded when asked for."""
    host, *_ = players = await site.lobby("Ada", "Bo", "Cy", "Di", rules={"deal": 10})
    for _ in range(games):
        await host.do("start")
        await finish_hand(*players)
        await host.do("end_game", how="scored")
        await host.do("rematch")
        for player in players:
            player.frames.clear()
    await host.do("standings")
    assert {row["games"] for row in host.received("standings")[-1]["rows"]} == {games}
    for player in players:
        await player.close()
    return host


async def time_standings(site: Site, host: Wire) -> float:
    wire = await site.connect()
    start = time.perf_counter()
    await wire.do("resume", code=host.code, token=host.token)
    await wire.do("standings", all_time=True)
    seconds = time.perf_counter() - start
    await wire.close()
    return seconds


async def standings(options: argparse.Namespace) -> None:
    for kind in STORES:
        with empty_store(kind) as where, running(server := ServerProcess(where, "--unthrottled")):
            site = Site("", port=server.port)
            hosts = [await table_after(site, games) for games in (10, 1000)]
            rounds = [[await time_standings(site, host) for host in hosts] for _ in range(200)]
            few, many = map(median, zip(*rounds, strict=True))
            print(f"{kind}: {many / few:.2f} x ({few * 1000:.2f} ms after ten games)")
            await site.__aexit__()


def main() -> None:
    benchmarks = {"sleeping": sleeping, "standings": standings}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=benchmarks)
    parser.add_argument("--tables", type=int, default=50_000)
    parser.add_argument("--seconds", type=int, default=320)
    options = parser.parse_args()
    asyncio.run(benchmarks[options.name](options))


if __name__ == "__main__":
    main()
