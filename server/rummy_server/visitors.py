"""Who is calling, and what each address has used of its allowances."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from math import ceil

from websockets.asyncio.server import ServerConnection

from rummy_engine.refusal import Refusal
from rummy_protocol import limits
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import Create, Entrance, Peek, Resume
from rummy_server.settings import Network
from rummy_server.stores.interface import StoreError
from rummy_server.throttle import Throttle

_WRONG_GUESSES = (ErrorCode.NO_SUCH_ROOM, ErrorCode.BAD_TOKEN)


class RateLimited(Refusal):
    def __init__(self, what: str, seconds: float) -> None:
        self.retry_after = ceil(seconds)
        super().__init__(ErrorCode.RATE_LIMITED, f"{what} Try again in {self.retry_after} s.")


def spend(throttle: Throttle, now: float, complaint: str) -> None:
    if seconds := throttle.wait(now):
        raise RateLimited(complaint, seconds)
    throttle.charge()


class Visitor:
    """One address: perhaps a whole family behind a router."""

    def __init__(self, now: float) -> None:
        self.connections = 0
        self.dials = Throttle(limits.NEW_CONNECTIONS, now)
        self.new_rooms = Throttle(limits.NEW_ROOMS, now)
        self.wrong_guesses = Throttle(limits.WRONG_GUESSES, now)

    @contextmanager
    def knocking(self, request: Entrance | Peek, now: float) -> Iterator[None]:
        """An address that has guessed too often learns nothing more, but keeps its own seats."""
        too_many = "Too many wrong codes from your address."
        if isinstance(request, Create):
            spend(self.new_rooms, now, "Too many new rooms from your address.")
        elif not isinstance(request, Resume) and (seconds := self.wrong_guesses.wait(now)):
            raise RateLimited(too_many, seconds)
        try:
            yield
        except (Refusal, StoreError) as error:
            if isinstance(request, Create):
                self.new_rooms.charge(-1)
            elif isinstance(error, Refusal) and error.code in _WRONG_GUESSES:
                spend(self.wrong_guesses, now, too_many)
            raise

    def is_forgettable(self, now: float) -> bool:
        throttles = (self.dials, self.new_rooms, self.wrong_guesses)
        return not self.connections and all(throttle.is_full(now) for throttle in throttles)


class Visitors:
    def __init__(self, trusted_proxies: Sequence[Network]) -> None:
        self._proxies = trusted_proxies
        self._by_address: dict[str, Visitor] = {}
        self._sweep_at = 1000

    def behind(self, connection: ServerConnection, now: float) -> Visitor:
        address = self._address(connection)
        if address not in self._by_address:
            if len(self._by_address) >= self._sweep_at:
                known = self._by_address.items()
                self._by_address = {a: v for a, v in known if not v.is_forgettable(now)}
                self._sweep_at = 1000 + 2 * len(self._by_address)
            self._by_address[address] = Visitor(now)
        return self._by_address[address]

    def _address(self, connection: ServerConnection) -> str:
        """The nearest hop that is not a trusted proxy. Hops before that one could be made up."""
        assert connection.request
        hops = ",".join(connection.request.headers.get_all("X-Forwarded-For")).split(",")
        address = _parse(connection.remote_address[0])
        with suppress(ValueError):
            while hops and any(address in proxy for proxy in self._proxies):
                address = _parse(hops.pop())
        # One home has a whole /64 of IPv6 addresses.
        return str(address if address.version == 4 else ip_network((address, 64), strict=False))


def _parse(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text.strip())
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
