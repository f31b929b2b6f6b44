"""A room's finished hands, read from its shelves a few at a time. Nothing reads them all."""

from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import GAMES_PER_FRAME, MOVES_PER_FRAME
from rummy_protocol.past import GamesPart
from rummy_protocol.replies import RecordPart, SheetLine, SheetPart
from rummy_server.limits.fair_queue import FairQueue
from rummy_server.limits.work import FREE, Bill
from rummy_server.rooms.log import reading
from rummy_server.rooms.slices import make_way
from rummy_server.stores import codec
from rummy_server.stores.formats.upgrades import upgraded_item
from rummy_server.stores.interface import Shelf, Store
from rummy_server.table.facts import Scored
from rummy_server.table.results.records import (
    GameSummary,
    faces_in,
    hand_pages,
    past_game,
    record_of,
    seat_played,
    sheet_part,
    summary_of,
)
from rummy_server.table.results.shares import counts_for, with_latest_faces
from rummy_server.table.state import Hand, Room

T = TypeVar("T")


class History:
    """Of a room at one moment. Shelves only grow, so play can go on while this is read."""

    def __init__(self, room: Room, store: Store, readers: FairQueue, bill: Bill = FREE) -> None:
        self._room = room
        self._code = room.table.code
        self._store = store
        self._readers = readers
        self._bill = bill

    async def game(self, number: int | None) -> GameSummary:
        """None is the latest game that has a finished hand. Raises Refusal if this has none."""
        latest = self._room.table.games
        current = summary_of(self._room) if self._room.game else None
        if current and current.hand_count and number in (None, latest):
            return self._with_latest_faces(current)
        last_ended = latest - (current is not None)
        wanted = last_ended if number is None else number
        if 1 <= wanted <= last_ended:
            [summary] = await self._summaries(range(wanted - 1, wanted))
            return summary
        if number is None:
            raise Refusal(ErrorCode.NO_RECORD, phrase("server-no-hand-finished"))
        raise Refusal(ErrorCode.NO_RECORD, phrase("server-no-hand-of-game", game=str(number)))

    async def games(self, before: int | None, limit: int | None) -> AsyncIterator[GamesPart]:
        """Those that have ended, newest first. There is always at least one part."""
        on_table = self._room.game
        end = self._room.table.games - bool(on_table and on_table.phase != "game_over")
        if before:
            end = min(end, before - 1)
        first = max(0, end - limit) if limit else 0
        if end == first:
            yield GamesPart((), more=False)
        for stop in range(end, first, -GAMES_PER_FRAME):
            places = range(max(first, stop - GAMES_PER_FRAME), stop)
            summaries = await self._summaries(places)
            yield GamesPart(tuple(map(past_game, reversed(summaries))), more=places.start > first)

    async def hand(
        self, game_number: int | None, number: int | None
    ) -> tuple[GameSummary, Hand, Scored]:
        """A hand's number alone is in the latest game. With neither, it is the latest to finish."""
        if game_number is None and number:
            game_number = self._room.table.games or None
        game = await self.game(game_number)
        number = number or game.hand_count
        if not 1 <= number <= game.hand_count:
            raise no_such_hand(number)
        place = game.first_hand + number - 1
        [hand] = [hand async for hand in self._hands(range(place, place + 1))]
        [result] = await self._results(range(place, place + 1))
        return game, hand, result

    async def sheet(self, game: GameSummary, token_hash: str | None) -> AsyncIterator[SheetPart]:
        counted = counts_for(game.credited, game.hand_count) if self._has_ended(game) else ()
        for places, more in _pages(game):
            results = await self._results(places)
            numbered = enumerate(results, places.start - game.first_hand + 1)
            seat_in = partial(seat_played, self._room, token_hash, game)
            lines = [
                SheetLine(hand, it.players, it.score, seat_in(it), self.faces(game, it))
                for hand, it in numbered
            ]
            yield sheet_part(game.game, game.rules, lines, more, counted)

    async def record(self, game: GameSummary) -> AsyncIterator[RecordPart]:
        for places, more in _pages(game):
            results = await self._results(places)
            part: list[tuple[Hand, Scored]] = []
            async for hand in self._hands(places):
                part.append((hand, results.pop(0)))
                if not results or sum(len(hand.moves) for hand, _ in part) > MOVES_PER_FRAME:
                    yield RecordPart(record_of(self._code, game, part), more or bool(results))
                    part = []

    def faces(self, game: GameSummary, result: Scored) -> tuple[str | None, ...]:
        return faces_in(self._room.table, game, result)

    async def _summaries(self, places: range) -> list[GameSummary]:
        summaries = await self._read("games", places, codec.read_summary)
        return list(map(self._with_latest_faces, summaries))

    def _with_latest_faces(self, game: GameSummary) -> GameSummary:
        return replace(game, credited=with_latest_faces(self._room.table, game.credited))

    def _has_ended(self, game: GameSummary) -> bool:
        return game.ended_at is not None or bool(self._room.table.credited)

    async def _results(self, places: range) -> list[Scored]:
        shelved, latest = self._shelved(places), self._room.result
        results = await self._read("results", shelved, codec.read_result)
        return [*results, latest] if latest and shelved != places else results

    async def _hands(self, places: range) -> AsyncIterator[Hand]:
        """One by one, since any may be long."""
        shelved = self._shelved(places)
        for item in await self._fetch("hands", shelved):
            hand = self._decode("hands", item, codec.read_hand)
            await make_way(self._code, len(hand.moves))
            yield hand
        if self._room.hand and shelved != places:
            await make_way(self._code, len(self._room.hand.moves))
            self._bill.check()
            yield self._room.hand

    def _shelved(self, places: range) -> range:
        """The latest hand is not shelved until the table is cleared for the next."""
        return range(places.start, min(places.stop, self._room.hands_shelved))

    async def _read(self, shelf: Shelf, places: range, read: Callable[[bytes], T]) -> list[T]:
        return [self._decode(shelf, item, read) for item in await self._fetch(shelf, places)]

    async def _fetch(self, shelf: Shelf, places: range) -> list[bytes]:
        if not places:
            return []
        # Readers take turns, so that however many there are, a move waits for one page at most.
        async with self._readers.turn(self._code):
            self._bill.check()
            items = await self._store.read_shelf(self._code, shelf, places)
        with reading(self._code):
            return [item for item, _ in zip(items, places, strict=True)]

    def _decode(self, shelf: Shelf, item: bytes, read: Callable[[bytes], T]) -> T:
        with self._bill.working(), reading(self._code):
            return read(upgraded_item(shelf, item))


def no_such_hand(number: int) -> Refusal:
    return Refusal(ErrorCode.NO_RECORD, phrase("server-hand-unfinished", hand=str(number)))


def _pages(game: GameSummary) -> list[tuple[range, bool]]:
    return hand_pages(range(game.first_hand, game.first_hand + game.hand_count))
