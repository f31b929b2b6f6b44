"""CPU for a move by each way to Redis: .venv/bin/python benchmarks/redis_links.py"""

import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path

import uvloop
from redis.asyncio import Redis

from rummy_harness.servers.clusters import Cluster, Node
from rummy_harness.servers.processes import running
from rummy_server.stores import open_store
from rummy_server.stores.redis.keys import room_keys
from rummy_server.stores.redis.scripts import APPEND

ROUNDS, MOVES = 7, 500
ITEM = b"i" * 16 + b"x" * 100
codes = (f"ROOM{number}" for number in count())


async def microseconds_a_move(run, at_once):
    async def play(keys):
        for position in range(MOVES // at_once):
            assert await run(keys, position, ITEM[:16], ITEM, 1) is not None

    began = time.process_time()
    await asyncio.gather(*(play(room_keys(next(codes))) for _ in range(at_once)))
    return (time.process_time() - began) / MOVES * 1e6


async def through_our_link(stack, url):
    store = await open_store(url)
    stack.push_async_callback(store.close)
    return lambda keys, *arguments: store._reconnector.link().run_confirmed(
        APPEND, keys, *arguments
    )


async def through_redis_py(stack, url):
    client = await stack.enter_async_context(Redis.from_url(url, protocol=2))
    sha = await client.script_load(APPEND.source)
    return lambda keys, *arguments: client.evalsha(sha, len(keys), *keys, *arguments)


async def main(folder):
    async with AsyncExitStack() as stack:
        stack.enter_context(running(single := Node(folder / "single")))
        ways = {
            "one Redis, our link": await through_our_link(stack, single.url),
            "one Redis, redis-py": await through_redis_py(stack, single.url),
        }
        for name, replicated in (("a cluster", False), ("a cluster with replicas", True)):
            (folder / name).mkdir()
            cluster = await asyncio.to_thread(
                stack.enter_context, Cluster(folder / name, replicated=replicated)
            )
            ways[name] = await through_our_link(stack, cluster.url)
        for at_once in (1, 20):
            rounds = [
                [await microseconds_a_move(run, at_once) for run in ways.values()]
                for _ in range(ROUNDS)
            ]
            for name, costs in zip(ways, zip(*rounds, strict=True), strict=True):
                print(f"{name}, {at_once} at once: {statistics.median(costs):.0f} µs")


with tempfile.TemporaryDirectory() as folder:
    uvloop.run(main(Path(folder)))
