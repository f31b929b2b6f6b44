"""Reading a Redis URL. No error names any text that could be part of its password."""

import re
from ssl import SSLContext
from typing import Any
from urllib.parse import quote

from msgspec import Struct
from redis.asyncio.connection import Connection, SSLConnection, parse_url

from rummy_server.stores.interface import StoreError

_SCHEME = re.compile(r"(rediss?|unix)://", re.IGNORECASE)
# An @ after one of these is in an option's value, and does not end a password.
_OPTION = re.compile(r"[?&](db|username|password|client_name|ssl_\w+)=")
_ESCAPING = "In a password, write & as %26 and ? as %3F."


class Address(Struct, frozen=True):
    """`options` are as redis-py's clients take them."""

    shown: str
    options: dict[str, Any]
    tls: SSLContext | None

    def __repr__(self) -> str:
        return self.shown

    def of_node(self, host: str, port: int) -> "Address":
        return Address(f"{host}:{port}", self.options | {"host": host, "port": port}, self.tls)


def read_address(url: str) -> Address:
    """Raises StoreError."""
    if not (scheme := _SCHEME.match(url)):
        raise _unreadable("it must begin with redis://, rediss:// or unix://.")
    try:
        options: dict[str, Any] = dict(parse_url(scheme[0] + _escaped(url[scheme.end() :])))
    except ValueError:
        raise _unreadable(f"its host, its port or a number in it is wrong. {_ESCAPING}") from None
    kind = options.pop("connection_class", Connection)
    if "ssl_cert_reqs" in options:  # other programs spell it as Python's ssl module does
        options["ssl_cert_reqs"] = options["ssl_cert_reqs"].lower().removeprefix("cert_")
    try:
        settings = kind(**options)  # a connection that is never opened
        tls = settings.ssl_context.get() if isinstance(settings, SSLConnection) else None
    except Exception as error:  # redis-py and ssl have many kinds for a bad value
        # What follows a raw & in a password looks like an option.
        is_secret = "password=" in url.lower()
        cause = f". {_ESCAPING}" if is_secret else f": {error}"
        raise _unreadable(f"one of its options is wrong{cause}") from None
    if scheme[1].lower() == "unix":
        return Address(f"unix://{settings.path}", options | {"path": settings.path}, None)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    shown = f"{scheme[0]}{host}:{settings.port}" + (f"/{settings.db}" if settings.db else "")
    return Address(shown, options | {"host": settings.host, "port": settings.port}, tls)


def _escaped(rest: str) -> str:
    """What follows the scheme, with a password that was pasted raw made fit for a URL."""
    option = _OPTION.search(rest)
    at = rest.rfind("@", 0, option.start() if option else None)
    is_socket_path = rest.startswith("/")
    if at >= 0 and not is_socket_path:
        rest = quote(rest[:at], safe="%:") + rest[at:]
    return rest.replace("#", "%23")


def _unreadable(why: str) -> StoreError:
    return StoreError(f"Can't read the Redis URL: {why}")
