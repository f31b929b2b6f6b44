"""A real server on a real Redis, over time and under strain.

.venv/bin/python benchmarks/operations.py resume | recovery | flood | experts | churn | drain
"""

import asyncio
import gc
import json
import re
import resource
import signal
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

from websockets.frames import CloseCode

from rummy_bots.levels import LEVELS
from rummy_cli.autopilot import play_seat
from rummy_client.client import Client
from rummy_harness.servers.light_sockets import LightSocket
from rummy_harness.servers.processes import RedisProcess, ServerProcess, free_port, run_rummy
from rummy_harness.servers.sockets import Site, time_moves
from rummy_protocol.requests import Create, Resume, Start
from rummy_server.tuning import run_with_many_sockets

DRAINED_CONNECTIONS = 20_000

# Pings, messages and a socket that is never read, each redialled for as long as it is let in.
FLOODER = """
import asyncio, contextlib, sys
from websockets.asyncio.client import connect
async def flood(frame):
    while True:
        with contextlib.suppress(Exception):
            async with connect(sys.argv[1], proxy=None, close_timeout=0.1) as socket:
                socket.transport.pause_reading()
                for _ in range(200):
                    socket.transport.write(frame * 1000)
                    await asyncio.sleep(0.005)
        await asyncio.sleep(0.05)
async def main():
    ping, message = b"\\x89\\x80\\0\\0\\0\\0", b'\\x81\\x94\\0\\0\\0\\0{"type":"catalogue"}'
    await asyncio.gather(flood(ping), flood(message))
asyncio.run(main())
"""


async def resume(server: ServerProcess, redis: RedisProcess) -> None:
    """A room that is not in memory, at the end of its first hand and at the end of its last."""
    entrances = {}
    for target in (50, 5000):
        async with Client(server.url, Create("Ada", 2, {"target": target})) as ada:
            await ada.request(Start())
            await play_seat(ada, LEVELS["easy"])
        entrances[f"{ada.state.game.hand} hands"] = Resume(ada.welcome.code, ada.welcome.token)
    times = {name: [] for name in entrances}
    for _ in range(50):
        for name, entrance in entrances.items():
            await asyncio.sleep(0.02)
            start = perf_counter()
            async with Client(server.url, entrance) as client:
                times[name].append((perf_counter() - start, len(client.events)))
    for name, samples in times.items():
        print(f"{name}: {1000 * median(t for t, _ in samples):.1f} ms, {samples[0][1]} events")


async def recovery(server: ServerProcess, redis: RedisProcess) -> None:
    """From Redis's return to the next move, with a client that is trying to play."""
    async with Client(server.url, Create("Ada", 2, {"target": 10_000})) as ada:
        await ada.request(Start())
        playing = asyncio.create_task(play_seat(ada, LEVELS["easy"], 0.01))
        for kind in ("restart", "freeze"):
            times = []
            for _ in range(5):
                redis.kill() if kind == "restart" else redis.signal(signal.SIGSTOP)
                await asyncio.sleep(3)
                step = ada.state.game.step
                await asyncio.to_thread(redis.start) if kind == "restart" else redis.signal(
                    signal.SIGCONT
                )
                start = perf_counter()
                await ada.until(lambda state, step=step: state.game.step > step + 1)
                times.append(perf_counter() - start)
            print(f"after a {kind}: two more moves within {max(times):.2f} s, the worst of 5")
        playing.cancel()


async def replies_in_a_room(server: ServerProcess) -> str:
    site = Site("", port=server.port)
    players = await site.game("Ada", "Bo", rules={"target": 10_000})
    times = await time_moves(players, 600, pause=0.02)
    await site.__aexit__()
    cuts = quantiles(times, n=100)
    return f"p50 {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms"


