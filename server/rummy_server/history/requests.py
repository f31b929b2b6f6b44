"""Answering requests about finished hands: a room's, or a saved record's.

The address pays for each answer's bytes and processor time, through a bill.
"""

import zlib
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec import Raw, Struct
from msgspec.structs import replace

from rummy_bots.coach.review_selection import PlayedHand
from rummy_engine.numbering import Seat
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.refusal import Refusal
from rummy_engine.views import Appraisal
from rummy_protocol.english_fields import worded_lesson
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import FREE_UPLOAD_PART_BYTES, HEAVY_REQUEST_COST, RECAP_COST
from rummy_protocol.past import AskGames, AskRecap, AskReplay, Upload
from rummy_protocol.practice import ShareDeal
from rummy_protocol.replies import Review
from rummy_protocol.requests import AskRecord, AskReview, AskSheet
from rummy_protocol.wire import encode
from rummy_server.history.reader import History, no_such_hand
from rummy_server.history.replay import FinishedHand, replay_frames, verified
from rummy_server.history.uploads import Uploads
from rummy_server.limits.fair_queue import FairQueue
from rummy_server.limits.work import Bill
from rummy_server.requests.handlers import Exchange, handles
from rummy_server.rooms.services import Services
from rummy_server.rooms.slices import folded_in_slices
from rummy_server.stores.interface import StoreError
from rummy_server.table.facts import Moved, Scored
from rummy_server.table.results.crediting import count_review
from rummy_server.table.results.records import GameSummary, faces_in, recap_of, seat_played
from rummy_server.table.seats.tokens import check_belongs
from rummy_server.table.state import Hand, Room, facts_of
from rummy_server.workers.pool import Workers

T = TypeVar("T")

_REPLAY_SECONDS = 30


def _is_last(part: Upload) -> bool:
    return part.offset + len(part.data) == part.size


