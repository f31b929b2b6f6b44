"""Everything on the port that is not a WebSocket, and who may open one."""

from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

from rummy_protocol.codes import invite_link, read_code
from rummy_server.live_room import Services
from rummy_server.stores.interface import StoreError


async def answer_http(
    services: Services, connection: ServerConnection, request: Request
) -> Response | None:
    """None lets the WebSocket handshake go ahead."""
    path = request.path.partition("?")[0]
    if path == "/ws":
        if _is_own_origin(request, services.address):
            return None
        return connection.respond(HTTPStatus.FORBIDDEN, "Pages of other sites can't connect.\n")
    if request.method not in ("GET", "HEAD"):
        response = connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.\n")
        response.headers["Allow"] = "GET, HEAD"
        return response
    response = connection.respond(*await _page(services, path))
    if request.method == "HEAD":
        response.body = b""
    return response


async def _page(services: Services, path: str) -> tuple[HTTPStatus, str]:
    if path == "/healthz":
        try:
            await services.store.ping()
        except StoreError:
            return HTTPStatus.SERVICE_UNAVAILABLE, "The store is not answering.\n"
        return HTTPStatus.OK, "ok\n"
    if path == "/":
        return HTTPStatus.OK, f"Rummy 500. To start: rummy create --server {services.address}\n"
    if path.startswith("/r/") and (code := read_code(path)):
        link = invite_link(services.address, code)
        return HTTPStatus.OK, f"You are invited to Rummy 500. In a terminal: rummy join {link}\n"
    return HTTPStatus.NOT_FOUND, "There is no such page.\n"


def _is_own_origin(request: Request, address: str) -> bool:
    """Browsers send an Origin; terminals and bots send none."""
    hosts = request.headers.get_all("Host")
    public = urlsplit(address)
    own = {f"{scheme}://{host}".lower() for scheme in ("http", "https") for host in hosts}
    own.add(f"{public.scheme}://{public.netloc}".lower())
    return all(origin.lower() in own for origin in request.headers.get_all("Origin"))
