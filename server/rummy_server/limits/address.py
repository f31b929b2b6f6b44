"""Which address is calling, and what each has used of its allowances."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from math import ceil

from websockets.asyncio.server import ServerConnection

from rummy_engine.refusal import Refusal
from rummy_protocol import limits
from rummy_protocol.errors import ErrorCode
from rummy_server.limits.bucket import ENDLESS, RateLimited, Throttle
from rummy_server.limits.storage import ANY_AMOUNT, StoreAllowance
from rummy_server.limits.work import WorkAllowance
from rummy_server.settings import Network, Settings
from rummy_server.stores.interface import StoreError

_WRONG_GUESSES = (ErrorCode.NO_SUCH_ROOM, ErrorCode.BAD_TOKEN, ErrorCode.BAD_LINK)
_TRANSLATED = ip_network("64:ff9b::/96")  # IPv4 callers, as a host with only IPv6 sees them
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")  # as some proxies write a hop


class AddressLimits:
    """One address: perhaps a family behind a router, or a whole school."""

    def __init__(self, people: int, now: float) -> None:
        scale = people / limits.DEFAULT_PEOPLE_PER_ADDRESS

        def scaled(rate: limits.Rate) -> limits.Rate:
            return limits.Rate(rate.per_second * scale, ceil(rate.burst * scale))

        self.messages = limits.MESSAGES  # for each of its connections
        self.connections = 0
        self.most_connections = ceil(limits.MAX_CONNECTIONS * scale)
        self.dials = Throttle(scaled(limits.NEW_CONNECTIONS), now)
        self.new_rooms = Throttle(scaled(limits.NEW_ROOMS), now)
        self.new_practices = Throttle(scaled(limits.NEW_PRACTICES), now)
        self.wrong_guesses = Throttle(scaled(limits.WRONG_GUESSES), now)
        self.stored_bytes = StoreAllowance(scaled(limits.STORED_BYTES), now)
        self.uploaded_bytes = Throttle(scaled(limits.UPLOADED_BYTES), now)
        self.estimates = WorkAllowance(scaled(limits.ESTIMATES), now, limits.ESTIMATES_IN_A_SECOND)
        self.looked_back = WorkAllowance(
            scaled(limits.LOOKED_BACK_BYTES), now, limits.LOOKED_BACK_BYTES_IN_A_SECOND
        )

    @contextmanager
    def knocking(
        self, now: float, *, is_new_room: bool = False, has_proof: bool = False
    ) -> Iterator[None]:
        """An address that has guessed too often learns nothing more, but keeps its own seats."""
        too_many = "server-too-many-guesses"
        if is_new_room:
            self.new_rooms.spend(now, "server-too-many-rooms")
        elif not has_proof and (seconds := self.wrong_guesses.wait(now)):
            raise RateLimited(too_many, seconds)
        try:
            yield
        except (Refusal, StoreError) as error:
            if is_new_room:
                self.new_rooms.charge(-1)
            elif isinstance(error, Refusal) and error.code in _WRONG_GUESSES:
                self.wrong_guesses.spend(now, too_many)
            raise

    def is_forgettable(self, now: float) -> bool:
        throttles = (
            self.dials,
            self.new_rooms,
            self.new_practices,
            self.wrong_guesses,
            self.stored_bytes,
            self.uploaded_bytes,
            self.estimates,
            self.looked_back,
        )
        return not self.connections and all(throttle.is_full(now) for throttle in throttles)


class NoLimits(AddressLimits):
    """Every address's, on a server that is unthrottled."""

    def __init__(self, now: float) -> None:
        super().__init__(ENDLESS.burst, now)
        self.messages, self.stored_bytes = ENDLESS, ANY_AMOUNT


class Addresses:
    def __init__(self, settings: Settings, now: float) -> None:
        self._people = settings.people_per_address
        self._for_all = None if settings.throttled else NoLimits(now)
        self._by_address: dict[str, AddressLimits] = {}
        self._sweep_at = 1000

    def at(self, address: str, now: float) -> AddressLimits:
        if self._for_all:
            return self._for_all
        if address not in self._by_address:
            if len(self._by_address) >= self._sweep_at:
                known = self._by_address.items()
                self._by_address = {a: v for a, v in known if not v.is_forgettable(now)}
                self._sweep_at = 1000 + 2 * len(self._by_address)
            self._by_address[address] = AddressLimits(self._people, now)
        return self._by_address[address]


def hops_of(connection: ServerConnection) -> list[str]:
    """As they were sent, the nearest last. With no header there is one, which is empty."""
    assert connection.request
    return ",".join(connection.request.headers.get_all("X-Forwarded-For")).split(",")


def address_of(connection: ServerConnection, proxies: Sequence[Network]) -> str:
    """The nearest hop that is not a trusted proxy. Hops before that one could be made up."""
    hops = hops_of(connection)
    address = parse_address(connection.remote_address[0])
    with suppress(ValueError):
        while hops and any(address in proxy for proxy in proxies):
            address = parse_address(hops.pop())
    # One home has a whole /64 of IPv6 addresses.
    return str(address if address.version == 4 else ip_network((address, 64), strict=False))


def parse_address(text: str) -> IPv4Address | IPv6Address:
    """An IPv4 address in an IPv6 form is itself: all of those would otherwise share one /64."""
    with_port = _WITH_PORT.fullmatch(text := text.strip())
    address = ip_address((with_port[1] or with_port[2]) if with_port else text)
    if isinstance(address, IPv4Address):
        return address
    if address in _TRANSLATED:
        return IPv4Address(address.packed[-4:])
    return address.teredo[1] if address.teredo else address.ipv4_mapped or address