async def flood(server: ServerProcess, redis: RedisProcess) -> None:
    print("alone:", await replies_in_a_room(server))
    with subprocess.Popen(
        [sys.executable, "-c", FLOODER, f"ws://127.0.0.1:{server.port}/ws"]
    ) as flooder:
        print("beside a flood:", await replies_in_a_room(server))
        flooder.kill()


async def experts(server: ServerProcess, redis: RedisProcess) -> None:
    """Twenty tables of one person and three experts, at the usual pace and with no pause at all."""
    for delay in ("1", "0"):
        server.kill()
        server.flags += ("--bot-delay", delay, "--metrics-port", str(port := free_port()))
        await asyncio.to_thread(server.start)
        async with AsyncExitStack() as stack:
            opening = Create("Ada", 4, {"target": 10_000}, "expert")
            hosts = [
                await stack.enter_async_context(Client(server.url, opening)) for _ in range(20)
            ]
            await asyncio.sleep(5)  # the thinking process starts in the lobby
            for host in hosts:
                await host.request(Start())
                stack.callback(asyncio.create_task(play_seat(host, LEVELS["easy"], 0.1)).cancel)
            times = await replies_in_a_room(server)
            moves = sum(host.state.game.step for host in hosts)
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics") as page:
            fallbacks = re.search(r"^rummy_bot_fallbacks_total (\d+)", page.read().decode(), re.M)[
                1
            ]
        print(f"--bot-delay {delay}: {times}; {fallbacks} of the tables' {moves} moves fell back")


async def churn(server: ServerProcess, redis: RedisProcess) -> None:
    flags = ("--rooms", 12, "--seats", 2, "--target", 50, "--think", 0.03, "--seconds", 600)
    playing = asyncio.create_task(run_rummy("bench", "--server", server.url, *flags, "--json"))
    while not (await asyncio.wait([playing], timeout=60))[0]:
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        print(f"{int(re.search(r'VmRSS:(.*)kB', status)[1]) / 1024:.1f} MiB", flush=True)
    result = json.loads(playing.result().output)
    used = int(re.search(rb"used_memory:(\d+)", redis.ask(b"INFO memory\r\n"))[1])
    print(result, f"Redis holds {used / result['moves']:.0f} bytes a move")


async def drain(server: ServerProcess, redis: RedisProcess) -> None:
    """From SIGTERM to the server's exit, with games on in rooms of four."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    sockets: list[LightSocket] = []

    async def enter(entrance: str, **fields: str) -> tuple[LightSocket, str]:
        replies: asyncio.Queue[bytes] = asyncio.Queue()
        sockets.append(socket := await LightSocket(replies.put_nowait).open(server.port))
        socket.send(entrance, name="Ada", **fields)
        return socket, json.loads(await replies.get())["code"]

    async def open_room() -> None:
        host, code = await enter("create")
        for _ in range(3):
            await enter("join", code=code)
        host.send("start")

    gc.disable()
    while len(sockets) + 100 <= min(DRAINED_CONNECTIONS, most_files - 100):
        await asyncio.gather(*(open_room() for _ in range(25)))
    await asyncio.sleep(2)
    start = perf_counter()
    server.signal(signal.SIGTERM)
    status = await asyncio.to_thread(server.process.wait)
    seconds = perf_counter() - start
    codes = await asyncio.gather(*(socket.closed for socket in sockets))
    told = codes.count(CloseCode.SERVICE_RESTART)
    print(f"{seconds:.1f} s, status {status}; {told:,} of {len(codes):,} were told to resume")


with tempfile.TemporaryDirectory() as folder:
    measure = {work.__name__: work for work in (resume, recovery, flood, experts, churn, drain)}[
        sys.argv[1]
    ]
    redis = RedisProcess(folder)
    server = ServerProcess(redis.url, *["--unthrottled"] * (measure is not flood))
    server.log = subprocess.DEVNULL
    redis.start()
    server.start()
    try:
        run_with_many_sockets(measure(server, redis))
    finally:
        server.kill()
        redis.kill()
