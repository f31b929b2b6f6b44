"""The saved records that connections have sent, or are sending: one each, and bounded in all."""

from msgspec import Struct, field

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import (
    HELD_UPLOAD_BYTES,
    HELD_UPLOAD_BYTES_IN_ALL,
    MAX_UPLOAD_BYTES,
    SMALLEST_UPLOAD_COST,
    UPLOAD_KEPT_SECONDS,
)
from rummy_protocol.past import Upload
from rummy_server.history.replay import SavedGame
from rummy_server.limits.bucket import RateLimited, Throttle
from rummy_server.rooms.subscriber import Peer


def cost_of(size: int) -> int:
    """What a file of this size counts as."""
    return max(size, SMALLEST_UPLOAD_COST)


class HeldFile(Struct):
    size: int
    began_at: float
    received: bytearray = field(default_factory=bytearray)
    game: SavedGame | None = None  # in place of the bytes, once they are verified


class Uploads:
    """A file may be dropped to make room, since whoever still wants it can send it again."""

    def __init__(self) -> None:
        self._files: dict[Peer, HeldFile] = {}  # oldest first

    def _begin(self, peer: Peer, size: int, now: float) -> None:
        """Raises Refusal if there is no room."""
        self.drop(peer)
        neighbours = [other for other in self._files if other.address == peer.address]
        self._make_room(neighbours, HELD_UPLOAD_BYTES - cost_of(size), now)
        self._make_room(list(self._files), HELD_UPLOAD_BYTES_IN_ALL - cost_of(size), now)
        self._files[peer] = HeldFile(size, now)

    def receive(self, peer: Peer, part: Upload, allowance: Throttle, now: float) -> HeldFile:
        """Raises Refusal."""
        if part.size > MAX_UPLOAD_BYTES:
            why = phrase("server-upload-too-big", mebibytes=MAX_UPLOAD_BYTES >> 20)
            raise Refusal(ErrorCode.BAD_RECORD, why)
        if part.offset + len(part.data) > part.size:
            raise Refusal(ErrorCode.BAD_MESSAGE, phrase("server-upload-overruns"))
        if part.offset == 0:
            if seconds := allowance.wait(now):
                raise RateLimited("server-uploaded-too-much", seconds)
            self._begin(peer, part.size, now)
            allowance.charge(cost_of(part.size))
        file = self._files.get(peer)
        if not file or (part.size, part.offset) != (file.size, len(file.received)):
            raise no_upload()
        file.received += part.data
        return file

    def saved_game(self, peer: Peer) -> SavedGame:
        if (file := self._files.get(peer)) and file.game:
            return file.game
        raise no_upload()

    def drop(self, peer: Peer) -> None:
        self._files.pop(peer, None)

    def _make_room(self, holders: list[Peer], most_bytes: int, now: float) -> None:
        excess = sum(cost_of(self._files[peer].size) for peer in holders) - most_bytes
        for peer in holders:
            if excess <= 0:
                return
            file = self._files[peer]
            if now - file.began_at < UPLOAD_KEPT_SECONDS:
                raise Refusal(ErrorCode.BUSY, phrase("server-too-many-uploads"))
            excess -= cost_of(file.size)
            self.drop(peer)


def no_upload() -> Refusal:
    return Refusal(ErrorCode.NO_UPLOAD, phrase("server-no-upload"))
