"""What a handler knows of one connection: who it is, where it is, and what it may still use."""

from collections.abc import AsyncIterable, Callable
from typing import Protocol

from msgspec import Raw, Struct

from rummy_protocol.requests import Entrance
from rummy_server.limits.address import AddressLimits
from rummy_server.limits.bucket import Throttle
from rummy_server.limits.storage import Need, StoreAccount
from rummy_server.requests.device_key import DeviceKey
from rummy_server.rooms.registry import RoomRegistry
from rummy_server.rooms.room import OpenRoom
from rummy_server.rooms.subscriber import Peer


class StreamingPeer(Peer, Protocol):
    async def stream(self, replies: AsyncIterable[Struct | Raw]) -> None:
        """Send a long answer at the reader's pace. Never await this in a room's path."""

    def send_elsewhere(self) -> None:
        """Close once all has been sent, in a way that brings the client straight back."""


class Stay(Struct):
    """A connection's place in a room, for which it holds that room in the registry."""

    room: OpenRoom
    token_hash: str | None
    entered_with: Entrance
    is_untied: bool = False  # its seat is still to be tied to a person


class Connection:
    """`key` is None for a client that shows no device's key."""

    peer: StreamingPeer

    def __init__(
        self, registry: RoomRegistry, limits: AddressLimits, key: DeviceKey | None
    ) -> None:
        self._registry = registry
        self.limits = limits
        self.key = key
        self.messages = Throttle(limits.messages, registry.services.clock.now())
        self.stay: Stay | None = None
        self.endings: dict[str, Callable[[], None]] = {}  # what each feature has to let go of

    def account(self, spender: str | None = None, need: Need = Need.RETURN) -> StoreAccount:
        return StoreAccount(self.limits.stored_bytes, spender or "", need)

    def move_out(self, into: OpenRoom | None = None) -> None:
        if self.stay and self.stay.room is not into:
            self.stay.room.leave(self.peer)
        self.let_go()

    def let_go(self) -> None:
        """Of a room that no longer has it."""
        if self.stay:
            self._registry.release(self.stay.room.code)
            self.stay = None

    def close(self) -> None:
        self.move_out()
        while self.endings:
            self.endings.popitem()[1]()
        del self.peer  # which refers back, and a cycle would wait for a full collection
