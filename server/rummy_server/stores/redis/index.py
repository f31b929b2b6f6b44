"""The indexes of when each room is next due: to expire, on the store's clock, and to be woken.

Each is spread over sorted sets that lie in other hash slots than the rooms, so it can't change
together with a room, and is only a indexed.
"""

from collections import defaultdict
from collections.abc import Iterable

from rummy_server.stores.interface import IndexEntry
from rummy_server.stores.redis.connection import Argument
from rummy_server.stores.redis.keys import index_key, wake_key
from rummy_server.stores.redis.link import Link
from rummy_server.stores.redis.primary import Script

_ENTRIES_PER_READ = 2000
_FIRST_ENTRIES = 4

# The entry changes even if it was early enough, which tells a sweeper that a write is on its way.
_BRING_FORWARD = Script("""
local code, due = ARGV[1], tonumber(ARGV[2])
local before = redis.call('ZSCORE', KEYS[1], code)
redis.call('ZADD', KEYS[1], before and math.min(due, before - 1) or due, code)
""")

_SET = Script("redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])")

# ZREM comes first, so that a full Redis allows the ZADD.
_REPLACE = Script("""
local code, seen, due = ARGV[1], tonumber(ARGV[2]), ARGV[3]
if tonumber(redis.call('ZSCORE', KEYS[1], code)) == seen then
    redis.call('ZREM', KEYS[1], code)
    if due ~= '' then
        redis.call('ZADD', KEYS[1], due, code)
    end
end
""")


async def bring_forward(link: Link, code: str, due: int) -> None:
    """For a writer, before the write that makes the room due at this time."""
    await link.run(_BRING_FORWARD, [index_key(code)], code, due)


async def set_wake(link: Link, code: str, date: int) -> None:
    """No scan can tell that a wake is missing, so it is made as safe as the write that follows."""
    await link.run_confirmed(_SET, [wake_key(code)], code, date)


async def add_missing(link: Link, codes: Iterable[str], due: int) -> None:
    additions: defaultdict[str, list[Argument]] = defaultdict(list)
    for code in codes:
        additions[index_key(code)] += [due, code]
    for key, members in additions.items():
        await link.call("ZADD", key, "NX", *members)


async def read_due(link: Link, key: str, now: int) -> list[IndexEntry]:
    """The earliest of one shard's entries that are due."""
    found = await link.call(
        "ZRANGEBYSCORE", key, "-inf", now, "WITHSCORES", "LIMIT", 0, _ENTRIES_PER_READ
    )
    return _entries(found)


async def read_first(link: Link, key: str) -> list[IndexEntry]:
    """The earliest few of one shard's entries."""
    return _entries(await link.call("ZRANGE", key, 0, _FIRST_ENTRIES - 1, "WITHSCORES"))


def _entries(found: list[bytes]) -> list[IndexEntry]:
    pairs = zip(found[::2], found[1::2], strict=True)
    return [IndexEntry(code.decode(), int(due)) for code, due in pairs]


async def replace_if_unchanged(link: Link, key: str, indexed: IndexEntry, due: int | None) -> None:
    """Move the entry, or with None drop it."""
    new_due = "" if due is None else due
    await link.run(_REPLACE, [key], indexed.code, indexed.due, new_due)
