"""Everything on the port that is not a WebSocket, and who may open one."""

import re
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.language_files import ENGLISH, best_language
from rummy_protocol.wire import encode
from rummy_server.limits.address import Addresses, AddressLimits, address_of
from rummy_server.limits.storage import Need, StoreAccount
from rummy_server.net.checkup import CHECKUP_HEADER, checkup_of
from rummy_server.net.device_keys import cookie_for, hand_out, is_https, key_shown
from rummy_server.net.session import Features, Session
from rummy_server.net.site import Asset, assets, inline_script_hash, page, version
from rummy_server.people.repository import BYTES_OF_A_PERSON
from rummy_server.rooms.services import Services
from rummy_server.stores.interface import StoreError

_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self' '{inline_script_hash()}'; style-src 'self'; "
        "img-src 'self' data:; font-src data:; manifest-src 'self'; worker-src 'self'; "
        "connect-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
    "Connection": "close",
}
_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
_MOST_LANGUAGES = 30


class Router:
    def __init__(self, features: Features) -> None:
        self._features = features
        self._services = features.people.registry.services
        self._addresses = Addresses(self._services.settings, self._services.clock.now())

    async def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket handshake go ahead."""
        # A proxy that strips /cards from /cards/ws may put its own slash before what is left.
        path = "/" + request.path.partition("?")[0].lstrip("/")
        if path != "/ws":
            return await _answer_http(self._services, connection, request, path)
        if not _is_own_origin(request, self._services.address, self._services.settings.public_url):
            return connection.respond(HTTPStatus.FORBIDDEN, "Pages of other sites can't connect.\n")
        limits = self._limits(connection)
        is_crowded = limits.connections >= limits.most_connections
        if is_crowded or limits.dials.wait(self._services.clock.now()):
            self._services.metrics.refusals.labels(ErrorCode.RATE_LIMITED).inc()
            why = "Too many connections from your address.\n"
            return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, why)
        limits.dials.charge()
        return None

    async def renew_ended_key(
        self, connection: ServerConnection, request: Request, response: Response
    ) -> None:
        """If that fails, the next handshake tries again. Nobody is added to it meanwhile."""
        services, public_url = self._services, self._services.settings.public_url
        repository = self._features.people.repository
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            return
        with suppress(StoreError, Refusal):
            key = key_shown(request.headers, public_url)
            if key and await repository.has_ended(key):
                allowance, now = self._limits(connection).stored_bytes, services.clock.now()
                account = StoreAccount(allowance, key.hash, Need.EXTRA)
                account.check(now, is_store_tight=services.store.is_nearly_full)
                account.charge(BYTES_OF_A_PERSON, now)
                new = await repository.renew(key, int(services.clock.date()))
                hand_out(new, request.headers, response.headers, public_url)

    async def receive(self, connection: ServerConnection) -> None:
        address, limits = self._address(connection), self._limits(connection)
        assert connection.request
        assert connection.response
        key = key_shown(connection.request.headers, self._services.settings.public_url)
        if CHECKUP_HEADER in connection.request.headers:
            checkup = checkup_of(connection, self._services.settings)
            with suppress(ConnectionClosed):
                await connection.send(encode(checkup), text=True)
        # The library keeps both for as long as the connection lasts: an eighth of a room's memory.
        connection.request.headers.clear()
        connection.response.headers.clear()
        with self._services.metrics.connections.track_inprogress():
            await Session(connection, self._features, address, limits, key).run()

    def _address(self, connection: ServerConnection) -> str:
        return address_of(connection, self._services.settings.trusted_proxies)

    def _limits(self, connection: ServerConnection) -> AddressLimits:
        return self._addresses.at(self._address(connection), self._services.clock.now())


async def _answer_http(
    services: Services, connection: ServerConnection, request: Request, path: str
) -> Response:
    if request.method not in ("GET", "HEAD"):
        response = connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.\n")
        response.headers["Allow"] = "GET, HEAD"
        return response
    response = await _get(services, connection, request, path)
    response.headers.setdefault("Cache-Control", "no-store")
    if request.method == "HEAD":
        response.body = b""
    return response


async def _get(
    services: Services, connection: ServerConnection, request: Request, path: str
) -> Response:
    if path == "/healthz":
        try:
            await services.store.ping()
        except StoreError:
            return connection.respond(
                HTTPStatus.SERVICE_UNAVAILABLE, "The store is not answering.\n"
            )
        return connection.respond(HTTPStatus.OK, "ok\n")
    if re.fullmatch(r"/|/me/?|(?i:/r/[^/]*/?|/(tv|deal)(/[^/]*)?/?)", path):
        own = {
            "Set-Cookie": cookie_for(request.headers, services.settings.public_url),
            "Cache-Control": "private, no-cache",  # or a proxy could give two people one key
            "Vary": "Accept-Encoding, Accept-Language",
        }
        depth, language = path.count("/") - 1, _browsers_language(request)
        return _send(request, page(depth, language, is_home=path == "/"), own)
    # The page asks for its files under /v/VERSION. Its manifest and worker keep plain addresses,
    # by which browsers know an installed app, and a stale copy of either does no harm.
    if versioned := re.fullmatch(r"/v/(\w+)(/.+)", path):
        wanted_version, path = versioned.groups()
        if wanted_version != version():
            # Not 404, which caches keep unasked: another server may have that version.
            return connection.respond(HTTPStatus.CONFLICT, "This server has another version.\n")
    if asset := assets().get(path):
        return _send(request, asset, _FOR_GOOD if versioned else {})
    return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")


def _browsers_language(request: Request) -> str:
    """Browsers list theirs in order, so the weights add nothing."""
    listed = ",".join(request.headers.get_all("Accept-Language")).split(",")
    return best_language(item.partition(";")[0] for item in listed[:_MOST_LANGUAGES]) or ENGLISH


def _send(request: Request, asset: Asset, own_headers: dict[str, str]) -> Response:
    about = {"Content-Type": asset.content_type, "ETag": asset.etag}
    headers = Headers(_HEADERS | about | own_headers)
    if asset.etag in request.headers.get_all("If-None-Match"):
        return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", headers)
    body = asset.body
    if "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
        body, headers["Content-Encoding"] = asset.gzipped, "gzip"
    headers["Content-Length"] = str(len(body))
    return Response(HTTPStatus.OK, "OK", headers, body)


def _is_own_origin(request: Request, address: str, public_url: str | None) -> bool:
    """Browsers send an Origin; terminals and bots send none."""
    # Anyone on the network can put a page at our host's http address, and it would have the cookie.
    schemes = ("https",) if is_https(request.headers, public_url) else ("http", "https")
    hosts = request.headers.get_all("Host")
    public = urlsplit(address)
    own = {f"{scheme}://{host}".lower() for scheme in schemes for host in hosts}
    own.add(f"{public.scheme}://{public.netloc}".lower())
    return all(origin.lower() in own for origin in request.headers.get_all("Origin"))
