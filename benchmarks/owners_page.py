"""The owner's page on a store of 50,000 tables, beside one of 50: owners_page.py [TABLES]"""

import asyncio
import sys
import tempfile
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from rummy_harness.servers.devices import Device
from rummy_harness.servers.owners import new_owner
from rummy_harness.servers.processes import RedisProcess
from rummy_harness.servers.sockets import Site, mover, time_moves
from rummy_protocol.codes import CODE_ALPHABET, CODE_LENGTH
from rummy_protocol.limits import LONG_LIFETIME_DAYS
from rummy_server.backup.transfers import copier_of
from rummy_server.stores import codec
from rummy_server.stores.copies import PERSON_PREFIX, Copy, Log
from rummy_server.stores.formats import format_3 as stored
from rummy_server.stores.interface import Entry, Keeping


async def samples(folder):
    """The log of a table of four that is 30 moves into a hand, and one of its people."""
    async with Site(folder) as site:
        phone = Device(site)
        host = await phone.enter("create", name="Ada")
        others = [await site.enter("join", code=host.code, name=n) for n in ("Bo", "Cy", "Di")]
        await host.do("start")
        for _ in range(30):
            await (await mover(host, *others)).plain_move()
        load = site.running.registry.services.store.load
        return (await load(host.code))[1], (await load(PERSON_PREFIX + await phone.id()))[1][0]


def copies(table_log, person_entry, count):
    """As many people as tables, each with a name of its own."""
    room, at = codec.read_checkpoint(table_log[0].body)
    person = stored.PERSON.read(person_entry.body)
    codes = map("".join, product(CODE_ALPHABET, repeat=CODE_LENGTH))
    for number, code in zip(range(count), codes, strict=False):
        table = replace(room.table, code=code, name=f"Table {number}.")
        checkpoint = Entry(codec.write_checkpoint(replace(room, table=table), at))
        yield Copy(Log(code, 0, [checkpoint, *table_log[1:]], []), [], Keeping(LONG_LIFETIME_DAYS))
        other = replace(person, id=f"{number + 1:016x}", name=f"Person {number}.")
        entries = [Entry(stored.PERSON.write(other))]
        yield Copy(Log(PERSON_PREFIX + other.id, 0, entries, []), [], Keeping(LONG_LIFETIME_DAYS))


async def timed(wire, **fields):
    start = perf_counter()
    await wire.do("server", **fields)
    return perf_counter() - start, wire.frames[-2]


async def measure(where, count, logs):
    await copier_of(where).fill(copies(*logs, count))
    async with Site(where) as site:
        owner = await (await new_owner(site)).connect()
        players = await site.game("Ada", "Bo", rules={"target": 5000})
        quiet = await time_moves(players, 200, 0.002)
        began, (first, view) = perf_counter(), await timed(owner)
        meanwhile = await time_moves(players, 200, 0.002)
        while not view["is_complete"]:
            await asyncio.sleep(0.5)
            _, view = await timed(owner)
        all_read = perf_counter() - began if count > 1000 else first
        later = [(await timed(owner))[0] for _ in range(7)]
        searches = [await timed(owner, search=f"table {number}.") for number in range(41, 48)]
        assert all(view["tables"] for _, view in searches)
    seconds = first, median(later), median(s for s, _ in searches), median(quiet), median(meanwhile)
    return [*(f"{1000 * s:.1f} ms" for s in seconds), f"{all_read:.1f} s"]


async def main(tables):
    print("store | tables | first page | later | a search | a move | while reading | all read")
    with tempfile.TemporaryDirectory() as scratch:
        logs = await samples(Path(scratch, "sample"))
        for kind, count in product(("SQLite", "Redis"), (50, tables)):
            (folder := Path(scratch, f"{kind}{count}")).mkdir()
            redis = RedisProcess(folder)
            redis.start()
            try:
                figures = await measure(redis.url if kind == "Redis" else folder, count, logs)
            finally:
                redis.kill()
            print(kind, count, *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 50_000))
