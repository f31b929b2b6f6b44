"""How a device shows its key: a browser in a cookie, and any other client in a header."""

import re
from urllib.parse import urlsplit

from websockets.datastructures import Headers

from rummy_protocol.limits import DAY_SECONDS, LONG_LIFETIME_DAYS
from rummy_protocol.people import NEW_KEY_HEADER, DeviceKind
from rummy_server.requests.device_key import DeviceKey, new_key_secret

_KEY = r"([A-Za-z0-9_-]{32,128})"
# The first that a browser's User-Agent names. An iPhone's names a Mac too, and Android's Linux.
_KINDS: dict[str, DeviceKind] = {
    "iPhone": "iphone",
    "iPad": "ipad",
    "Android": "android",
    "Macintosh": "mac",
    "Windows": "windows",
    "Linux": "linux",
}


def key_shown(headers: Headers, public_url: str | None) -> DeviceKey | None:
    for value in headers.get_all("Authorization"):
        if bearer := re.fullmatch(rf"(?i:Bearer) +{_KEY}", value):
            return DeviceKey(bearer[1], "terminal")
    if secret := _key_in_cookie(headers, public_url):
        agent = "".join(headers.get_all("User-Agent"))
        kinds = (kind for word, kind in _KINDS.items() if word in agent)
        return DeviceKey(secret, next(kinds, "other"))
    return None


def cookie_for(headers: Headers, public_url: str | None) -> str:
    """A Set-Cookie that renews the browser's key, or gives it one. Nothing is stored of that.

    It goes with the page, since Safari spares only such cookies when it erases a site's data. With
    SameSite=Strict, an invite link would arrive without it.
    """
    return _cookie(_key_in_cookie(headers, public_url) or new_key_secret(), headers, public_url)


def hand_out(key: DeviceKey, request: Headers, response: Headers, public_url: str | None) -> None:
    """In a handshake. A browser keeps it unasked, so its connection uses it from the start."""
    if key.kind == "terminal":
        response[NEW_KEY_HEADER] = key.secret
        return
    response["Set-Cookie"] = _cookie(key.secret, request, public_url)
    del request["Cookie"]
    request["Cookie"] = f"{_cookie_name(request, public_url)}={key.secret}"


def _cookie(secret: str, headers: Headers, public_url: str | None) -> str:
    secure = "; Secure" if is_https(headers, public_url) else ""
    return (
        f"{_cookie_name(headers, public_url)}={secret}; Max-Age={LONG_LIFETIME_DAYS * DAY_SECONDS}"
        f"; Path=/; HttpOnly; SameSite=Lax{secure}"
    )


def _key_in_cookie(headers: Headers, public_url: str | None) -> str | None:
    # http.cookies gives up on the whole header if another program's cookie holds JSON or a space.
    ours = rf"(?:^|;)\s*{_cookie_name(headers, public_url)}={_KEY}\s*(?:;|$)"
    found = re.search(ours, ";".join(headers.get_all("Cookie")))
    return found[1] if found else None


def _cookie_name(headers: Headers, public_url: str | None) -> str:
    """The same for every server, so a store keeps its people when it moves to another port or path.

    Servers on one host share the key, since each renews the one that it is shown. Names of their
    own would hide nothing: a browser sends a host's cookies to all of its ports.
    """
    # With this prefix, no neighbouring subdomain can plant a key of its own choosing.
    return "__Host-rummy500" if is_https(headers, public_url) else "rummy500"


def _is_proxied(headers: Headers, public_url: str) -> bool:
    """Whether the request came by the public address, and not straight to the server."""
    public = _without_usual_port(urlsplit(public_url).netloc)
    is_public_host = public in map(_without_usual_port, headers.get_all("Host"))
    return is_public_host or "X-Forwarded-For" in headers or "X-Forwarded-Proto" in headers


def is_https(headers: Headers, public_url: str | None) -> bool:
    if public_url and _is_proxied(headers, public_url):
        return public_url.lower().startswith("https:")
    return any(scheme in ("https", "wss") for scheme in headers.get_all("X-Forwarded-Proto"))


def _without_usual_port(host: str) -> str:
    return re.sub(r":(80|443)$", "", host.lower())
