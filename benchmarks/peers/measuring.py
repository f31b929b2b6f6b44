"""One run: a fresh server under the load, and what it used."""

import json
import select
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hosting import HERE, hosted
from targets import Target
from usage import bytes_read, cpu_seconds, resident_kib

SEATS = 4
PATIENCE_SECONDS = 60
SLOWEST_ROOMS_A_SECOND = 5

Figures = dict[str, float]


@dataclass(frozen=True)
class Load:
    rooms: int
    rate: int
    warm_up: float
    seconds: float


class Generator:
    """A running load.js."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self.pid = process.pid

    def await_rooms(self, rooms: int) -> None:
        self._answer("opening the rooms", rooms / SLOWEST_ROOMS_A_SECOND)

    def offer_moves(self, seconds: float) -> Figures:
        print(seconds, file=self._process.stdin, flush=True)
        return self._answer("telling everyone of each move", seconds)

    def _answer(self, task: str, seconds: float) -> Figures:
        if not select.select([self._process.stdout], [], [], seconds + PATIENCE_SECONDS)[0]:
            raise RuntimeError(f"{task} took too long; is the machine busy?")
        if not (line := self._process.stdout.readline()):
            raise RuntimeError(f"the load generator stopped while {task}")
        return json.loads(line)


@contextmanager
def generator_for(client: str, port: int, rooms: int, rate: int) -> Iterator[Generator]:
    command = ["node", HERE / "load.js", client, *map(str, (port, rooms, rate))]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as load:
        try:
            yield Generator(load)
        finally:
            load.kill()


def measure(target: Target, load: Load, source: Path | None) -> Figures:
    rooms = load.rooms * target.rooms_times
    with hosted(target, source) as host:
        server = host.server.process.pid
        empty_kib = resident_kib(server)
        with generator_for(target.client, host.server.port, rooms, load.rate) as generator:
            generator.await_rooms(rooms)
            workers = host.server.children()
            wait_until_idle(workers)
            generator.offer_moves(load.warm_up)
            groups = {
                "cpu_us": [server],
                "redis_cpu_us": [redis.process.pid for redis in host.redises],
                "workers_cpu_us": workers,
                "generator_cpu_us": [generator.pid],
            }
            cpu_before = {name: cpu_seconds(*pids) for name, pids in groups.items() if pids}
            bytes_before = bytes_read(generator.pid)
            moves = generator.offer_moves(load.seconds)
            figures = {
                name: 1e6 * (cpu_seconds(*groups[name]) - before) / moves["made"]
                for name, before in cpu_before.items()
            } | {
                "bytes": (bytes_read(generator.pid) - bytes_before) / moves["made"] / SEATS,
                "p99_ms": moves["p99_ms"],
                "made_percent": 100 * moves["made"] / moves["offered"],
                "empty_mib": empty_kib / 1024,
                "room_kib": (resident_kib(server) - empty_kib) / rooms,
            }
            if workers:
                figures["workers_mib"] = resident_kib(*workers) / 1024
                figures["workers_start_s"] = cpu_before["workers_cpu_us"]
            if host.redises and target.server in ("floor", "colyseus"):
                stored, made = host.moves_in_redis(), moves["made_since_opening"]
                if stored != made:
                    raise RuntimeError(f"{made} moves were made, but Redis holds {stored}")
            return figures


def wait_until_idle(pids: list[int]) -> None:
    """A worker that was still loading would take a core from the run."""
    used = 0.0
    while used != (used := cpu_seconds(*pids)):
        time.sleep(0.25)
