"""The key by which push services know this deployment, and the tokens that it signs (VAPID)."""

import re
import time
from base64 import b64decode, urlsafe_b64encode
from functools import lru_cache
from urllib.parse import urlsplit

from rummy_server.push import signing

# Apple wants a token renewed no more than hourly, and none may last over a day.
_TOKEN_REUSE_SECONDS = 6 * 3600
_PUBLIC_NAME = re.compile(r"([a-z0-9-]+\.)+[a-z][a-z0-9-]*")
_PRIVATE_ENDINGS = (".localhost", ".local", ".lan", ".home", ".internal", ".arpa", ".test")
_NO_CONTACT = "mailto:nobody@example.com"


def new_signing_key() -> bytes:
    from cryptography.hazmat.primitives.asymmetric import ec

    return ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32)


def public_key(signing_key: bytes) -> str:
    """As a browser takes it, to subscribe."""
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.derive_private_key(int.from_bytes(signing_key), ec.SECP256R1()).public_key()
    return signing.encode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def contact_at(address: str) -> str:
    """A token must name a contact, with no port or path, and Apple refuses a private one."""
    host = urlsplit(address).hostname or ""
    is_public = _PUBLIC_NAME.fullmatch(host) and not host.endswith(_PRIVATE_ENDINGS)
    return f"https://{host}" if is_public else _NO_CONTACT


def authorization(signing_key: bytes, contact: str, endpoint: str) -> str:
    parts = urlsplit(endpoint)
    origin = f"{parts.scheme}://{parts.netloc}".lower().removesuffix(":443")
    # A token outlives its period by one more, so none is near its end when it is sent.
    expiry = (int(time.time()) // _TOKEN_REUSE_SECONDS + 2) * _TOKEN_REUSE_SECONDS
    return _signed(signing_key, contact, origin, expiry)


@lru_cache(maxsize=256)
def _signed(signing_key: bytes, contact: str, origin: str, expiry: int) -> str:
    from py_vapid import Vapid02

    signer = Vapid02.from_raw(signing.encode(signing_key).encode())
    return str(signer.sign({"aud": origin, "sub": contact, "exp": expiry})["Authorization"])


def encode(raw: bytes) -> str:
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def decode(text: str) -> bytes:
    """Raises ValueError."""
    return b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
