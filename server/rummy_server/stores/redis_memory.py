"""What Redis says of its memory. It is read from INFO, because hosted services forbid CONFIG."""

from msgspec import Struct

from rummy_server.stores.interface import StoreError
from rummy_server.stores.redis_link import Link
from rummy_server.stores.space import Space

# With no maxmemory, Redis grows until it is killed. The system and Redis's forks need the rest.
_USABLE_SHARE_OF_MACHINE = 3 / 4


class Memory(Struct, frozen=True):
    """Each is None if Redis does not say."""

    space: Space | None = None
    policy: str | None = None

    @property
    def eviction_warning(self) -> str | None:
        if self.policy and self.policy.startswith("allkeys-"):
            return f"its maxmemory-policy is {self.policy}. Set that to noeviction."
        return None


async def read_memory(link: Link) -> Memory:
    try:
        report = await link.call("INFO", "memory")
    except StoreError:
        if link.failure.done():
            raise
        return Memory()  # an ACL may forbid INFO too
    lines = (line.partition(":") for line in report.decode(errors="replace").splitlines())
    fields = {name: value for name, _, value in lines}
    return Memory(_space(fields), fields.get("maxmemory_policy"))


def _space(fields: dict[str, str]) -> Space | None:
    def size(name: str) -> int:
        return int(fields.get(name, 0))

    capacity = size("maxmemory") or int(size("total_system_memory") * _USABLE_SHARE_OF_MACHINE)
    used = size("used_memory") - size("mem_not_counted_for_evict")
    return Space(capacity, max(0, capacity - used)) if capacity else None
