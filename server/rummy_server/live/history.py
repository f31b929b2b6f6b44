"""A room's finished hands, read from its shelves a few at a time. Nothing reads them all."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import GAMES_PER_FRAME
from rummy_protocol.past import GamesPart
from rummy_protocol.record import as_written
from rummy_protocol.replies import RecordPart, SheetLine, SheetPart
from rummy_server.live import storing
from rummy_server.live.journal import reading
from rummy_server.room.facts import Scored
from rummy_server.room.looking_back import hand_pages, past_game, sheet_part
from rummy_server.room.records import GameSummary, record_of, summary_of
from rummy_server.room.shares import counts_for
from rummy_server.room.state import Hand, Room
from rummy_server.stores.formats.upgrades import upgraded_item
from rummy_server.stores.interface import Shelf, Store

T = TypeVar("T")


class History:
    """Of a room at one moment. Shelves only grow, so play can go on while this is read."""

    def __init__(self, room: Room, store: Store, turns: asyncio.Lock) -> None:
        self._room = room
        self._store = store
        self._turns = turns

    async def game(self, number: int | None) -> GameSummary:
        """None is the latest game that has a finished hand. Raises Refusal if this has none."""
        latest = self._room.table.games
        current = summary_of(self._room) if self._room.game else None
        if current and current.hand_count and number in (None, latest):
            return current
        last_ended = latest - (current is not None)
        wanted = last_ended if number is None else number
        if 1 <= wanted <= last_ended:
            [summary] = await self._read("games", range(wanted - 1, wanted), storing.read_summary)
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
            summaries = await self._read("games", places, storing.read_summary)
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
        [hand] = await self._hands(range(place, place + 1))
        [result] = await self._results(range(place, place + 1))
        return game, hand, result

    async def sheet(self, game: GameSummary) -> AsyncIterator[SheetPart]:
        counted = counts_for(game.credited, game.hand_count) if self._has_ended(game) else ()
        for places, more in _pages(game):
            results = await self._results(places)
            numbered = enumerate(results, places.start - game.first_hand + 1)
            lines = [SheetLine(hand, result.players, result.score) for hand, result in numbered]
            yield sheet_part(game.game, game.rules, lines, more, counted)

    async def record(self, game: GameSummary) -> AsyncIterator[RecordPart]:
        for places, more in _pages(game):
            results = await self._results(places)
            hands = zip(await self._hands(places), results, strict=True)
            yield RecordPart(as_written(record_of(self._room.table.code, game, hands)), more)

    def _has_ended(self, game: GameSummary) -> bool:
        return game.ended_at is not None or bool(self._room.table.credited)

    async def _results(self, places: range) -> list[Scored]:
        return await self._latest_too("results", places, storing.read_result, self._room.result)

    async def _hands(self, places: range) -> list[Hand]:
        return await self._latest_too("hands", places, storing.read_hand, self._room.hand)

    async def _latest_too(
        self, shelf: Shelf, places: range, read: Callable[[bytes], T], latest: T | None
    ) -> list[T]:
        """The latest hand is not shelved until the table is cleared for the next."""
        shelved = range(places.start, min(places.stop, self._room.hands_shelved))
        items = await self._read(shelf, shelved, read) if shelved else []
        return [*items, latest] if latest and shelved != places else items

    async def _read(self, shelf: Shelf, places: range, read: Callable[[bytes], T]) -> list[T]:
        code = self._room.table.code
        # Readers take turns, so that however many there are, a move waits for one page at most.
        async with self._turns:
            items = await self._store.read_shelf(code, shelf, places)
        with reading(code):
            return [read(upgraded_item(shelf, item)) for item, _ in zip(items, places, strict=True)]


def no_such_hand(number: int) -> Refusal:
    return Refusal(ErrorCode.NO_RECORD, phrase("server-hand-unfinished", hand=str(number)))


def _pages(game: GameSummary) -> list[tuple[range, bool]]:
    return hand_pages(range(game.first_hand, game.first_hand + game.hand_count))
