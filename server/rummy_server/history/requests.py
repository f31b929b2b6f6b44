"""One connection's requests about finished hands: a room's, or a saved record's."""

import zlib
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from msgspec import Raw
from msgspec.structs import replace

from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.english_fields import worded_lesson
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import (
    FREE_UPLOAD_PART_BYTES,
    HEAVY_REQUEST_COST,
    MAX_UPLOAD_BYTES,
    RECAP_COST,
)
from rummy_protocol.past import AskGames, AskRecap, AskReplay, Upload
from rummy_protocol.replies import Reply, Review
from rummy_protocol.requests import AskRecord, AskReview, AskSheet, PastQuestion
from rummy_protocol.wire import encode
from rummy_server.history.reader import History, no_such_hand
from rummy_server.history.replay import FinishedHand, SavedGame
from rummy_server.history.uploads import cost_of, no_upload
from rummy_server.limits.address import AddressLimits
from rummy_server.limits.bucket import RateLimited
from rummy_server.limits.work import Bill
from rummy_server.net.peer import SocketPeer
from rummy_server.rooms.room import OpenRoom
from rummy_server.rooms.services import Services
from rummy_server.rooms.slices import folded_in_slices
from rummy_server.stores.interface import StoreError
from rummy_server.table.results.crediting import count_review
from rummy_server.table.results.records import GameSummary, recap_of, seat_played
from rummy_server.table.seats.tokens import check_belongs
from rummy_server.table.state import Hand, Room, facts_of

_OPEN_TO_WATCHERS = AskGames, AskSheet, AskRecap


