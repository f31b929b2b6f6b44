"""One room's replies, beside many tables of one person and three bots.

.venv/bin/python benchmarks/real_tables.py [--tables N] [--seconds S] [--stall S] [--source FOLDER]

With --source, another checkout's server is measured first, and the two are compared:
`git worktree add FOLDER COMMIT`. docs/performance.md explains the load and the figures.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import re
import signal
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles

from rummy_bots.levels import find_bot
from rummy_harness.servers.casual_players import CasualPlayer, Tally
from rummy_harness.servers.processes import RedisProcess, ServerProcess, code_from, running
from rummy_harness.servers.sockets import Site, time_moves
from rummy_server.table.timers.pace import DEFAULT_BOT_DELAY
from rummy_server.tuning import run_with_many_sockets

ARRIVALS_A_SECOND = 75
SETTLING_SECONDS = 20
PROBE_PAUSE = 0.02

Figures = dict[str, float]


def probe(port: int, seconds: float) -> list[float]:
    """In a process of its own, so that the tables' traffic does not slow its clock."""

    async def play() -> list[float]:
        site, times = Site("", port=port), []
        players = await site.game("Ada", "Bo", rules={"target": 10_000})
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            times += await time_moves(players, 1, PROBE_PAUSE)
            for player in players:
                player.frames.clear()
        await site.__aexit__()
        return times

    gc.disable()
    return asyncio.run(play())


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def cpu_used(server: ServerProcess, redis: RedisProcess) -> Figures:
    return {
        "the server's": cpu_seconds(server.process.pid),
        "its workers'": sum(map(cpu_seconds, server.children())),
        "Redis's": cpu_seconds(redis.process.pid),
        "the load's": cpu_seconds(os.getpid()),
    }


def kibibytes_used(server: ServerProcess) -> int:
    return int(
        re.search(r"VmRSS:(.*)kB", Path(f"/proc/{server.process.pid}/status").read_text())[1]
    )


async def arrive(player: CasualPlayer, after: float) -> None:
    await asyncio.sleep(after)
    await player.play()


async def measure(
    server: ServerProcess, redis: RedisProcess, tables: int, seconds: float, stall: float
) -> Figures:
    loop, tally, arriving = asyncio.get_running_loop(), Tally(), tables / ARRIVALS_A_SECOND
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as prober:
        await loop.run_in_executor(prober, probe, server.port, 0.5)
        empty = kibibytes_used(server)
        # Each comes at a moment of its own choosing. Only the server can space or bunch them.
        playing = [
            asyncio.create_task(
                arrive(CasualPlayer(server.port, random, tally), random.uniform(0, arriving))
            )
            for random in map(Random, range(tables))
        ]
        await asyncio.sleep(arriving)
        if stall:
            server.signal(signal.SIGSTOP)
            await asyncio.sleep(stall)
            server.signal(signal.SIGCONT)
        await asyncio.sleep(SETTLING_SECONDS)
        tally.clear()
        began, cpu_before = time.monotonic(), cpu_used(server, redis)
        replies = await loop.run_in_executor(prober, probe, server.port, seconds)
        seconds = time.monotonic() - began
        cpu = {whose: used - cpu_before[whose] for whose, used in cpu_used(server, redis).items()}
        figures = {
            "the probe's reply p50, ms": 1000 * median(replies),
            "the probe's reply p99, ms": 1000 * p99(replies),
            "the probe's worst reply, ms": 1000 * max(replies),
            "the tables' reply p99, ms": 1000 * p99(tally.reply_seconds),
            "a hint's median wait, ms": 1000 * median(tally.hint_seconds or [0]),
            "due moves made, %": 100 * tally.paused_seconds / (tables * seconds),
            "moves a second": tally.counts["moves"] / seconds,
            **{f"{whose} CPU, % of a core": 100 * used / seconds for whose, used in cpu.items()},
            "the server's CPU a move, µs": (
                1e6 * cpu["the server's"] / (tally.counts["moves"] + len(replies))
            ),
            "memory a room, KiB": (kibibytes_used(server) - empty) / tables,
            "bytes to a connection a move": tally.counts.pop("state bytes") / tally.counts["moves"],
        }
        print(", ".join(f"{count:,} {what}" for what, count in tally.counts.most_common()))
    for table in playing:
        if not table.cancel():
            table.result()  # a table that failed would flatter the rest
    await asyncio.wait(playing)
    return figures


def p99(samples: list[float]) -> float:
    return quantiles(samples, n=100, method="inclusive")[98]


def measure_checkout(source: Path, tables: int, seconds: float, stall: float) -> Figures:
    print(f"{source}: ", end="", flush=True)
    with tempfile.TemporaryDirectory() as folder, running(redis := RedisProcess(folder)):
        server = ServerProcess(redis.url, "--unthrottled", "--bot-delay", str(DEFAULT_BOT_DELAY))
        server.environment = code_from(source)
        with running(server):
            return run_with_many_sockets(measure(server, redis, tables, seconds, stall))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1500)
    parser.add_argument("--seconds", type=float, default=60, help="measured, for each server")
    parser.add_argument("--stall", type=float, default=0, help="seconds frozen, before settling")
    parser.add_argument("--source", type=Path)
    arguments = parser.parse_args()
    find_bot("expert")  # so that no worker compiles during the run
    gc.disable()  # a pause here would bunch the tables
    sources = filter(None, (arguments.source, Path(__file__).parents[1]))
    load = arguments.tables, arguments.seconds, arguments.stall
    runs = [measure_checkout(source, *load) for source in sources]
    print(f"\n{'':32}{'--source':>10}{'this one':>10}{'ratio':>10}" if arguments.source else "")
    for name in runs[0]:
        values = [run[name] for run in runs]
        ratio = f"{values[1] / values[0]:10.3f}" if arguments.source and values[0] else ""
        print(f"{name:32}{''.join(f'{value:10,.1f}' for value in values)}{ratio}")


if __name__ == "__main__":
    main()
