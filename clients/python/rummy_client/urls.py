"""Servers' addresses, as people write them."""

from urllib.parse import urlsplit

from rummy_protocol.codes import DEFAULT_PORT

LOCAL_SERVER = f"http://127.0.0.1:{DEFAULT_PORT}"

_WEB_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}


def server_url(text: str) -> str:
    """The one form in which an address is used and remembered. Raises ValueError.

    >>> server_url("WSS://Cards.example/ws"), server_url(" 192.168.1.5 ")
    ('https://cards.example', 'http://192.168.1.5:8500')
    """
    text = text.strip()
    parts = urlsplit(text if "://" in text else f"http://{text}")
    if parts.scheme not in _WEB_SCHEMES or not parts.hostname or parts.port == 0:
        raise ValueError(f"{text!r} is not an address such as https://cards.example or host:8500")
    port = "" if parts.port or "://" in text else f":{DEFAULT_PORT}"
    path = parts.path.rstrip("/").removesuffix("/ws")
    return f"{_WEB_SCHEMES[parts.scheme]}://{parts.netloc.lower()}{port}{path}"


def socket_url(server: str) -> str:
    return f"ws{server_url(server).removeprefix('http')}/ws"


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")