class Past:
    """`charge` takes so many messages from the connection's allowance.

    The address pays for each answer's bytes and processor time, through a bill.
    """

    def __init__(
        self,
        peer: SocketPeer,
        services: Services,
        visitor: AddressLimits | None,
        charge: Callable[[int], None],
    ) -> None:
        self._peer = peer
        self._services = services
        self._visitor = visitor
        self._charge = charge

    async def answer_in(self, live: OpenRoom, token_hash: str | None, asked: PastQuestion) -> None:
        self._charge((RECAP_COST if isinstance(asked, AskRecap) else HEAVY_REQUEST_COST) - 1)
        bill = self._new_bill()
        history = self._history(live.snapshot, bill)
        if token_hash or not isinstance(asked, _OPEN_TO_WATCHERS):
            check_belongs(live.snapshot.table, token_hash)
        match asked:
            case AskGames(before, limit):
                await self._send(history.games(before, limit), bill)
            case AskSheet(game):
                await self._send(history.sheet(await history.game(game)), bill)
            case AskRecord(game):
                await self._send(history.record(await history.game(game)), bill)
            case _:
                await self._answer_about_hand(live, token_hash, asked, bill)

    async def answer_about_file(self, request: Upload | AskSheet | AskReplay) -> None:
        if isinstance(request, Upload):
            await self._receive(request)
            return
        saved, bill = self._saved_game(), self._new_bill()
        self._charge(HEAVY_REQUEST_COST - 1)
        if isinstance(request, AskSheet):
            await self._send(_unpacked(saved.sheet_frames), bill)
            return
        number = request.hand or len(saved.packed_hands)
        if not 1 <= number <= len(saved.packed_hands):
            raise no_such_hand(number)
        await self._replay(saved.packed_hands[number - 1], bill)

    def close(self) -> None:
        self._services.uploads.drop(self._peer)

    async def _answer_about_hand(
        self,
        live: OpenRoom,
        token_hash: str | None,
        asked: AskReview | AskReplay | AskRecap,
        bill: Bill,
    ) -> None:
        room = live.snapshot
        history = self._history(room, bill)
        game, hand, result = await history.hand(asked.game, asked.hand)
        own_seat = seat_played(room, token_hash, game, result)
        match asked:
            case AskReplay():
                finished = FinishedHand(game.game, game.rules, result.players, hand)
                await self._replay(finished.packed(), bill)
            case AskRecap():
                empty = Room(replace(room.table, rules=game.rules))
                ended = await folded_in_slices(empty, facts_of(hand, result), bill)
                await self._send(_only(recap_of(game, ended, own_seat)), bill)
            case AskReview(seat=seat):
                review = await self._review(
                    game, hand, own_seat if seat is None else seat, live.code
                )
                self._peer.send(review)
                await _count(review, game, live, token_hash)

    async def _review(self, game: GameSummary, hand: Hand, seat: Seat | None, code: str) -> Review:
        if seat is None:
            raise Refusal(ErrorCode.NO_RECORD, phrase("refusal-never-dealt"))
        if not 0 <= seat < len(game.credited):
            raise Refusal(ErrorCode.BAD_SEAT, phrase("refusal-no-seat-in-game", seat=str(seat)))
        found = await self._services.bot_workers.review(game.rules, hand, seat, code)
        lessons = tuple(map(worded_lesson, found.lessons))
        praise = worded_lesson(found.praise) if found.praise else None
        return Review(hand.deal.hand, lessons, game.game, seat, praise)

    async def _replay(self, packed_hand: bytes, bill: Bill) -> None:
        await self._send(
            _unpacked(await self._services.bot_workers.replay(packed_hand, bill)), bill
        )

    async def _send(self, parts: AsyncIterator[Reply | Raw], bill: Bill) -> None:
        async def paid_for() -> AsyncIterator[Raw]:
            async for part in parts:
                with bill.working():
                    frame = encode(part)
                bill.charge(len(frame))
                yield Raw(frame)

        await self._peer.stream(paid_for())

    def _history(self, room: Room, bill: Bill) -> History:
        return History(room, self._services.store, self._services.shelf_readers, bill)

    def _new_bill(self) -> Bill:
        return Bill(self._visitor.looked_back if self._visitor else None, self._services.clock.now)

    async def _receive(self, part: Upload) -> None:
        if part.size > MAX_UPLOAD_BYTES:
            why = phrase("server-upload-too-big", mebibytes=MAX_UPLOAD_BYTES >> 20)
            raise Refusal(ErrorCode.BAD_RECORD, why)
        if part.offset + len(part.data) > part.size:
            raise Refusal(ErrorCode.BAD_MESSAGE, phrase("server-upload-overruns"))
        if part.offset == 0:
            self._begin(part.size)
        file = self._services.uploads.file_of(self._peer)
        if (part.size, part.offset) != (file.size, len(file.received)):
            raise no_upload()
        file.received += part.data
        if len(file.received) == file.size:
            self._charge(HEAVY_REQUEST_COST - 1)
            await self._verify()
        elif len(part.data) >= FREE_UPLOAD_PART_BYTES:
            self._charge(-1)  # the address has paid for the whole file

    def _begin(self, size: int) -> None:
        now = self._services.clock.now()
        allowance = self._visitor.uploaded_bytes if self._visitor else None
        if allowance and (seconds := allowance.wait(now)):
            raise RateLimited("server-uploaded-too-much", seconds)
        self._services.uploads.begin(self._peer, size, now)
        if allowance:
            allowance.charge(cost_of(size))

    async def _verify(self) -> None:
        file = self._services.uploads.file_of(self._peer)
        try:
            file.game = await self._services.bot_workers.verify(
                bytes(file.received), self._new_bill()
            )
        except Refusal:
            self.close()
            raise
        file.received.clear()

    def _saved_game(self) -> SavedGame:
        if game := self._services.uploads.file_of(self._peer).game:
            return game
        raise no_upload()


async def _count(review: Review, game: GameSummary, live: OpenRoom, token_hash: str | None) -> None:
    seat = review.seat
    assert seat is not None
    place = game.first_hand + review.hand - 1
    lost = sum(lesson.points for lesson in review.lessons)
    with suppress(StoreError):  # they have their review, and it counts if they ask again
        await live.consult(lambda draft, _: count_review(draft, token_hash, place, seat, lost))


async def _only(reply: Reply) -> AsyncIterator[Reply]:
    yield reply


async def _unpacked(frames: list[bytes]) -> AsyncIterator[Raw]:
    for frame in frames:
        yield Raw(zlib.decompress(frame))
