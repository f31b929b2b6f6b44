"""This server's connections, by the hash of their device's key, whether in a room or not."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from rummy_server.rooms.subscriber import Peer
from rummy_server.stores.interface import Store

SIGNED_OUT = "signed_out"  # the topic of news of a device


class DeviceConnections:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._peers: dict[str, list[Peer]] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @contextmanager
    def connected(self, key_hash: str, peer: Peer) -> Iterator[None]:
        self._peers.setdefault(key_hash, []).append(peer)
        try:
            yield
        finally:
            self._peers[key_hash].remove(peer)
            if not self._peers[key_hash]:
                del self._peers[key_hash]

    def turn_of(self, key_or_token_hash: str) -> asyncio.Lock:
        """So that two tabs of a device, or two devices with a token, don't make two people."""
        return self._turns.setdefault(key_or_token_hash, asyncio.Lock())

    async def cut_off(self, key_hash: str, *, sparing: Peer) -> None:
        """End a device's connections on every server. Anyone else who uses it resumes."""
        self.drop(key_hash, sparing)
        await self._store.tell_servers(key_hash, SIGNED_OUT)

    def drop(self, key_hash: str, spared: Peer | None = None) -> None:
        for peer in self._peers.get(key_hash, ()):
            if peer is not spared:
                peer.drop()
