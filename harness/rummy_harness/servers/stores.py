"""Stores that are used directly, and the time that passes for them."""

import asyncio
import inspect
import json
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from redis import Redis, RedisCluster

from rummy_protocol.wire import decode_reply, encode
from rummy_server.history.reader import History
from rummy_server.limits.fair_queue import FairQueue
from rummy_server.rooms.log import RoomLog
from rummy_server.stores.interface import Entry, Head, Listener, StoreError
from rummy_server.stores.redis.keys import CLOCK_KEY
from rummy_server.stores.redis.scripts import SAVE_CLOCK
from rummy_server.stores.redis.store import RedisStore
from rummy_server.stores.sqlite.store import SqliteStore

HOUR = 60 * 60
DAY = 24 * HOUR
CODE = "K7QF2M"


async def fill(store, count, checkpoints=(0,), code=CODE, size=0):
    head = Head()
    entries = [Entry((b"\x00\xff%d" % number).ljust(size)) for number in range(count)]
    for index, entry in enumerate(entries):
        assert await store.append(
            code, head, entry, checkpoint={} if index in checkpoints else None
        )
        head = Head(index + 1, entry.id)
    return head, entries


async def entries_of(store, code, start):
    return (await store.load(code, start))[1]


async def record_in(store, code):
    """Of a stored room's latest game."""
    journal = RoomLog(store, code)
    await journal.catch_up()
    history = History(journal.room, store, FairQueue(1))
    sent = history.record(await history.game(None))
    parts = [decode_reply(encode(part)).record async for part in sent]
    return replace(parts[0], hands=tuple(hand for part in parts for hand in part.hands))


def client_of(url):
    client = Redis.from_url(url, protocol=2)
    if not client.info("cluster")["cluster_enabled"]:
        return client
    client.close()
    return RedisCluster.from_url(url, protocol=2)


async def eventually(condition):
    """It may be async, and may fail with StoreError meanwhile."""
    async with asyncio.timeout(30):
        while True:
            with suppress(StoreError):
                result = condition()
                if await result if inspect.isawaitable(result) else result:
                    return
            await asyncio.sleep(0.02)


class Command(NamedTuple):
    text: str
    is_in_a_script: bool

    @property
    def names(self):
        """Of our keys and channels."""
        return {word for word in self.text.split() if word.startswith("rummy:")}


@contextmanager
def commands_to(*processes):
    """A list that is filled at the end with all that these Redises ran, one after the other."""
    commands = []
    with ExitStack() as stack:
        clients = [stack.enter_context(Redis.from_url(p.url, protocol=2)) for p in processes]
        monitors = [stack.enter_context(client.monitor()) for client in clients]
        yield commands
        for process, monitor in zip(processes, monitors, strict=True):
            process.ask(b"ECHO end\r\n")
            while (seen := monitor.next_command())["command"] != "ECHO end":
                commands.append(Command(seen["command"], seen["client_type"] == "lua"))


class Ear(Listener):
    """Notes what a store tells its server."""

    def __init__(self, store):
        self.news, self.wakes, self.gaps = [], [], 0
        store.listener = self

    def on_news(self, code, topic):
        self.news.append((code, topic))

    def on_wake_set(self, date):
        self.wakes.append(date)

    def on_gap(self):
        self.gaps += 1


class Machine:
    """Opens stores, whose monotonic time and date move only when the test says so."""

    def __init__(self, where):
        self._where = where
        self._monotonic = 0
        self._date = 1_800_000_000
        self._stores = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        await self.stop()

    async def start(self):
        if isinstance(self._where, Path):
            store = await SqliteStore.open(self._where, lambda: self._date, lambda: self._monotonic)
        else:
            store = await RedisStore.open(self._where, lambda: self._monotonic)
        self._stores.append(store)
        return store

    async def stop(self):
        while self._stores:
            await self._stores.pop().close()

    async def restart(self, date_moves=0):
        await self.stop()
        self.move_date(date_moves)
        return await self.start()

    async def run(self, seconds):
        """Let time pass, and then have each open store sweep."""
        self.pass_time(seconds)
        self.move_date(seconds)
        for store in self._stores:
            await store.sweep()

    def pass_time(self, seconds):
        """Monotonic time alone."""
        self._monotonic += seconds

    def move_date(self, seconds):
        self._date += seconds
        if isinstance(self._where, Path):
            return
        # Redis's date can't be set, but only its distance from the one last stored matters.
        with client_of(self._where) as client:
            stored = client.get(CLOCK_KEY)
            reading = json.loads(stored)
            reading["date"] -= seconds
            client.eval(SAVE_CLOCK.source, 1, CLOCK_KEY, stored, json.dumps(reading))
