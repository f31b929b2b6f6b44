"""A device's key, of which only a hash is ever stored."""

import hmac
import secrets

from msgspec import Struct

from rummy_protocol.people import DeviceKind
from rummy_server.table.seats.tokens import hash_secret


class DeviceKey(Struct, frozen=True):
    """What a connection has shown of its device."""

    secret: str
    kind: DeviceKind

    def __repr__(self) -> str:
        return f"DeviceKey({self.kind})"

    @property
    def hash(self) -> str:
        return hash_secret(self.secret)

    def token_key(self, device_id: str) -> str:
        """What one person's tokens on this device are made from."""
        return hmac.digest(self.secret.encode(), device_id.encode(), "sha256").hex()


def new_key_secret() -> str:
    return secrets.token_urlsafe(32)