class HistoryRequests:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._readers = FairQueue(1)
        self._uploads = Uploads()
        # Replays have a process of their own, which never waits for Numba or delays a bot.
        self._replayer = Workers(1)

    @handles(AskGames, cost=HEAVY_REQUEST_COST, is_slow=True)
    async def games(self, request: AskGames, exchange: Exchange) -> None:
        history, bill = self._history(exchange, is_for_watchers_too=True)
        await _send(exchange, history.games(request.before, request.limit), bill)

    @handles(AskSheet, cost=HEAVY_REQUEST_COST, is_slow=True)
    async def sheet(self, request: AskSheet, exchange: Exchange) -> None:
        if request.saved:
            saved = self._uploads.saved_game(exchange.connection.peer)
            await _send(exchange, _unpacked(saved.sheet_frames), self._bill(exchange))
        else:
            history, bill = self._history(exchange, is_for_watchers_too=True)
            game = await history.game(request.game)
            await _send(exchange, history.sheet(game, exchange.token_hash), bill)

    @handles(AskRecord, cost=HEAVY_REQUEST_COST, is_slow=True)
    async def record(self, request: AskRecord, exchange: Exchange) -> None:
        history, bill = self._history(exchange)
        if exchange.room.snapshot.table.practice:  # it has no deal of its own to prove
            raise Refusal(ErrorCode.NO_RECORD, phrase("refusal-not-in-practice"))
        await _send(exchange, history.record(await history.game(request.game)), bill)

    @handles(AskRecap, cost=RECAP_COST, is_slow=True)
    async def recap(self, request: AskRecap, exchange: Exchange) -> None:
        room = exchange.room.snapshot
        history, bill = self._history(exchange, is_for_watchers_too=True)
        game, hand, result = await history.hand(request.game, request.hand)
        empty = Room(replace(room.table, rules=game.rules))
        ended = await folded_in_slices(empty, facts_of(hand, result), bill)
        seat = seat_played(room, exchange.token_hash, game, result)
        await _send(exchange, _only(recap_of(game, ended, seat)), bill)

    @handles(AskReplay, cost=HEAVY_REQUEST_COST, is_slow=True)
    async def replay(self, request: AskReplay, exchange: Exchange) -> None:
        if request.saved:
            hands = self._uploads.saved_game(exchange.connection.peer).packed_hands
            if not 1 <= (number := request.hand or len(hands)) <= len(hands):
                raise no_such_hand(number)
            packed, bill = hands[number - 1], self._bill(exchange)
        else:
            history, bill = self._history(exchange)
            game, hand, result = await history.hand(request.game, request.hand)
            faces = history.faces(game, result)
            packed = FinishedHand(game.game, game.rules, result.players, hand, faces).packed()
        await _send(exchange, _unpacked(await self._play_again(replay_frames, packed, bill)), bill)

    @handles(AskReview, cost=HEAVY_REQUEST_COST, is_slow=True)
    async def review(self, request: AskReview, exchange: Exchange) -> None:
        room, token_hash = exchange.room, exchange.token_hash
        game, hand, result, seat = await self.seat_in_hand(request, exchange)
        faces = faces_in(room.snapshot.table, game, result)

        def tell(found: Appraisal, *, more: bool) -> None:
            lessons = tuple(map(worded_lesson, found.lessons))
            praise, luck = (it and worded_lesson(it) for it in (found.praise, found.luck))
            if request.early or not more:
                exchange.send(
                    Review(hand.deal.hand, lessons, game.game, seat, praise, luck, faces, more)
                )

        moves = [(made.seat, made.move) for made in hand.moves if isinstance(made, Moved)]
        played = PlayedHand(game.rules, hand.deal, moves, result.players)
        workers = self._services.bot_workers
        found = await workers.review(played, seat, room.code, partial(tell, more=True))
        tell(found, more=False)

        place = game.first_hand + hand.deal.hand - 1
        lost = sum(lesson.points for lesson in found.lessons)
        with suppress(StoreError):  # they have their review, and it counts if they ask again
            await room.consult(lambda draft, _: count_review(draft, token_hash, place, seat, lost))

    @handles(Upload, cost=lambda part: HEAVY_REQUEST_COST if _is_last(part) else 1, is_slow=True)
    async def upload(self, part: Upload, exchange: Exchange) -> None:
        connection, now = exchange.connection, self._services.clock.now()
        connection.endings["upload"] = partial(self._uploads.drop, connection.peer)
        file = self._uploads.receive(connection.peer, part, connection.limits.uploaded_bytes, now)
        if not _is_last(part):
            if len(part.data) >= FREE_UPLOAD_PART_BYTES:
                exchange.refund()  # the address has paid for the whole file
            return
        try:
            outcome = await self._play_again(verified, bytes(file.received), self._bill(exchange))
            if isinstance(outcome, Phrase):
                raise Refusal(ErrorCode.BAD_RECORD, phrase("server-upload-refused", why=outcome))
        except Refusal:
            self._uploads.drop(connection.peer)
            raise
        file.game = outcome
        file.received.clear()

    async def seat_in_hand(
        self, request: AskReview | ShareDeal, exchange: Exchange
    ) -> tuple[GameSummary, Hand, Scored, Seat]:
        """Raises Refusal unless this connection may review that."""
        history, _ = self._history(exchange)
        game, hand, result = await history.hand(request.game, request.hand)
        own_seat = seat_played(exchange.room.snapshot, exchange.token_hash, game, result)
        if (seat := own_seat if request.seat is None else request.seat) is None:
            raise Refusal(ErrorCode.NO_RECORD, phrase("refusal-never-dealt"))
        if not 0 <= seat < len(game.credited):
            raise Refusal(ErrorCode.BAD_SEAT, phrase("refusal-no-seat-in-game", seat=str(seat)))
        return game, hand, result, seat

    def close(self) -> None:
        self._replayer.close()

    def _history(
        self, exchange: Exchange, *, is_for_watchers_too: bool = False
    ) -> tuple[History, Bill]:
        room, bill = exchange.room.snapshot, self._bill(exchange)
        if exchange.token_hash or not is_for_watchers_too:
            check_belongs(room.table, exchange.token_hash)
        return History(room, self._services.store, self._readers, bill), bill

    def _bill(self, exchange: Exchange) -> Bill:
        return Bill(exchange.connection.limits.looked_back, self._services.clock.now)

    async def _play_again(self, work: Callable[[bytes], T], data: bytes, bill: Bill) -> T:
        if (result := await self._replayer.run(_REPLAY_SECONDS, work, data, bill=bill)) is None:
            raise Refusal(ErrorCode.BUSY, phrase("server-too-busy-to-replay"))
        return result


async def _send(exchange: Exchange, parts: AsyncIterator[Struct | Raw], bill: Bill) -> None:
    async def paid_for() -> AsyncIterator[Raw]:
        async for part in parts:
            with bill.working():
                frame = encode(part)
            bill.charge(len(frame))
            yield Raw(frame)

    await exchange.replies.stream(paid_for())


async def _only(reply: Struct) -> AsyncIterator[Struct]:
    yield reply


async def _unpacked(frames: list[bytes]) -> AsyncIterator[Raw]:
    for frame in frames:
        yield Raw(zlib.decompress(frame))
