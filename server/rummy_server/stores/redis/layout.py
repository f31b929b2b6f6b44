"""The version of what is in Redis, and the upgrade from format 1, whose rooms had TTLs."""

import asyncio
import logging

from rummy_server.stores.interface import LAYOUT_VERSION, NEWER_LAYOUT, StoreError
from rummy_server.stores.redis import index, keys, scripts
from rummy_server.stores.redis.health import read_health
from rummy_server.stores.redis.link import Link
from rummy_server.stores.space import MEGABYTE

logger = logging.getLogger(__name__)

UNFINISHED = b"restoring"  # in place of a version

_KEYS_PER_STEP = 200
_BYTES_PER_STEP = MEGABYTE  # several times what a step takes


async def is_up_to_date(link: Link) -> bool:
    """Changes nothing. Raises StoreError for a Redis that we can neither use nor upgrade."""
    # Read before the format: a server of our version joins only after the format has changed.
    servers = await link.call("ZRANGE", keys.SERVERS_KEY, 0, -1)
    version = await link.call("GET", keys.FORMAT_KEY)
    if version == b"%d" % LAYOUT_VERSION:
        return True
    check_version(version)
    if version and await is_any_running(link, servers):
        raise StoreError("an older version of rummy is using it. Stop all of those servers first.")
    return False


def check_version(version: bytes | None) -> None:
    if version == UNFINISHED:
        raise StoreError("a restore into it has not finished. Wait for it, or run it again.")
    if version not in (None, b"1", b"%d" % LAYOUT_VERSION):
        raise StoreError(NEWER_LAYOUT)


async def upgrade(link: Link, expires_at: int) -> None:
    """Safe to interrupt and to repeat: each room always has a TTL or an entry in the index.

    What is left of a TTL depends on the date, so every lifetime starts afresh.
    """
    has_rooms = False
    async for found in link.scan(keys.ROOM_KEYS_PATTERN, _KEYS_PER_STEP):
        if codes := keys.codes_in(found):
            has_rooms = True
            await _adopt(link, codes, expires_at)
    await link.call("SET", keys.FORMAT_KEY, LAYOUT_VERSION)
    if has_rooms:
        logger.info("the store was upgraded from format 1 to %d", LAYOUT_VERSION)


async def _adopt(link: Link, codes: set[str], expires_at: int) -> None:
    # To make room for our writes, a volatile-* policy would evict the rooms that still have TTLs.
    space = (await read_health(link)).space
    if space and space.free < _BYTES_PER_STEP:
        raise StoreError("it is too full to be upgraded. Raise its maxmemory.")
    await index.add_missing(link, codes, expires_at)
    rooms = ([*keys.room_keys(code), keys.room_key(code, "checkpoint")] for code in codes)
    await asyncio.gather(*(link.run(scripts.ADOPT, room, expires_at) for room in rooms))


async def is_any_running(link: Link, servers: list[bytes]) -> bool:
    """A server that was killed stays listed, but nobody listens on its channel.

    Those servers could use only a single Redis.
    """
    channels = [keys.CHANNEL_PREFIX.encode() + server for server in servers]
    counts = await link.primaries()[0].call("PUBSUB", "NUMSUB", *channels)
    return any(counts[1::2])
