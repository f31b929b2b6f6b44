"""Deleting Redis's expired rooms. Any number of servers may do so at once."""

import logging
from collections.abc import Callable
from contextlib import suppress

from rummy_server.stores.clock import StoreClock
from rummy_server.stores.interface import IndexEntry, StoreError
from rummy_server.stores.redis import index, keys, scripts
from rummy_server.stores.redis.connection import NoAnswer
from rummy_server.stores.redis.link import Link
from rummy_server.stores.sweeping import logging_deletions

logger = logging.getLogger(__name__)

# Far longer than a writer can take between changing the index and changing the room.
GRACE_SECONDS = 60
_KEYS_PER_SCAN = 500


class RedisExpiry:
    """One sweep at a time."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self.clock = StoreClock(monotonic)
        self._monotonic = monotonic
        self._first_seen: dict[IndexEntry, float] = {}

    async def tick(self, link: Link) -> None:
        """The date is Redis's, so that servers which disagree about it don't make it jump."""
        stored = await link.call("GET", keys.CLOCK_KEY) or b""
        seconds, microseconds = await link.primary_of(keys.CLOCK_KEY).call("TIME")
        reading = self.clock.tick(stored, int(seconds) + int(microseconds) / 1e6)
        await link.run(scripts.SAVE_CLOCK, [keys.CLOCK_KEY], stored, reading)

    async def sweep(self, link: Link) -> None:
        await self.tick(link)
        entries: list[IndexEntry] = []
        for key in keys.INDEX_KEYS:
            entries += await index.read_due(link, key, self.clock.now())
        seen_at = self._monotonic()
        self._first_seen = {indexed: self._first_seen.get(indexed, seen_at) for indexed in entries}
        with logging_deletions() as deleted:
            for indexed, first_seen in self._first_seen.items():
                try:
                    due = await self._delete_if_expired(link, indexed.code, deleted)
                    # By now, whoever last changed this entry has also changed the room.
                    if seen_at - first_seen >= GRACE_SECONDS:
                        await index.replace_if_unchanged(
                            link, keys.index_key(indexed.code), indexed, due
                        )
                except NoAnswer:
                    raise
                except StoreError as error:
                    logger.warning("room %s: could not sweep it: %s", indexed.code, error)
        # A full Redis refuses this, and it can wait.
        with suppress(StoreError):
            await self._repair_some(link)

    async def _delete_if_expired(self, link: Link, code: str, deleted: list[str]) -> int | None:
        """Returns when the room is next due, or None if it is gone."""
        room = keys.room_keys(code)
        length, last_id, expires_at = await link.run(scripts.INSPECT, room, self.clock.expiry())
        if expires_at > self.clock.now():
            return int(expires_at)
        if not await link.run(scripts.DELETE, room + keys.shelf_keys(code), last_id):
            return self.clock.now()
        if length:
            deleted.append(code)
        return None

    async def _repair_some(self, link: Link) -> None:
        """Take the next step of an endless scan, which all servers share, for unindexed rooms."""
        stored = await link.call("GET", keys.SCAN_KEY) or b""
        place, found = await link.scan_step(stored.decode(), keys.ROOM_KEYS_PATTERN, _KEYS_PER_SCAN)
        # Early is always safe: a sweep then moves the entry to the room's own time.
        await index.add_missing(link, keys.codes_in(found), self.clock.now() + GRACE_SECONDS)
        await link.call("SET", keys.SCAN_KEY, place)
