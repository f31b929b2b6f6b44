"""What the primaries say of themselves: mostly from INFO, as hosted services forbid CONFIG."""

import asyncio
from contextlib import suppress

from msgspec import Struct

from rummy_server.stores.interface import StoreError
from rummy_server.stores.redis.connection import NoAnswer
from rummy_server.stores.redis.keys import PROBE_KEYS
from rummy_server.stores.redis.link import Link
from rummy_server.stores.redis.primary import Primary
from rummy_server.stores.space import Space

# With no maxmemory, Redis grows until it is killed. The system and Redis's forks need the rest.
_USABLE_SHARE_OF_MACHINE = 3 / 4

_WORST_DURABILITY_FIRST = (
    "appendonly is off: if Redis crashes, it loses all since its last snapshot",
    "appendfsync no: a power cut can lose the last moves",
    "appendfsync everysec: a power cut can lose the last moves",
    "it does not say how it saves",
    "appendfsync always: every move is on disk",
)


class Health(Struct, frozen=True):
    """Of the primaries that answer and say. `space` is the fullest one's."""

    space: Space | None
    policies: set[str]
    # A primary's data gets a new id when it restarts or takes over, and so may have lost some.
    history_ids: set[str]

    @property
    def eviction_warning(self) -> str | None:
        for policy in self.policies:
            # Hosted services have policies of their own, some of which evict keys with no TTL.
            if policy != "noeviction" and not policy.startswith("volatile-"):
                return f"its maxmemory-policy is {policy}. Set that to noeviction."
        return None


async def read_health(link: Link) -> Health:
    """Raises StoreError if no primary answers."""
    answers = await asyncio.gather(*(p.info() for p in link.primaries()), return_exceptions=True)
    if not (reports := [answer for answer in answers if isinstance(answer, dict)]):
        raise NoAnswer(answers[0])

    def values_of(name: str) -> set[str]:
        return {report[name] for report in reports if name in report}

    spaces = filter(None, map(_space, reports))
    fullest = min(spaces, key=lambda space: space.free / space.capacity, default=None)
    return Health(fullest, values_of("maxmemory_policy"), values_of("master_replid"))


async def probe(link: Link) -> None:
    """Raises StoreError unless some primary would take a write.

    One is enough, or a load balancer would end every game for the sake of one primary's.
    """
    keys = {link.primary_of(key): key for key in PROBE_KEYS}.values()
    # The keys never exist, so this writes nothing. A full Redis refuses it all the same.
    probes = [asyncio.ensure_future(link.call("SET", key, "", "XX")) for key in keys]
    everything = asyncio.gather(*probes, return_exceptions=True)
    for answer in asyncio.as_completed(probes):
        with suppress(StoreError):
            await answer
            return
    raise (await everything)[0]


async def durability(link: Link) -> str:
    """That of the least careful primary."""
    verdicts = await asyncio.gather(*map(_durability, link.primaries()))
    return min(verdicts, key=_WORST_DURABILITY_FIRST.index)


async def _durability(primary: Primary) -> str:
    off, never, each_second, unknown, always = _WORST_DURABILITY_FIRST
    try:
        words = await primary.call("CONFIG", "GET", "append*")
    except StoreError:
        return unknown
    config = dict(zip(words[::2], words[1::2], strict=True))
    if config.get(b"appendonly") != b"yes":
        return off
    by_fsync = {b"no": never, b"everysec": each_second, b"always": always}
    return by_fsync.get(config.get(b"appendfsync", b""), unknown)


def _space(fields: dict[str, str]) -> Space | None:
    def size(name: str) -> int:
        return int(fields.get(name, 0))

    capacity = size("maxmemory") or int(size("total_system_memory") * _USABLE_SHARE_OF_MACHINE)
    used = size("used_memory") - size("mem_not_counted_for_evict")
    return Space(capacity, max(0, capacity - used)) if capacity else None
