"""What a store promises. It knows nothing of what an entry says."""

import secrets
from typing import Protocol

from msgspec import Struct, field

from rummy_protocol.limits import ROOM_LIFETIME_DAYS

ID_LENGTH = 16
LIFETIME_SECONDS = ROOM_LIFETIME_DAYS * 24 * 60 * 60


class StoreError(Exception):
    """The store did not answer. A write may or may not have happened."""


class Entry(Struct, frozen=True):
    body: bytes
    id: str = field(default_factory=lambda: secrets.token_hex(ID_LENGTH // 2))


class Head(Struct, frozen=True):
    """Where a log ends. Length alone would not do: a lost tail may have been written afresh."""

    length: int = 0
    last_id: str = ""


class Store(Protocol):
    """One append-only log per room. Every method may raise StoreError."""

    description: str

    async def append(self, code: str, head: Head, entry: Entry, *, checkpoint: bool) -> bool:
        """Store the entry if the log ends at `head`, and renew the room's lifetime.

        True if the entry is there now, also when an earlier attempt put it there.
        """

    async def load(self, code: str) -> tuple[int, list[Entry]]:
        """The index of the latest checkpoint, and the entries from it on."""

    async def read(self, code: str, start: int) -> list[Entry]:
        """The entries from index `start` on."""

    async def add_chat(self, code: str, line: bytes) -> None:
        """Keep a line for as long as the room, or until CHAT_HISTORY newer ones have come."""

    async def read_chat(self, code: str) -> list[bytes]:
        """Oldest first."""

    async def ping(self) -> None: ...

    async def close(self) -> None: ...
