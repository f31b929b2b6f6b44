"""A device's key, of which only a hash is ever stored."""

import hmac
import secrets
from hashlib import sha256
from random import Random

from msgspec import Struct

from rummy_protocol.people import DeviceKind
from rummy_server.people.person import Device

ID_BYTES = 8


class DeviceKey(Struct, frozen=True):
    """What a connection has shown of its device."""

    secret: str
    kind: DeviceKind

    def __repr__(self) -> str:
        return f"DeviceKey({self.kind})"

    @property
    def hash(self) -> str:
        return hash_secret(self.secret)

    def new_device(self, date: int, random: Random) -> Device:
        id = new_id(random)
        return Device(id=id, key_hash=self.hash, kind=self.kind, added_at=date, seen_at=date)

    def token_key(self, device: Device) -> str:
        """What one person's tokens on this device are made from."""
        return hmac.digest(self.secret.encode(), device.id.encode(), "sha256").hex()


def new_key_secret() -> str:
    return secrets.token_urlsafe(32)


def hash_secret(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def new_id(random: Random) -> str:
    return random.randbytes(ID_BYTES).hex()
